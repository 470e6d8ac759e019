#include "building/decay.h"

#include "core/noise.h"
#include "shared.h"

enum { LANDING_TRIES = 16 };

/* Metres by which a block's centre may overhang what it rests on, since the courses above pin it. */
#define PINNED_OVERHANG 0.2f
#define BREACH_HEIGHT 3.0f /* what is higher falls only if it loses its support */
#define BED_TOLERANCE 0.05f

/* A funnel from which every block has been lost. */
typedef struct {
    v3_t bottom;
    float steepness; /* of its sides */
} breach_t;

typedef struct {
    masonry_t *masonry;
    const decay_desc_t *desc;
    rng_t rng;
    breach_t breaches[BREACH_MAX];
} decay_t;

static void choose_breaches(decay_t *decay) {
    require_room(decay->desc->weak_spot_count <= BREACH_MAX, "a building's breaches");
    for (int i = 0; i < decay->desc->weak_spot_count; i++) {
        const weak_spot_t *spot = &decay->desc->weak_spots[i];
        decay->breaches[i].bottom = v3_jitter(spot->bottom, 0.55f, &decay->rng);
        decay->breaches[i].steepness = rng_in(&decay->rng, spot->steepness);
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
               0.92f;
    if (block->flags & BLOCK_BEDDED) return false;
    float ragged = 0.45f * noise_simplex3(decay->desc->seed + 41, v3_scale(at, 0.9f)),
          random = rng_unit(&decay->rng);
    for (const breach_t *breach = decay->breaches; breach < decay->breaches + decay->desc->weak_spot_count;
         breach++) {
        float out = level_distance(at, breach->bottom);
        float above = at.y + ragged - breach->bottom.y;
        if (above > breach->steepness * out && above < BREACH_HEIGHT) return true;
    }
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
    if (box_distance(contact, v3(block->centre.x, contact.max.y, block->centre.z)) < PINNED_OVERHANG)
        return true;
    return masonry_ground(decay->masonry, block->centre).height > bounds.min.y;
}

static bool is_buried(const decay_t *decay, const block_t *block) {
    float highest;
    return block->centre.y < 2 &&
           lowest_ground(decay, block, &highest) > block->centre.y + block->half.y + 0.1f;
}

static bool blocks_the_way(const decay_t *decay, const block_t *block) {
    float reach = v3_length(block->half);
    if (fabsf(block->centre.x) < WAY_HALF_WIDTH + reach && block->centre.z > decay->desc->way.min &&
        block->centre.z < decay->desc->way.max)
        return true;
    v3_t world = masonry_to_world(decay->masonry, block->centre);
    return fabsf(path_nearest(decay->desc->path, world.x, world.z).offset) < WAY_HALF_WIDTH + reach;
}

static float surface_below(const decay_t *decay, const near_blocks_t *near, v3_t point) {
    return maxf(near_top(near, point), masonry_ground(decay->masonry, point).height - 0.08f);
}

/* Lowers a block from `block->centre` onto whatever is there. Returns false if it would not stay. */
static bool settle(decay_t *decay, block_t *block) {
    near_blocks_t near;
    box_t column = box_with(BOX_EMPTY, block->centre, v3_length(block->half));
    column.min.y = NO_STONE;
    masonry_near(decay->masonry, column, &near);
    v3_t corners[4], along = v3_heading(rng_between(&decay->rng, 0, TAU), 0), out = v3_cross(along, V3_UP);
    for (int i = 0; i < 4; i++) {
        corners[i] = v3_step(v3_step(block->centre, along, (i & 1 ? 0.8f : -0.8f) * block->half.x), out,
                             (i & 2 ? 0.8f : -0.8f) * block->half.z);
        corners[i].y = surface_below(decay, &near, corners[i]);
    }
    along = v3_sub(v3_add(corners[1], corners[3]), v3_add(corners[0], corners[2]));
    out = v3_sub(v3_add(corners[2], corners[3]), v3_add(corners[0], corners[1]));
    block->axes[1] = v3_unit(v3_jitter(v3_unit(v3_cross(out, along)), 0.13f, &decay->rng));
    if (block->axes[1].y < 0.76f) return false;
    block->axes[0] = v3_square_to(block->axes[1], along);
    block->axes[2] = v3_cross(block->axes[0], block->axes[1]);
    float drop = 1e9f, middle_drop = 0, start = block->centre.y;
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        v3_t point = block_point(block, v3(0.9f * (float)(i % 3 - 1), -1, 0.9f * (float)(row - 1)));
        float clear = point.y - surface_below(decay, &near, v3(point.x, start + block->half.y, point.z));
        drop = minf(drop, clear);
        if (i == 4) middle_drop = clear;
    }
    block->centre.y -= drop + 0.035f;
    return drop > 0 && middle_drop - drop < 0.12f && !blocks_the_way(decay, block);
}

