/* The ground is a quadtree of patches whose vertices slide onto the next coarser level before it takes
 * over, so that it neither cracks nor pops (Strugar 2009). */
#include "render/scene/cull.h"

#include "canopy.h"
#include "swell.h"

typedef struct {
    draw_list_t *list;
    const view_t *view;
    const cull_t *cull;
    const vicinity_t *vicinity;
} job_t;

static void add_patch(const job_t *job, ground_kind_t kind, ground_patch_t patch) {
    draw_list_t *list = job->list;
    if (list->patch_counts[kind] == GROUND_PATCH_MAX)
        list->dropped++;
    else
        list->patches[kind][list->patch_counts[kind]++] = patch;
}

/* As relief_distance() in land.glsl measures it. */
static float distance_to(const job_t *job, box_t box) {
    const v3_t eye = job->cull->eye, nearest = v3_min(v3_max(eye, box.min), box.max);
    return sqrtf(square(level_distance(eye, nearest)) + square(job->vicinity->nearest));
}

static int nearest_quarter(const job_t *job, v3_t corner, float size) {
    return (job->cull->eye.x > corner.x + size / 2) + 2 * (job->cull->eye.z > corner.z + size / 2);
}

/* The sea on a patch of ground is split further. */
static void add_sea(const job_t *job, v3_t corner, int level) {
    const float cell = ldexpf(GROUND_CELL, level), size = GROUND_PATCH_CELLS * cell;
    const box_t box = {corner, v3_add(corner, v3(size, 0, size))};
    const v3_t margin = v3(HIGHEST_WAVE, HIGHEST_WAVE, HIGHEST_WAVE);
    if (!view_sees_box(job->view, (box_t){v3_sub(box.min, margin), v3_add(box.max, margin)})) return;
    if (level == FINEST_SEA_LEVEL || distance_to(job, box) >= sea_split(cell, job->cull->ring_cells)) {
        add_patch(job, GROUND_SEA, (ground_patch_t){corner.x, corner.z, (float)level});
        return;
    }
    const int first = nearest_quarter(job, corner, size);
    for (int i = 0; i < 4; i++)
        add_sea(job, v3_step(corner, v3((float)((i ^ first) & 1), 0, (float)((i ^ first) >> 1)), size / 2),
                level - 1);
}

/* Columns and rows count in patches from the land's 0. */
static void visit(const job_t *job, int level, int column, int row) {
    const relief_patch_t *patch = relief_patch(&job->vicinity->relief, level, column, row);
    if (!patch) return;
    const float cell = relief_cell(level), size = GROUND_PATCH_CELLS * cell;
    const v3_t corner = world_point(job->cull->world, (spot_t){(double)column * size, (double)row * size}, 0);
    box_t box = {v3_step(corner, V3_UP, patch->low), v3_add(corner, v3(size, patch->high, size))};
    const float distance = distance_to(job, box);
    if (distance > job->cull->ground_reach) return;
    const bool splits = level > 0 && distance < job->cull->ring_cells * cell;
    /* Finer levels have relief that this one lacks, and coarser ones lack some of this one's. */
    const float margin = (splits ? 2.0f : 0.7f) * cell, furthest = distance + 1.5f * size;
    box.min.y -= margin;
    box.max.y += margin + canopy_lift(furthest, job->vicinity->tree_reach);
    if (patch->surf) {
        box.min = v3_sub(box.min, v3(HIGHEST_WAVE, 0, HIGHEST_WAVE));
        box.max = v3_add(box.max, v3(HIGHEST_WAVE, 0, HIGHEST_WAVE));
    }
    if (!view_sees_box(job->view, box) || horizon_hides(job->cull->horizon, box)) return;
    if (splits) {
        const int first = nearest_quarter(job, corner, size);
        for (int i = 0; i < 4; i++)
            visit(job, level - 1, 2 * column + ((i ^ first) & 1), 2 * row + ((i ^ first) >> 1));
        return;
    }
    const ground_patch_t instance = {corner.x, corner.z, (float)level, 0};
    const bool sandy = patch->sandy && !job->cull->uniform && !job->cull->alone;
    if (sandy) add_patch(job, GROUND_SAND, instance);
    if (!sandy || !patch->all_sand)
        add_patch(job, distance < NEAR_GROUND_END || job->cull->uniform ? GROUND_NEAR : GROUND_FAR, instance);
    /* The sea takes passes of its own, so it is left out behind a forest too. */
    if (patch->surf && job->cull->horizon && !horizon_hides_trees(job->cull->horizon, box))
        add_sea(job, corner, level);
    if (patch->wet && job->cull->horizon)
        add_patch(job, GROUND_WATER, (ground_patch_t){corner.x, corner.z, (float)level, -1});
}

void cull_ground(draw_list_t *list, const view_t *view, const cull_t *cull) {
    if (cull->exhibit) return;
    const job_t job = {list, view, cull, cull->world->vicinity};
    const int level = RELIEF_LEVELS - 1;
    const float size = GROUND_PATCH_CELLS * relief_cell(level);
    const lattice_t eye = lattice_at(world_spot(cull->world, cull->eye), size);
    const int reach = (int)(cull->ground_reach / size) + 1, side = 2 * reach + 1;
    /* In the order 0, 1, -1, 2 and so on, which is roughly from near to far. */
    for (int i = 0; i < side * side; i++) {
        const int across = i % side, down = i / side;
        visit(&job, level, eye.column + (across & 1 ? across + 1 : -across) / 2,
              eye.row + (down & 1 ? down + 1 : -down) / 2);
    }
}
