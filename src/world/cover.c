#include "world/cover.h"

const cover_plot_t *cover_plot(cover_t *cover, const world_t *world, int column, int row) {
    if (!world_plot(world, column, row)) return NULL;
    cover_plot_t *slot = &cover->slots[row % COVER_SPAN][column % COVER_SPAN];
    if (slot->filled && slot->column == column && slot->row == row) return slot;
    placement_t placement = world_placement(world);
    placement.ground = chunk_grid(&world->chunks[row / CHUNK_PLOTS * world->columns + column / CHUNK_PLOTS]);
    int used = 0;
    for (int i = 0; i < COVER_LAYERS; i++) {
        slot->layers[i] = place_layer(&placement, LAYER_COVER + i, column, row, slot->plants + used,
                                      COVER_PLANT_MAX - used);
        used += slot->layers[i].count;
    }
    slot->filled = true;
    slot->column = column;
    slot->row = row;
    return slot;
}
