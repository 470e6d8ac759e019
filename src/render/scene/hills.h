/* The forested hills round the world. They are scenery for a camera above the trees, and nothing stands on
 * them. */
#pragma once

#include "render/scene/geometry.h"

/* Streams their squares, or none if the eye is too low to see them. */
gpu_instances_t hills_stage(gpu_t *gpu, const world_t *world, v3_t eye);
void hills_draw(const geometry_t *geometry, resources_t *res, const view_t *view, gpu_instances_t squares);
