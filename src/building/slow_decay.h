/* What decay_ruin() does, a millisecond or so at a time, for a building that is made while frames are drawn.
 * It has no platform and no skylight. */
#pragma once

#include "building/decay_rules.h"

enum { SLOW_LOST_MAX = 2400 }; /* any more that fall count as buried */

typedef struct {
    masonry_t *masonry;
    const decay_desc_t *desc;
    rng_t rng;
    breach_t breaches[BREACH_MAX];
    int pass, next;
    bool again; /* this pass has lost a block, and so may have loosened others */
    block_t lost[SLOW_LOST_MAX];
    int lost_count;
} slow_decay_t;

/* The description must last until the last step. */
void slow_decay_begin(slow_decay_t *decay, masonry_t *masonry, const decay_desc_t *desc);
/* Returns whether that was the last. */
bool slow_decay_step(slow_decay_t *decay);
