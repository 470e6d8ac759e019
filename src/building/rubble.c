#include "building/rubble.h"

#include "shared.h"

enum { LANDING_TRIES = 20 };

#define HIGHEST_HEAP 1.9f /* metres */

typedef struct {
    masonry_t *masonry;
    const decay_desc_t *desc;
    rng_t rng;
    float sunk; /* metres by which the soil has since risen round the stone that is falling */
} strewing_t;

static bool blocks_the_way(const strewing_t *job, const block_t *block) {
    float reach = v3_length(block->half);
    if (fabsf(block->centre.x) < WAY_HALF_WIDTH + reach && block->centre.z > job->desc->way.min &&
        block->centre.z < job->desc->way.max)
        return true;
    v3_t world = masonry_to_world(job->masonry, block->centre);
    return fabsf(path_nearest(job->desc->path, world.x, world.z).offset) < WAY_HALF_WIDTH + reach;
}

/* What is under a falling stone. The ground is dear to ask for, and near enough flat under one. */
typedef struct {
    near_blocks_t near;
    v3_t ground, slope;
} bed_t;

static void find_bed(const strewing_t *job, const block_t *block, bed_t *bed) {
    const float step = 0.4f;
    box_t column = box_with(BOX_EMPTY, block->centre, v3_length(block->half));
    column.min.y = NO_STONE;
    masonry_near(job->masonry, column, &bed->near);
    bed->ground = block->centre;
    bed->ground.y = masonry_ground(job->masonry, block->centre).height;
    bed->slope = v3(0, 0, 0);
    for (int axis = 0; axis <= 2; axis += 2) {
        v3_t beside = block->centre;
        beside.raw[axis] += step;
        bed->slope.raw[axis] = (masonry_ground(job->masonry, beside).height - bed->ground.y) / step;
    }
}

static float surface_below(const strewing_t *job, const bed_t *bed, v3_t point) {
    const float ground = bed->ground.y + v3_dot(bed->slope, v3_sub(point, bed->ground));
    return maxf(near_top(&bed->near, point), ground - job->sunk);
}

/* Under a roof stones lie singly, since a heap there could wall a walker in. */
static bool would_choke(const strewing_t *job, const bed_t *bed, const block_t *block) {
    const float elbow_room = 1.1f, headroom = 0.7f;
    bool crowded = false;
    for (int i = 0; i < bed->near.count; i++) {
        const block_t *other = bed->near.blocks[i];
        crowded |= other->flags & BLOCK_FALLEN && level_distance(other->centre, block->centre) < elbow_room;
    }
    return crowded &&
           masonry_top(job->masonry, v3_step(block->centre, V3_UP, 30)) > block->centre.y + headroom;
}

/* Lowers a block from `block->centre` onto whatever is there. Returns false if it would not stay. */
static bool come_to_rest(strewing_t *job, block_t *block) {
    bed_t bed;
    find_bed(job, block, &bed);
    v3_t corners[4], along = v3_heading(rng_between(&job->rng, 0, TAU), 0), out = v3_cross(along, V3_UP);
    for (int i = 0; i < 4; i++) {
        corners[i] = v3_step(v3_step(block->centre, along, (i & 1 ? 0.8f : -0.8f) * block->half.x), out,
                             (i & 2 ? 0.8f : -0.8f) * block->half.z);
        corners[i].y = surface_below(job, &bed, corners[i]);
    }
    along = v3_sub(v3_add(corners[1], corners[3]), v3_add(corners[0], corners[2]));
    out = v3_sub(v3_add(corners[2], corners[3]), v3_add(corners[0], corners[1]));
    block->axes[1] = v3_unit(v3_jitter(v3_unit(v3_cross(out, along)), 0.16f, &job->rng));
    if (block->axes[1].y < 0.66f) return false;
    block->axes[0] = v3_square_to(block->axes[1], along);
    block->axes[2] = v3_cross(block->axes[0], block->axes[1]);
    float drop = 1e9f, middle_drop = 0, deepest = 0, start = block->centre.y;
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        v3_t point = block_point(block, v3(0.9f * (float)(i % 3 - 1), -1, 0.9f * (float)(row - 1)));
        float clear = point.y - surface_below(job, &bed, v3(point.x, start + block->half.y, point.z));
        drop = minf(drop, clear);
        deepest = maxf(deepest, clear);
        if (i == 4) middle_drop = clear;
    }
    block->centre.y -= drop + 0.035f;
    return drop > 0 && middle_drop - drop < 0.18f && deepest - drop < 0.55f && !blocks_the_way(job, block) &&
           !would_choke(job, &bed, block);
}

/* It bounces outward as it falls, and rolls on to the lowest of a few places. */
static void let_fall(strewing_t *job, block_t fallen) {
    block_t best = {.centre = v3(0, 1e9f, 0)};
    /* Long and wide stones break as they land. */
    fallen.half.x = minf(fallen.half.x, rng_between(&job->rng, 0.35f, 0.75f));
    fallen.half.z = minf(fallen.half.z, rng_between(&job->rng, 0.22f, 0.42f));
    fallen.half.y = minf(fallen.half.y, 0.26f);
    fallen.batter = 0;
    job->sunk = fallen.half.y * rng_between(&job->rng, 0.4f, 1.3f);
    float height = fallen.centre.y - masonry_ground(job->masonry, fallen.centre).height;
    for (int i = 0; i < LANDING_TRIES; i++) {
        block_t block = fallen;
        float out = rng_between(&job->rng, -0.2f, 1) * (1.8f + 0.7f * height);
        block.centre = v3_jitter(v3_step(fallen.centre, fallen.axes[2], out), 1.2f, &job->rng);
        block.centre.y = fallen.centre.y + 0.8f;
        /* Nothing stays on a roof. */
        float highest = minf(best.centre.y,
                             (block.centre.z < job->desc->floor_front ? job->desc->floor : 0) + HIGHEST_HEAP);
        if (come_to_rest(job, &block) && block.centre.y < highest) best = block;
        if (best.centre.y < 1e9f && i % 2) break;
    }
    if (best.centre.y == 1e9f) return;
    best.flags = BLOCK_FALLEN;
    best.wear = 1.2f + 0.6f * minf(best.wear / SHELTERED_WEAR, 1);
    masonry_add(job->masonry, best);
}

void rubble_strew(masonry_t *masonry, const decay_desc_t *desc, const block_t *lost, int count) {
    strewing_t job = {masonry, desc, rng_make(desc->seed + 39)};
    for (int i = 0; i < count; i++) {
        /* A stone that went right through its wall breaks in two. */
        for (int k = 0; k < (lost[i].half.z > 0.33f ? 2 : 1); k++) let_fall(&job, lost[i]);
        block_t piece = lost[i]; /* that broke off it */
        piece.half = v3_scale(v3_min(piece.half, v3(0.4f, 0.2f, 0.3f)), rng_between(&job.rng, 0.4f, 0.8f));
        if (i % 2 && piece.half.y > 0.07f) let_fall(&job, piece);
    }
}
