/* What the land hides from the camera. For each sector round it and each ring outward, it holds the steepest
 * line of sight that is stopped within that ring. */
#pragma once

#include "world/world.h"

enum { HORIZON_SECTORS = 64, HORIZON_RINGS = 32 };

typedef struct {
    v3_t eye;
    float ground[HORIZON_RINGS][HORIZON_SECTORS]; /* as a rise for each metre */
    float crowns[HORIZON_SECTORS]; /* the same for the near trees, which hide other trees well enough */
} horizon_t;

void horizon_survey(horizon_t *horizon, const world_t *world, v3_t eye);
bool horizon_hides(const horizon_t *horizon, box_t box);
bool horizon_hides_trees(const horizon_t *horizon, box_t box);
