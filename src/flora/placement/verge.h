/* How close to a path a plant may stand. */
#pragma once

#include "flora/placement/berth.h"

/* Metres either side of a path's centre line that plants are kept back from. */
#define CORRIDOR_HALF_WIDTH 0.25f
/* Metres either side of the centre line that stay clear of wood that blocks the walker. */
#define SOLID_CLEARANCE 0.95f

/* `room` is what shrubs leave the walker: 1 as a rule, and 0 where they close in. */
bool verge_is_clear(const ways_t *ways, const plant_t *plant, const model_t *model, const berth_t *berth,
                    float room);
