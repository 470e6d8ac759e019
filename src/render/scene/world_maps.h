/* The textures that describe the land: the ground's height and state, the light under the trees, and the
 * shapes of rocks. */
#pragma once

#include "render/resources.h"
#include "world/world.h"

void world_maps_upload(resources_t *res, const world_t *world, arena_t scratch);
