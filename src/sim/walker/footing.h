/* Finds where someone can be set down, anywhere on the land. */
#pragma once

#include "world/world.h"

/* Whether a spot is out of deep water, and not on a cliff. */
bool footing_at(const world_t *world, spot_t spot);
/* The spot itself if it has footing, and otherwise about the nearest dry one that has, however far that is.
 */
spot_t footing_near(const world_t *world, spot_t spot);
