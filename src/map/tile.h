/* One square of the map's picture. */
#pragma once

#include "world/world.h"

enum { MAP_TILE_SIDE = 128 }; /* pixels */

typedef struct {
    float pixel;   /* metres in one */
    float density; /* pixels in a point, or 0 for a draft, which has no lines */
    int column, row;
} map_tile_t;

static inline double map_tile_metres(map_tile_t tile) {
    return (double)tile.pixel * MAP_TILE_SIDE;
}

static inline spot_t map_tile_corner(map_tile_t tile) {
    return (spot_t){tile.column * map_tile_metres(tile), tile.row * map_tile_metres(tile)};
}

/* It is kept aside while the visitor is far from the places, and its positions are spots. */
static inline const scenery_t *map_scenery(const world_t *world) {
    return world_is_home(world) ? &world->scenery : world->home_scenery;
}
