#include "world/chunk.h"

#include "flora/placement.h"

void chunk_shape(chunk_t *chunk, const site_t *site, int column, int row) {
    chunk->column = column;
    chunk->row = row;
    chunk->ground_bounds = BOX_EMPTY;
    for (int j = 0; j <= CHUNK_CELLS; j++) {
        for (int i = 0; i <= CHUNK_CELLS; i++) {
            float x = (float)(column * CHUNK_CELLS + i) * GROUND_CELL,
                  z = (float)(row * CHUNK_CELLS + j) * GROUND_CELL;
            chunk->ground[j][i] = site_ground(site, x, z);
            chunk->ground_bounds = box_with(chunk->ground_bounds, v3(x, chunk->ground[j][i].height, z), 0);
        }
    }
}

void chunk_plant(chunk_t *chunk, const site_t *site, const flora_t *flora, const struct ruins *ruins) {
    const placement_t placement = {site, flora, ruins, chunk};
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

typedef struct {
    const ground_t *low, *high; /* the first corners of a cell's two rows */
    float across, along;
} cell_t;

static cell_t locate(const chunk_t *chunk, float x, float z) {
    float u = clampf(x / GROUND_CELL - (float)(chunk->column * CHUNK_CELLS), 0, CHUNK_CELLS);
    float v = clampf(z / GROUND_CELL - (float)(chunk->row * CHUNK_CELLS), 0, CHUNK_CELLS);
    int i = mini((int)u, CHUNK_CELLS - 1), j = mini((int)v, CHUNK_CELLS - 1);
    return (cell_t){&chunk->ground[j][i], &chunk->ground[j + 1][i], u - (float)i, v - (float)j};
}

static ground_t mix_ground(ground_t a, ground_t b, float t) {
    /* Far from the trail its nearest side can flip, and the mean of the two sides is not the tread. */
    float trail = a.from_path * b.from_path < -9 ? a.from_path : mixf(a.from_path, b.from_path, t);
    return (ground_t){mixf(a.height, b.height, t), trail, mixf(a.wetness, b.wetness, t),
                      mixf(a.clearing, b.clearing, t)};
}

ground_t chunk_ground(const chunk_t *chunk, float x, float z) {
    cell_t cell = locate(chunk, x, z);
    return mix_ground(mix_ground(cell.low[0], cell.low[1], cell.across),
                      mix_ground(cell.high[0], cell.high[1], cell.across), cell.along);
}

v3_t chunk_slope(const chunk_t *chunk, float x, float z) {
    cell_t cell = locate(chunk, x, z);
    float dx =
        mixf(cell.low[1].height - cell.low[0].height, cell.high[1].height - cell.high[0].height, cell.along);
    float dz =
        mixf(cell.high[0].height - cell.low[0].height, cell.high[1].height - cell.low[1].height, cell.across);
    return v3(dx / GROUND_CELL, 0, dz / GROUND_CELL);
}
