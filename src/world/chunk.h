/* A square of land and what stands on it. It depends only on the site, the flora and its own
 * coordinates, so it can be dropped and made again. */
#pragma once

#include "flora/plant.h"
#include "places/valley/site.h"
#include "shared.h"

enum {
    CHUNK_METRES = 32,
    CHUNK_CELLS = 64, /* of GROUND_CELL */
    PLOT_METRES = 8,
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

struct ruins;

/* The two slices of making a chunk, in order. */
void chunk_shape(chunk_t *chunk, const site_t *site, int column, int row);
void chunk_plant(chunk_t *chunk, const site_t *site, const flora_t *flora, const struct ruins *ruins);

/* A point outside the chunk gets the ground of the nearest point inside. */
ground_t chunk_ground(const chunk_t *chunk, float x, float z);
/* Rise in x and in z for each metre. */
v3_t chunk_slope(const chunk_t *chunk, float x, float z);
