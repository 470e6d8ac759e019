#include "render/scene/cull.h"

/* Metres within which a block is worth its chips, and its rounded edges, before a tier scales them. */
static const float BLOCK_LEVEL_END[BLOCK_LEVELS] = {10, 42, 1e9f};

static void add_block(draw_list_t *list, const view_t *view, const cull_t *cull, int index, bool plain) {
    const masonry_t *masonry = &cull->world->ruins.masonry;
    const block_t *block = &masonry->blocks[index];
    const v3_t centre = masonry_to_world(masonry, block->centre);
    /* At a low detail the pixels are larger too, and hide a rounded edge sooner. */
    const float detail = cull->detail * minf(1.5f * cull->detail, 1);
    int level = plain ? BLOCK_LEVELS - 1 : 0;
    while (v3_distance(centre, cull->eye) > BLOCK_LEVEL_END[level] * detail) level++;
    list->blocks[level][list->block_counts[level]++] =
        (block_instance_t){v3_sub(centre, view->origin),
                           hash_unit(hash_u32((uint32_t)index)),
                           masonry_turn_out(masonry, block->axes[0]),
                           block->batter,
                           masonry_turn_out(masonry, block->axes[1]),
                           block->wear,
                           block->half,
                           block->carving};
}

void cull_blocks(draw_list_t *list, const view_t *view, const cull_t *cull, bool plain) {
    const masonry_t *masonry = &cull->world->ruins.masonry;
    if (cull->alone || !view_sees_sphere(view, masonry_to_world(masonry, v3(0, 0, 50)), 100)) return;
    uint16_t seen[BLOCK_MAX], order[BLOCK_MAX];
    uint8_t ranks[BLOCK_MAX];
    int count = 0;
    for (int i = 0; i < masonry->count; i++) {
        if (i % BLOCK_RUN == 0 && !view_sees_box(view, masonry->runs[i / BLOCK_RUN])) {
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
    for (int i = 0; i < count; i++) add_block(list, view, cull, seen[order[i]], plain);
}
