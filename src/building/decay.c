#include "building/decay.h"

#include "building/decay_rules.h"
#include "building/rubble.h"
#include "core/noise.h"

typedef struct {
    masonry_t *masonry;
    const decay_desc_t *desc;
    rng_t rng;
    breach_t breaches[BREACH_MAX];
    block_t *lost;
    int lost_count;
} decay_t;

static bool gives_way(decay_t *decay, const block_t *block) {
    v3_t at = block->centre;
    /* Of what is bedded, only the platform's outer edge crumbles. */
    const decay_desc_t *desc = decay->desc;
    bool on_rim =
        at.y > 0.3f && at.z < desc->platform.front && fabsf(at.x) > desc->platform.stair_half_width &&
        block->half.y < 0.15f &&
        (fabsf(at.x) > desc->platform.half_width - 2 || fabsf(at.z) > desc->platform.half_depth - 2);
    if (on_rim)
        return noise_perlin(decay->desc->seed + 43, at.x / 3, at.z / 3) +
                   0.9f * (at.y / desc->platform.rise - floorf(at.y / desc->platform.rise)) >
               0.8f;
    if (block->flags & BLOCK_BEDDED) return false;
    const float random = rng_unit(&decay->rng);
    if (breaches_hold(decay->breaches, desc, at)) return true;
    const v3_t from_hole = v3_sub(at, desc->skylight.from);
    const float up_hole = v3_dot(from_hole, desc->skylight.direction);
    const v3_t in_hole = v3_step(desc->skylight.from, desc->skylight.direction, up_hole);
    if (up_hole > 0 && v3_distance(block_nearest(block, in_hole), in_hole) < desc->skylight.radius)
        return true;
    /* Anything with nothing on top of it may have been prised off. */
    bool exposed =
        masonry_top(decay->masonry, v3_step(at, V3_UP, block->half.y + 0.1f)) < at.y + block->half.y + 0.05f;
    return exposed && random < (block->flags & BLOCK_LEANS ? 0.4f : at.y < 1 ? 0.3f : 0.14f);
}

static void lose(decay_t *decay, block_t *block) {
    decay->lost[decay->lost_count++] = *block;
    block->flags |= BLOCK_GONE;
}

/* Each loss may bring on others. */
static void lose_all_but(decay_t *decay, bool (*stands)(const masonry_t *masonry, const block_t *block)) {
    masonry_t *masonry = decay->masonry;
    for (int before = -1; decay->lost_count != before;) {
        before = decay->lost_count;
        for (block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
            if (!(block->flags & BLOCK_GONE) && !stands(masonry, block)) lose(decay, block);
        }
    }
    masonry_tidy(masonry);
}

void decay_ruin(masonry_t *masonry, const decay_desc_t *desc, arena_t scratch) {
    decay_t decay = {masonry, desc, rng_make(desc->seed + 40),
                     .lost = ARENA_NEW(&scratch, block_t, masonry->count)};
    breaches_choose(decay.breaches, desc, &decay.rng);
    for (block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        if (block_is_buried(masonry, block))
            block->flags |= BLOCK_GONE;
        else if (gives_way(&decay, block))
            lose(&decay, block);
    }
    lose_all_but(&decay, block_is_supported);
    for (int i = 0; i < masonry->count; i++) block_expose(masonry, &masonry->blocks[i]);
    settling_apply(&desc->settling, masonry);
    masonry_tidy(masonry);
    lose_all_but(&decay, block_still_rests);
    rubble_strew(masonry, desc, decay.lost, decay.lost_count);
}
