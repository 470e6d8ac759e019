#include "building/decay_rules.h"

#include "core/noise.h"
#include "shared.h"

/* Metres by which a block's centre may overhang what it rests on, since the courses above pin it. */
#define PINNED_OVERHANG 0.2f
#define LONGEST_OVERHUNG 1.9f /* metres */
#define BED_TOLERANCE 0.05f

void breaches_choose(breach_t breaches[BREACH_MAX], const decay_desc_t *desc, rng_t *rng) {
    require_room(desc->weak_spot_count <= BREACH_MAX, "a building's breaches");
    for (int i = 0; i < desc->weak_spot_count; i++) {
        const weak_spot_t *spot = &desc->weak_spots[i];
        breaches[i].bottom = v3_jitter(spot->bottom, 0.55f, rng);
        breaches[i].steepness = rng_in(rng, spot->steepness);
        breaches[i].height = spot->height;
    }
}

bool breaches_hold(const breach_t breaches[BREACH_MAX], const decay_desc_t *desc, v3_t point) {
    const float ragged = 0.45f * noise_simplex3(desc->seed + 41, v3_scale(point, 0.9f));
    for (const breach_t *breach = breaches; breach < breaches + desc->weak_spot_count; breach++) {
        const float above = point.y + ragged - breach->bottom.y;
        if (above > breach->steepness * level_distance(point, breach->bottom) && above < breach->height)
            return true;
    }
    return false;
}

static float lowest_ground(const masonry_t *masonry, const block_t *block, float *highest) {
    float lowest = 1e9f;
    *highest = -1e9f;
    for (int i = -1; i <= 1; i++) {
        float height = masonry_ground(masonry, block_point(block, v3((float)i, 0, (float)(i & 1)))).height;
        lowest = minf(lowest, height);
        *highest = maxf(*highest, height);
    }
    return lowest;
}

bool block_is_supported(const masonry_t *masonry, const block_t *block) {
    box_t bounds = block_bounds(block), bed = bounds, contact = BOX_EMPTY;
    bed.min.y -= BED_TOLERANCE;
    bed.max.y = bounds.min.y - 1e-3f;
    near_blocks_t below;
    masonry_near(masonry, bed, &below);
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
    return masonry_ground(masonry, block->centre).height > bounds.min.y;
}

bool block_is_buried(const masonry_t *masonry, const block_t *block) {
    float highest;
    return block->centre.y < 2 &&
           lowest_ground(masonry, block, &highest) > block->centre.y + block->half.y + 0.1f;
}

void block_expose(const masonry_t *masonry, block_t *block) {
    if (masonry_touches(masonry, v3_step(block_point(block, v3(0, 1, 0.95f)), V3_UP, 0.1f), 0.05f)) return;
    block->wear = 0.46f + 0.8f * square(block->wear / SHELTERED_WEAR);
    const float reach = 0.9f * minf(block->half.x, block->half.z);
    if (!(block->flags & BLOCK_BEDDED) &&
        !masonry_touches(masonry, v3_step(block->centre, V3_UP, block->half.y + reach + 0.01f), reach))
        block->flags |= BLOCK_LOOSE;
}

bool block_still_rests(const masonry_t *masonry, const block_t *block) {
    for (int i = 0; i < 25; i++) {
        const int row = i / 5;
        const v3_t under =
            v3_step(block_point(block, v3(0.48f * (float)(i % 5 - 2), -1, 0.48f * (float)(row - 2))),
                    block->axes[1], -0.04f);
        if (masonry_touches(masonry, under, 0.01f)) return true;
    }
    float highest;
    lowest_ground(masonry, block, &highest);
    return highest > block_bounds(block).min.y;
}
