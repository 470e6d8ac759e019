#include "land/ground.h"

#include "shared.h"

typedef struct {
    const ground_t *low, *high; /* the first corners of a cell's two rows */
    float across, along;
} cell_t;

static cell_t locate(ground_grid_t grid, float x, float z) {
    float u = clampf(x / GROUND_CELL - (float)(grid.column * CHUNK_CELLS), 0, CHUNK_CELLS);
    float v = clampf(z / GROUND_CELL - (float)(grid.row * CHUNK_CELLS), 0, CHUNK_CELLS);
    int i = mini((int)u, CHUNK_CELLS - 1), j = mini((int)v, CHUNK_CELLS - 1);
    return (cell_t){&grid.samples[j][i], &grid.samples[j + 1][i], u - (float)i, v - (float)j};
}

static ground_t mix_ground(ground_t a, ground_t b, float t) {
    /* Far from a path its nearest side can flip, and the mean of the two sides is not the tread. */
    float from_path = a.from_path * b.from_path < -9 ? a.from_path : mixf(a.from_path, b.from_path, t);
    return (ground_t){mixf(a.height, b.height, t), from_path, mixf(a.wetness, b.wetness, t),
                      mixf(a.clearing, b.clearing, t), t < 0.5f ? a.biome : b.biome};
}

ground_t ground_sample(ground_grid_t grid, float x, float z) {
    cell_t cell = locate(grid, x, z);
    return mix_ground(mix_ground(cell.low[0], cell.low[1], cell.across),
                      mix_ground(cell.high[0], cell.high[1], cell.across), cell.along);
}

v3_t ground_slope(ground_grid_t grid, float x, float z) {
    cell_t cell = locate(grid, x, z);
    float dx =
        mixf(cell.low[1].height - cell.low[0].height, cell.high[1].height - cell.high[0].height, cell.along);
    float dz =
        mixf(cell.high[0].height - cell.low[0].height, cell.high[1].height - cell.low[1].height, cell.across);
    return v3(dx / GROUND_CELL, 0, dz / GROUND_CELL);
}
