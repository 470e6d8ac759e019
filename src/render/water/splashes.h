/* Drops that hop from running water near the camera. */
#pragma once

#include "render/water/surface.h"

/* Over the resolved picture, in the pass that is under way. */
void splashes_draw(const scenery_t *scenery, const water_surface_t *surface, resources_t *res,
                   const view_t *unjittered);