/* It bounces outward as it falls, and rolls on to the lowest of a few places. */
static void let_fall(decay_t *decay, block_t fallen) {
    block_t best = {.centre = v3(0, 1e9f, 0)};
    /* Long and wide stones break as they land. */
    fallen.half.x = minf(fallen.half.x, rng_between(&decay->rng, 0.3f, 0.55f));
    fallen.half.z = minf(fallen.half.z, rng_between(&decay->rng, 0.2f, 0.36f));
    fallen.half.y = minf(fallen.half.y, 0.26f);
    fallen.batter = 0;
    float height = fallen.centre.y - masonry_ground(decay->masonry, fallen.centre).height;
    for (int i = 0; i < LANDING_TRIES; i++) {
        block_t block = fallen;
        float out = rng_between(&decay->rng, -0.3f, 1) * (2.0f + 0.5f * height);
        block.centre = v3_jitter(v3_step(fallen.centre, fallen.axes[2], out), 1.2f, &decay->rng);
        block.centre.y = fallen.centre.y + 0.8f;
        /* Nothing stays on a roof. */
        float highest =
            minf(best.centre.y, (block.centre.z < decay->desc->floor_front ? decay->desc->floor : 0) + 1.3f);
        if (settle(decay, &block) && block.centre.y < highest) best = block;
        if (best.centre.y < 1e9f && i % 2) break;
    }
    if (best.centre.y == 1e9f) return;
    best.flags = BLOCK_FALLEN;
    best.wear = 1.2f + 0.6f * minf(best.wear / SHELTERED_WEAR, 1);
    masonry_add(decay->masonry, best);
}

/* A free wall tips on its footing, more the further it is from what braces it. */
static void lean(const decay_t *decay, block_t *block) {
    v3_t brace = decay->desc->brace, arm = v3_sub(block->centre, brace);
    float angle = 0.1f * smoothstep(4, 16, fabsf(arm.x)) *
                  (hash_cell(decay->desc->seed, arm.x > 0, 42) & 1 ? 1.0f : -1.0f);
    block->axes[1] = v3_turn(V3_UP, v3(0, 0, 1), angle);
    block->axes[2] = v3_cross(block->axes[0], block->axes[1]);
    block->centre =
        v3_step(v3_step(v3(block->centre.x, brace.y, brace.z), block->axes[1], arm.y), block->axes[2], arm.z);
}

void decay_ruin(masonry_t *masonry, const decay_desc_t *desc, arena_t scratch) {
    decay_t decay = {masonry, desc, rng_make(desc->seed + 40)};
    choose_breaches(&decay);
    block_t *lost = ARENA_NEW(&scratch, block_t, masonry->count);
    int lost_count = 0;
    for (int round = 0, before = -1; lost_count != before; round++) {
        before = lost_count;
        for (block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
            if (block->flags & BLOCK_GONE) continue;
            if (round == 0 && is_buried(&decay, block)) {
                block->flags |= BLOCK_GONE;
            } else if ((round == 0 && gives_way(&decay, block)) || !is_supported(&decay, block)) {
                lost[lost_count++] = *block;
                block->flags |= BLOCK_GONE;
            }
        }
    }
    for (block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        if (block->flags & BLOCK_LEANS) lean(&decay, block);
        /* Ledges and the tops of walls take the weather. */
        v3_t lip = block_point(block, v3(0, 1, 0.95f)), nearest;
        bool bare = masonry_distance(masonry, v3_step(lip, V3_UP, 0.1f), 0.05f, &nearest) >= 0.05f;
        if (bare) block->wear = 0.46f + 0.8f * square(block->wear / SHELTERED_WEAR);
    }
    masonry_tidy(masonry);
    for (int i = 0; i < lost_count; i++) {
        let_fall(&decay, lost[i]);
        lost[i].half =
            v3_scale(v3_min(lost[i].half, v3(0.4f, 0.2f, 0.3f)), rng_between(&decay.rng, 0.4f, 0.8f));
        if (i % 2 && lost[i].half.y > 0.07f) let_fall(&decay, lost[i]); /* a piece that broke off it */
    }
}
