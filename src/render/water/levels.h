/* The map of water levels, by which shaders wet whatever is near a waterline. */
#pragma once

#include "render/resources.h"
#include "world/world.h"

/* Into the land's atlas. */
void levels_upload(resources_t *res, const world_t *world, arena_t scratch);
