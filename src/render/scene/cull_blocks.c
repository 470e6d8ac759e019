/* Lists the blocks of every building in view. */
#include "render/scene/cull.h"

/* Metres within which a block is worth its chips, and its rounded edges, before a tier scales them. */
static const float BLOCK_LEVEL_END[BLOCK_LEVELS] = {10, 42, 1e9f};
/* Metres beyond which none is drawn, likewise, and the least that a tier makes of that. */
#define BLOCK_REACH 900.0f
#define LEAST_BLOCK_REACH 450.0f

static void add_block(draw_list_t *list, const view_t *view, const cull_t *cull, const masonry_t *masonry,
                      int index, bool plain) {
    const block_t *block = &masonry->blocks[index];
    const v3_t centre = masonry_to_world(masonry, block->centre);
    /* At a low detail the pixels are larger too, and hide a rounded edge sooner. */
    const float detail = cull->detail * minf(1.5f * cull->detail, 1);
    int level = plain ? BLOCK_LEVELS - 1 : 0;
    while (v3_distance(centre, cull->eye) > BLOCK_LEVEL_END[level] * detail) level++;
    if (list->block_counts[level] == COUNT(list->blocks[level])) {
        list->dropped++;
        return;
    }
    list->blocks[level][list->block_counts[level]++] =
        (block_instance_t){.centre = v3_sub(centre, view->origin),
                           .random = hash_unit(hash_u32((uint32_t)index)),
                           .along = masonry_turn_out(masonry, block->axes[0]),
                           .batter = block->batter,
                           .up = masonry_turn_out(masonry, block->axes[1]),
                           .wear = block->wear,
                           .half = block->half,
                           .carving = block->carving};
}

static void cull_masonry(draw_list_t *list, const view_t *view, const cull_t *cull, const masonry_t *masonry,
                         bool plain) {
    uint16_t seen[BLOCK_MAX], order[BLOCK_MAX];
    uint8_t ranks[BLOCK_MAX];
    const float reach = maxf(BLOCK_REACH * cull->detail, LEAST_BLOCK_REACH);
    int count = 0;
    for (int i = 0; i < masonry->count; i++) {
        const box_t *run = &masonry->runs[i / BLOCK_RUN];
        if (i % BLOCK_RUN == 0 && (box_distance(*run, cull->eye) > reach || !view_sees_box(view, *run))) {
            i += BLOCK_RUN - 1;
            continue;
        }
        const v3_t centre = masonry_to_world(masonry, masonry->blocks[i].centre);
        seen[count] = (uint16_t)i;
        ranks[count] = (uint8_t)minf(24 * sqrtf(v3_distance(centre, cull->eye)), RANKS - 1);
        count += view_sees_sphere(view, centre, v3_length(masonry->blocks[i].half));
    }
    /* Most faces are inside a wall. Nearest first, they fail the depth test before they are shaded. */
    order_by_rank(ranks, count, order);
    for (int i = 0; i < count; i++) add_block(list, view, cull, masonry, seen[order[i]], plain);
}

void cull_blocks(draw_list_t *list, const view_t *view, const cull_t *cull, bool plain) {
    if (cull->alone) return;
    const scenery_t *scenery = &cull->world->scenery;
    for (int i = 0; i < scenery->building_count; i++) {
        const building_t *building = &scenery->buildings[i];
        if (!building->unseen && view_sees_sphere(view, building->centre, building->radius))
            cull_masonry(list, view, cull, building->masonry, plain);
    }
}
