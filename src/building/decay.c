#include "building/decay.h"

#include "building/rubble.h"
#include "core/noise.h"
#include "shared.h"

/* Metres by which a block's centre may overhang what it rests on, since the courses above pin it. */
#define PINNED_OVERHANG 0.2f
#define LONGEST_OVERHUNG 1.9f /* metres */
#define BED_TOLERANCE 0.05f

/* A funnel from which every block has been lost. */
typedef struct {
    v3_t bottom;
    float steepness; /* of its sides */
    float height;
} breach_t;

typedef struct {
    masonry_t *masonry;
    const decay_desc_t *desc;
    rng_t rng;
    breach_t breaches[BREACH_MAX];
    block_t *lost;
    int lost_count;
} decay_t;

static void choose_breaches(decay_t *decay) {
    require_room(decay->desc->weak_spot_count <= BREACH_MAX, "a building's breaches");
    for (int i = 0; i < decay->desc->weak_spot_count; i++) {
        const weak_spot_t *spot = &decay->desc->weak_spots[i];
        decay->breaches[i].bottom = v3_jitter(spot->bottom, 0.55f, &decay->rng);
        decay->breaches[i].steepness = rng_in(&decay->rng, spot->steepness);
        decay->breaches[i].height = spot->height;
    }
}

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
    float ragged = 0.45f * noise_simplex3(decay->desc->seed + 41, v3_scale(at, 0.9f)),
          random = rng_unit(&decay->rng);
    for (const breach_t *breach = decay->breaches; breach < decay->breaches + decay->desc->weak_spot_count;
         breach++) {
        float out = level_distance(at, breach->bottom);
        float above = at.y + ragged - breach->bottom.y;
        if (above > breach->steepness * out && above < breach->height) return true;
    }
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

static float lowest_ground(const decay_t *decay, const block_t *block, float *highest) {
    float lowest = 1e9f;
    *highest = -1e9f;
    for (int i = -1; i <= 1; i++) {
        float height =
            masonry_ground(decay->masonry, block_point(block, v3((float)i, 0, (float)(i & 1)))).height;
        lowest = minf(lowest, height);
        *highest = maxf(*highest, height);
    }
    return lowest;
}

/* Whether the block's centre is over the ground or between the blocks that it lies on. */
static bool is_supported(const decay_t *decay, const block_t *block) {
    box_t bounds = block_bounds(block), bed = bounds, contact = BOX_EMPTY;
    bed.min.y -= BED_TOLERANCE;
    bed.max.y = bounds.min.y - 1e-3f;
    near_blocks_t below;
    masonry_near(decay->masonry, bed, &below);
    for (int i = 0; i < below.count; i++) {
        box_t other = block_bounds(below.blocks[i]),
              shared = {v3_max(bed.min, other.min), v3_min(bed.max, other.max)};
        v3_t size = box_size(shared);
        if (minf(size.x, size.z) > 0.03f && other.max.y < bounds.min.y + BED_TOLERANCE)
            contact = box_join(contact, shared);
    }
    /* A long stone that is held at one place only has snapped. */
    const float length = 2 * maxf(block->half.x, block->half.z);
    const bool snapped =
        length > LONGEST_OVERHUNG && maxf(box_size(contact).x, box_size(contact).z) < 0.55f * length;
    if (!snapped &&
        box_distance(contact, v3(block->centre.x, contact.max.y, block->centre.z)) < PINNED_OVERHANG)
        return true;
    return masonry_ground(decay->masonry, block->centre).height > bounds.min.y;
}

static bool is_buried(const decay_t *decay, const block_t *block) {
    float highest;
    return block->centre.y < 2 &&
           lowest_ground(decay, block, &highest) > block->centre.y + block->half.y + 0.1f;
}

/* Ledges and the tops of walls take the weather. */
static void expose(const masonry_t *masonry, block_t *block) {
    if (masonry_touches(masonry, v3_step(block_point(block, v3(0, 1, 0.95f)), V3_UP, 0.1f), 0.05f)) return;
    block->wear = 0.46f + 0.8f * square(block->wear / SHELTERED_WEAR);
    const float reach = 0.9f * minf(block->half.x, block->half.z);
    if (!(block->flags & BLOCK_BEDDED) &&
        !masonry_touches(masonry, v3_step(block->centre, V3_UP, block->half.y + reach + 0.01f), reach))
        block->flags |= BLOCK_LOOSE;
}

/* Whether, after it has moved, some of its underside is still on stone or in the ground. */
static bool still_rests(const decay_t *decay, const block_t *block) {
    for (int i = 0; i < 25; i++) {
        const int row = i / 5;
        const v3_t under =
            v3_step(block_point(block, v3(0.48f * (float)(i % 5 - 2), -1, 0.48f * (float)(row - 2))),
                    block->axes[1], -0.04f);
        if (masonry_touches(decay->masonry, under, 0.01f)) return true;
    }
    float highest;
    lowest_ground(decay, block, &highest);
    return highest > block_bounds(block).min.y;
}

static void lose(decay_t *decay, block_t *block) {
    decay->lost[decay->lost_count++] = *block;
    block->flags |= BLOCK_GONE;
}

/* Each loss may bring on others. */
static void lose_all_but(decay_t *decay, bool (*stands)(const decay_t *decay, const block_t *block)) {
    masonry_t *masonry = decay->masonry;
    for (int before = -1; decay->lost_count != before;) {
        before = decay->lost_count;
        for (block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
            if (!(block->flags & BLOCK_GONE) && !stands(decay, block)) lose(decay, block);
        }
    }
    masonry_tidy(masonry);
}

void decay_ruin(masonry_t *masonry, const decay_desc_t *desc, arena_t scratch) {
    decay_t decay = {masonry, desc, rng_make(desc->seed + 40),
                     .lost = ARENA_NEW(&scratch, block_t, masonry->count)};
    choose_breaches(&decay);
    for (block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        if (is_buried(&decay, block))
            block->flags |= BLOCK_GONE;
        else if (gives_way(&decay, block))
            lose(&decay, block);
    }
    lose_all_but(&decay, is_supported);
    for (int i = 0; i < masonry->count; i++) expose(masonry, &masonry->blocks[i]);
    settling_apply(&desc->settling, masonry);
    masonry_tidy(masonry);
    lose_all_but(&decay, still_rests);
    rubble_strew(masonry, desc, decay.lost, decay.lost_count);
}
