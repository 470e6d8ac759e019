/* From a lit scene to the canvas: exposure, temporal upscaling, bloom, lens and film. */
#pragma once

#include "render/resources.h"

void post_resize(resources_t *res, int width, int height);
/* Meters the lit scene, and blends it into the history at the canvas's size. */
void post_resolve(resources_t *res);
/* Draws the resolved picture into the canvas, whose pass it leaves under way. */
void post_develop(resources_t *res, int width, int height);
