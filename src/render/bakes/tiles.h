/* Bakes the tiling surfaces of ground, stone, bark and water, each from a recipe in shaders/bake/tiles. */
#pragma once

#include "render/bakes/bakery.h"

/* Bakes one tile. `order` must run from 0 up to TILE_COUNT, and the leaves must be baked before the last. */
void bake_tile(const bakery_t *bakery, int order);

const char *tile_name(int tile);
