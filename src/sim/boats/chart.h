/* Where there is water for a boat. The world must be at home. */
#pragma once

#include "world/world.h"

#define AMPLE_ROOM 12.0f

/* Of still sea water; negative on land. */
float chart_depth(const world_t *world, v3_t at);
/* About the metres to the nearest shoal, rock or keep-out, up to AMPLE_ROOM; negative inside one. */
float chart_room(const world_t *world, v3_t at);

/* Whether a point is by the island's waterline. */
bool chart_is_island_shore(const world_t *world, v3_t at);
/* Where a boat can lie off a shore. Returns false if there is no such water near. */
bool chart_anchorage(const world_t *world, v3_t shore, v3_t *found);
/* The island's waterline on the side that faces a point. */
v3_t chart_island_shore(const world_t *world, v3_t facing);
/* The nearest ground or stonework to step onto from a boat. Returns false if there is none near. */
bool chart_landing(const world_t *world, v3_t from, v3_t *found);
