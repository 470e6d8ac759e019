/* The water's surface and how it flows, in square tiles along the watercourse. */
#pragma once

#include "places/valley/rocks.h"

typedef struct {
    float level;   /* over the tile's base; away from the water it dives under the ground */
    float flow[2]; /* metres a second in x and z */
    float foam;    /* 0 to 1, and negative beyond the lip of the fall */
} current_t;

typedef struct {
    v3_t corner; /* y is the base */
    bool in_pool;
} water_tile_t;

enum { WATER_TILE_MAX = WATER_ATLAS_TILES * WATER_ATLAS_TILES };

typedef struct {
    water_tile_t tiles[WATER_TILE_MAX];
    int count;
    current_t atlas[WATER_ATLAS_TILES][WATER_TILE_CELLS + 1][WATER_ATLAS_TILES][WATER_TILE_CELLS + 1];
} currents_t;

void currents_trace(currents_t *currents, const site_t *site, const cliff_t *cliff, const rocks_t *rocks);
/* The height of the surface as it is drawn. */
float water_surface(water_t water);
/* Where a spout's water meets the pool, in the world. */
v3_t spout_landing(const spout_t *spout, const site_t *site);
