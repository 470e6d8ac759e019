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

ground_t ground_mix(ground_t a, ground_t b, float t) {
    /* Far from a path its nearest side can flip, and the mean of the two sides is not the tread. */
    float from_path = a.from_path * b.from_path < -9 ? a.from_path : mixf(a.from_path, b.from_path, t);
    return (ground_t){mixf(a.height, b.height, t), from_path, mixf(a.wetness, b.wetness, t),
                      mixf(a.clearing, b.clearing, t), t < 0.5f ? a.biome : b.biome};
}

static ground_t sample(cell_t cell) {
    return ground_mix(ground_mix(cell.low[0], cell.low[1], cell.across),
                      ground_mix(cell.high[0], cell.high[1], cell.across), cell.along);
}

static v3_t slope(cell_t cell) {
    float dx =
        mixf(cell.low[1].height - cell.low[0].height, cell.high[1].height - cell.high[0].height, cell.along);
    float dz =
        mixf(cell.high[0].height - cell.low[0].height, cell.high[1].height - cell.low[1].height, cell.across);
    return v3(dx / GROUND_CELL, 0, dz / GROUND_CELL);
}

ground_t ground_sample(ground_grid_t grid, float x, float z) {
    return sample(locate(grid, x, z));
}

v3_t ground_slope(ground_grid_t grid, float x, float z) {
    return slope(locate(grid, x, z));
}

static cell_t make_cell(const terrain_t *terrain, float x, float z, ground_t corners[4]) {
    const int column = floori(x / GROUND_CELL), row = floori(z / GROUND_CELL);
    for (int i = 0; i < 4; i++) {
        corners[i] = terrain_ground(terrain, (float)(column + (i & 1)) * GROUND_CELL,
                                    (float)(row + (i >> 1)) * GROUND_CELL);
    }
    return (cell_t){corners, corners + 2, x / GROUND_CELL - (float)column, z / GROUND_CELL - (float)row};
}

ground_t terrain_sample(const terrain_t *terrain, float x, float z) {
    ground_t corners[4];
    return sample(make_cell(terrain, x, z, corners));
}

v3_t terrain_slope(const terrain_t *terrain, float x, float z) {
    ground_t corners[4];
    return slope(make_cell(terrain, x, z, corners));
}
