#include "world/cover.h"

const cover_plot_t *cover_plot(cover_t *cover, const world_t *world, int column, int row) {
    const chunk_t *chunk = world_chunk(world, (float)(column * PLOT_METRES), (float)(row * PLOT_METRES));
    if (!chunk) return NULL;
    cover_plot_t *slot = &cover->slots[wrapi(row, COVER_SPAN)][wrapi(column, COVER_SPAN)];
    const bool same_origin = slot->origin.x == world->origin.x && slot->origin.z == world->origin.z;
    if (slot->filled && same_origin && slot->column == column && slot->row == row) return slot;
    placement_t placement = world_placement(world);
    placement.ground = chunk_grid(chunk);
    int used = 0;
    for (int i = 0; i < COVER_LAYERS; i++) {
        slot->layers[i] = place_layer(&placement, LAYER_COVER + i, column, row, slot->plants + used,
                                      COVER_PLANT_MAX - used);
        used += slot->layers[i].count;
    }
    slot->filled = true;
    slot->origin = world->origin;
    slot->column = column;
    slot->row = row;
    return slot;
}
