/* Shares out the layers of the array of cards among sprigs and impostors. */
#pragma once

#include "shared.h"

#include <stdint.h>

/* Cells along the side of a layer. One is a texel of the last mip. */
enum { ATLAS_CELLS = 16 };

/* A rectangle of one layer, in shares of its sides. */
typedef struct {
    int layer;
    float u, v, width, height;
} atlas_area_t;

typedef struct {
    uint16_t taken[MATERIAL_MAX][ATLAS_CELLS]; /* a bit for each cell of each row */
    int first_open, layers;
} atlas_t;

/* The first free rectangle of that many cells. */
atlas_area_t atlas_book(atlas_t *atlas, int columns, int rows);
/* Puts nothing more into the layers that it has so far, and returns their number. */
int atlas_close_layers(atlas_t *atlas);
