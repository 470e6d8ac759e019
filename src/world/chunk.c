#include "world/chunk.h"

void chunk_shape(chunk_t *chunk, const terrain_t *terrain, int column, int row) {
    chunk->column = column;
    chunk->row = row;
    chunk->ground_bounds = BOX_EMPTY;
    for (int j = 0; j <= CHUNK_CELLS; j++) {
        for (int i = 0; i <= CHUNK_CELLS; i++) {
            float x = (float)(column * CHUNK_CELLS + i) * GROUND_CELL,
                  z = (float)(row * CHUNK_CELLS + j) * GROUND_CELL;
            chunk->ground[j][i] = terrain_ground(terrain, x, z);
            chunk->ground_bounds = box_with(chunk->ground_bounds, v3(x, chunk->ground[j][i].height, z), 0);
        }
    }
}

void chunk_plant(chunk_t *chunk, placement_t placement) {
    placement.ground = chunk_grid(chunk);
    chunk->plant_count = 0;
    chunk->bounds = chunk->ground_bounds;
    for (int i = 0; i < CHUNK_PLOTS * CHUNK_PLOTS; i++) {
        int column = chunk->column * CHUNK_PLOTS + i % CHUNK_PLOTS,
            row = chunk->row * CHUNK_PLOTS + i / CHUNK_PLOTS;
        for (int layer = 0; layer < PLACED_LAYERS; layer++) {
            plot_t *plot = &chunk->plots[i][layer];
            *plot = place_layer(&placement, (layer_t)layer, column, row, chunk->plants + chunk->plant_count,
                                CHUNK_PLANT_MAX - chunk->plant_count);
            chunk->plant_count += plot->count;
            chunk->bounds = box_join(chunk->bounds, plot->bounds);
        }
    }
}
