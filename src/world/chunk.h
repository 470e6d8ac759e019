/* A square of land and what stands on it. It depends only on the places, the flora and its own
 * coordinates, so it can be dropped and made again. */
#pragma once

#include "flora/placement/placement.h"
#include "shared.h"

enum {
    CHUNK_SHAPING_STEPS = 9,
    CHUNK_STEPS = CHUNK_SHAPING_STEPS + 8,
    CHUNK_PLOTS = CHUNK_METRES / PLOT_METRES,
    CHUNK_PLANT_MAX = 3400,
};

enum { PLACED_LAYERS = LAYER_COVER };

typedef struct {
    int column, row;
    ground_t ground[CHUNK_CELLS + 1][CHUNK_CELLS + 1]; /* [z][x]; the rim is shared with the neighbours */
    plant_t plants[CHUNK_PLANT_MAX];
    int plant_count;
    plot_t plots[CHUNK_PLOTS * CHUNK_PLOTS][PLACED_LAYERS];
    box_t bounds, ground_bounds;
} chunk_t;

/* The two stages of making a chunk, in order. The second gives the placement the chunk's own ground. */
void chunk_shape(chunk_t *chunk, const terrain_t *terrain, int column, int row);
void chunk_plant(chunk_t *chunk, placement_t placement);

/* The same in CHUNK_STEPS short steps, in order from 0. */
void chunk_step(chunk_t *chunk, int step, const terrain_t *terrain, placement_t placement, int column,
                int row);

static inline ground_grid_t chunk_grid(const chunk_t *chunk) {
    return (ground_grid_t){chunk->ground, chunk->column, chunk->row};
}

/* A point outside the chunk gets the ground of the nearest point inside. */
static inline ground_t chunk_ground(const chunk_t *chunk, float x, float z) {
    return ground_sample(chunk_grid(chunk), x, z);
}
