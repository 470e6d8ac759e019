/* The ground is a quadtree of patches whose vertices slide onto the next coarser level before it takes
 * over, so that it neither cracks nor pops (Strugar 2009). */
#include "render/scene/cull.h"

/* A patch is split within this many times its own size. Above 1.5, neighbours differ by one level at most. */
#define SPLIT_DISTANCE 2.5f
#define UNIFORM_CELL 1.0f

static void add_patch(draw_list_t *list, const view_t *view, const cull_t *cull, box_t box) {
    if (!view_sees_box(view, box)) return;
    float size = box.max.x - box.min.x, cell = size / GROUND_PATCH_CELLS;
    v3_t level_eye = v3(cull->eye.x, box.min.y, cull->eye.z);
    bool close = cell > GROUND_CELL && box_distance(box, level_eye) < SPLIT_DISTANCE * size;
    if (cull->uniform ? cell > UNIFORM_CELL : close) {
        for (int i = 0; i < 4; i++) {
            v3_t corner =
                v3(box.min.x + (i & 1 ? size / 2 : 0), box.min.y, box.min.z + (i & 2 ? size / 2 : 0));
            add_patch(list, view, cull,
                      (box_t){corner, v3(corner.x + size / 2, box.max.y, corner.z + size / 2)});
        }
    } else if (list->patch_count == GROUND_PATCH_MAX) {
        list->dropped++;
    } else {
        /* Whole chunks are the coarsest level, and have nothing to slide onto. */
        float reach = size < CHUNK_METRES && !cull->uniform ? 2 * SPLIT_DISTANCE * size : 1e6f;
        list->patches[list->patch_count++] = (ground_patch_t){box.min.x, box.min.z, cell, reach};
    }
}

void cull_ground(draw_list_t *list, const view_t *view, const cull_t *cull) {
    const world_t *world = cull->world;
    for (int i = 0; i < world->columns * world->rows; i++)
        add_patch(list, view, cull, world->chunks[i].ground_bounds);
}
