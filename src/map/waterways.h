/* The drainage's straight stretches, as the rivers that wind over the land. */
#pragma once

#include "world/world.h"

/* A stretch, apart from the block that listed it. Its spots are in the drainage's plane. */
typedef struct {
    spot_t top;
    stretch_t stretch;
} waterway_t;

/* Lists those near a spot of the drainage's plane, and returns how many. */
int waterways_near(const world_t *world, spot_t unbent, waterway_t out[STRETCH_MAX]);
/* Where it really is, so many metres from its top. */
spot_t waterway_spot(const world_t *world, const waterway_t *way, float along);
/* The same for all of one river: at each fork upstream, the wider branch is that river. */
uint32_t waterway_river_key(const world_t *world, waterway_t way);
