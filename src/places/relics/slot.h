/* The one relic that is built. It is made in its own frame and then set down, so that it is the same wherever
 * the origin is. */
#pragma once

#include "building/slow_decay.h"
#include "places/relics/greenery.h"

typedef struct {
    enum { SLOT_EMPTY, SLOT_DECAYING, SLOT_SEEDING, SLOT_DONE } stage;
    relic_t relic;
    masonry_t masonry;
    works_t works;
    v3_t soft_spots[BREACH_MAX];
    path_t way;
    decay_desc_t desc;
    slow_decay_t decay;
    int seeded; /* blocks */
    greenery_t greenery;
    /* The same plants, from the origin. */
    plant_t plants[GREENERY_MAX];
    plot_t plot;
} slot_t;
