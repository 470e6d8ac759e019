/* The ground round the camera, from underfoot to the horizon, as tiles that are ready for the GPU. shared.h
 * gives their sizes. Columns and rows count from the land's 0, wherever the origin is. */
#pragma once

#include "land/country/country.h"

#include "shared.h"

enum { RELIEF_TILES = RELIEF_SIDE / RELIEF_TILE, TILE_PATCHES = RELIEF_TILE / GROUND_PATCH_CELLS };

/* Cells from the camera within which a level is read, and within which it is made ahead of need. */
#define RELIEF_NEEDED 104.0f
#define RELIEF_WANTED 111.0f

/* What culling knows of a square of GROUND_PATCH_CELLS cells a side. */
typedef struct {
    float low, high;
    bool wet, surf; /* fresh water stands over some of it, and the sea may reach some */
    bool sandy;     /* some of it */
    bool wooded, all_sand;
} relief_patch_t;

typedef struct {
    unsigned serial; /* 0 until it is made, and then different each time */
    int column, row;
    relief_patch_t patches[TILE_PATCHES][TILE_PATCHES];
    uint16_t corners[RELIEF_TILE][RELIEF_TILE][4];            /* as land.glsl reads them */
    uint8_t fields[FIELD_COUNT][RELIEF_TILE][RELIEF_TILE][4]; /* as fields.glsl reads them */
    float shores[RELIEF_TILE][RELIEF_TILE][2];                /* as shores.glsl does */
} relief_tile_t;

typedef struct {
    relief_tile_t tiles[RELIEF_LEVELS][RELIEF_TILES][RELIEF_TILES];
    unsigned made;
} relief_t;

/* The land as all the places have shaped it. */
typedef struct {
    const void *owner;
    landform_t (*at)(const void *owner, spot_t spot, float cell);
} landscape_t;

static inline float relief_cell(int level) {
    return GROUND_CELL * (float)(1 << level);
}

/* NULL if it has not been made. */
const relief_tile_t *relief_tile(const relief_t *relief, int level, int column, int row);
/* Likewise. These count in patches. */
const relief_patch_t *relief_patch(const relief_t *relief, int level, int column, int row);
void relief_make_tile(relief_t *relief, landscape_t land, int level, int column, int row);
