#include "world/chunk.h"

enum { ROWS_PER_STEP = (CHUNK_CELLS + CHUNK_SHAPING_STEPS) / CHUNK_SHAPING_STEPS, PLOTS_PER_STEP = 2 };

_Static_assert((CHUNK_STEPS - CHUNK_SHAPING_STEPS) * PLOTS_PER_STEP == CHUNK_PLOTS * CHUNK_PLOTS,
               "the steps");

static void shape_rows(chunk_t *chunk, const terrain_t *terrain, int step, int column, int row) {
    chunk->column = column;
    chunk->row = row;
    if (step == 0) chunk->ground_bounds = BOX_EMPTY;
    for (int j = step * ROWS_PER_STEP; j < (step + 1) * ROWS_PER_STEP && j <= CHUNK_CELLS; j++) {
        for (int i = 0; i <= CHUNK_CELLS; i++) {
            float x = (float)(column * CHUNK_CELLS + i) * GROUND_CELL,
                  z = (float)(row * CHUNK_CELLS + j) * GROUND_CELL;
            chunk->ground[j][i] = terrain_ground(terrain, x, z);
            chunk->ground_bounds = box_with(chunk->ground_bounds, v3(x, chunk->ground[j][i].height, z), 0);
        }
    }
}

static void plant_plots(chunk_t *chunk, placement_t placement, int step) {
    placement.ground = chunk_grid(chunk);
    if (step == 0) {
        chunk->plant_count = 0;
        chunk->bounds = chunk->ground_bounds;
    }
    for (int i = step * PLOTS_PER_STEP; i < (step + 1) * PLOTS_PER_STEP; i++) {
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

void chunk_shape(chunk_t *chunk, const terrain_t *terrain, int column, int row) {
    for (int step = 0; step < CHUNK_SHAPING_STEPS; step++) shape_rows(chunk, terrain, step, column, row);
}

void chunk_plant(chunk_t *chunk, placement_t placement) {
    for (int step = 0; step < CHUNK_STEPS - CHUNK_SHAPING_STEPS; step++) plant_plots(chunk, placement, step);
}

void chunk_step(chunk_t *chunk, int step, const terrain_t *terrain, placement_t placement, int column,
                int row) {
    if (step < CHUNK_SHAPING_STEPS)
        shape_rows(chunk, terrain, step, column, row);
    else
        plant_plots(chunk, placement, step - CHUNK_SHAPING_STEPS);
}
