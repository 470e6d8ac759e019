/* What becomes of one block as a building decays. decay.c applies these at once, and slow_decay.c in steps.
 */
#pragma once

#include "building/decay.h"

/* A funnel from which every block has been lost. */
typedef struct {
    v3_t bottom;
    float steepness; /* of its sides */
    float height;
} breach_t;

/* One for each weak spot. */
void breaches_choose(breach_t breaches[BREACH_MAX], const decay_desc_t *desc, rng_t *rng);
bool breaches_hold(const breach_t breaches[BREACH_MAX], const decay_desc_t *desc, v3_t point);

/* Whether its centre is under the ground, or between the blocks that it lies on. */
bool block_is_supported(const masonry_t *masonry, const block_t *block);
bool block_is_buried(const masonry_t *masonry, const block_t *block);
/* Ledges and the tops of walls take the weather. */
void block_expose(const masonry_t *masonry, block_t *block);
/* Whether, after it has moved, some of its underside is still on stone or in the ground. */
bool block_still_rests(const masonry_t *masonry, const block_t *block);
