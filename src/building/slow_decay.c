#include "building/slow_decay.h"

#include "building/rubble.h"

#define PRISED_OFF 0.2f /* the share of the blocks with nothing on top of them */
#define BURIED 0.1f     /* metres of earth over a block that no one will see */

enum { PIECES_OF_A_PAIR = 5, LINKS_OF_A_PIECE = 9 }; /* at the most, as rubble */

void slow_decay_begin(slow_decay_t *decay, masonry_t *masonry, const decay_desc_t *desc) {
    decay->masonry = masonry;
    decay->desc = desc;
    decay->rng = rng_named(desc->seed, "decay", 0, 0);
    decay->pass = decay->next = decay->lost_count = 0;
    decay->again = false;
    breaches_choose(decay->breaches, desc, &decay->rng);
}

static void lose(slow_decay_t *decay, block_t *block) {
    if (decay->lost_count < SLOW_LOST_MAX) decay->lost[decay->lost_count++] = *block;
    block->flags |= BLOCK_GONE;
}

static float over_ground(const slow_decay_t *decay, v3_t point) {
    return point.y - masonry_ground(decay->masonry, point).height;
}

/* The least and the most by which the corners of its top (1) or its bed (-1) are over the ground. */
static range_t corners_over_ground(const slow_decay_t *decay, const block_t *block, float side) {
    range_t over = {1e9f, -1e9f};
    for (int i = 0; i < 4; i++) {
        const float height = over_ground(decay, block_point(block, v3(i & 1 ? 1 : -1, side, i & 2 ? 1 : -1)));
        over = (range_t){minf(over.min, height), maxf(over.max, height)};
    }
    return over;
}

static void breach(slow_decay_t *decay, block_t *block) {
    const v3_t top = block_point(block, v3(0, 1, 0));
    if (over_ground(decay, top) < -BURIED && corners_over_ground(decay, block, 1).max < -BURIED) {
        block->flags |= BLOCK_GONE;
    } else if (!(block->flags & BLOCK_BEDDED)) {
        const bool prised = rng_unit(&decay->rng) < PRISED_OFF &&
                            !masonry_touches(decay->masonry, v3_step(top, V3_UP, 0.1f), 0.05f);
        if (prised || breaches_hold(decay->breaches, decay->desc, block->centre)) lose(decay, block);
    }
}

static void bring_down(slow_decay_t *decay, block_t *block) {
    if (block->flags & BLOCK_BEDDED || block_is_supported(decay->masonry, block)) return;
    lose(decay, block);
    decay->again = true;
}

static void expose(slow_decay_t *decay, block_t *block) {
    block_expose(decay->masonry, block);
}

/* Settling moves each block by itself, but takes a whole masonry. So the first stands in for this one. */
static void settle(slow_decay_t *decay, block_t *block) {
    masonry_t *masonry = decay->masonry;
    const block_t first = masonry->blocks[0];
    const int count = masonry->count;
    masonry->blocks[0] = *block;
    masonry->count = 1;
    settling_apply(&decay->desc->settling, masonry);
    const block_t moved = masonry->blocks[0];
    masonry->blocks[0] = first;
    masonry->count = count;
    *block = moved;
}

static void unseat(slow_decay_t *decay, block_t *block) {
    if (block_still_rests(decay->masonry, block) || corners_over_ground(decay, block, -1).min < 0) return;
    lose(decay, block);
    decay->again = true;
}

/* Only every other block of a list loses a piece as it lands, so they go in pairs. */
static void strew(slow_decay_t *decay, block_t *lost) {
    masonry_t *masonry = decay->masonry;
    const int index = (int)(lost - decay->lost);
    if (index % 2 || masonry->count + PIECES_OF_A_PAIR > BLOCK_MAX ||
        masonry->link_count + PIECES_OF_A_PAIR * LINKS_OF_A_PIECE >= BLOCK_LINK_MAX)
        return;
    decay_desc_t desc = *decay->desc;
    desc.seed = rng_u32(&decay->rng);
    rubble_strew(masonry, &desc, lost, mini(2, decay->lost_count - index));
}

static const struct {
    void (*visit)(slow_decay_t *decay, block_t *block); /* NULL to tidy the masonry */
    int blocks_a_step;
    bool of_lost;
} PASSES[] = {
    {breach, 1200},    {bring_down, 1200}, {0}, {expose, 700}, {settle, 500}, {0}, {unseat, 700}, {0},
    {strew, 12, true},
};

bool slow_decay_step(slow_decay_t *decay) {
    const int pass = decay->pass;
    if (!PASSES[pass].visit) {
        masonry_tidy(decay->masonry);
        return ++decay->pass == COUNT(PASSES);
    }
    block_t *blocks = PASSES[pass].of_lost ? decay->lost : decay->masonry->blocks;
    const int count = PASSES[pass].of_lost ? decay->lost_count : decay->masonry->count;
    for (int i = 0; i < PASSES[pass].blocks_a_step && decay->next < count; i++) {
        block_t *block = &blocks[decay->next++];
        if (!(block->flags & BLOCK_GONE)) PASSES[pass].visit(decay, block);
    }
    if (decay->next < count) return false;
    decay->pass += !decay->again;
    decay->next = 0;
    decay->again = false;
    return decay->pass == COUNT(PASSES);
}
