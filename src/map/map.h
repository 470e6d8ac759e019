/* The map of a world: a view that moves smoothly, and the tiles and names that fill it. docs/map.md describes
 * it. All zeros is a map of nothing yet. */
#pragma once

#include "map/labels.h"
#include "map/tiles.h"

typedef struct {
    const world_t *world;
    uint32_t seed;
    map_view_t view, goal; /* the first is shown, and eases to the second, for which the work is done */
    float density;         /* of the tiles: pixels in a point */
    float steady;          /* seconds since the goal's scale changed */
    tiles_t tiles;
    labels_t labels;
    int shown[TILE_SLOTS], shown_count;
} map_t;

enum { MAP_DONE = -2 };

static inline bool map_is_water(ground_t ground) {
    return ground.wetness > UNDER_WATER;
}

/* Centres it on a spot, and forgets every tile. It keeps its scale. */
void map_open(map_t *map, const world_t *world, spot_t centre);
/* In points, on a screen with so many pixels in each. */
void map_resize(map_t *map, float width, float height, float density);
/* As map_view_move(): at once, or eased. */
void map_move(map_t *map, float x, float y, float zoom, float right, float down, bool eased);
/* Returns whether the view is on the move. */
bool map_step(map_t *map, float seconds);
/* Does a few milliseconds' work at most. Returns the slot of a tile whose picture is now on the easel, or
 * NO_SLOT, or MAP_DONE if there was nothing to do. */
int map_work(map_t *map);
/* Lists the tiles and the labels of the present view. */
void map_compose(map_t *map, spot_t visitor);
/* The spot that a press on a point means: a mark or land that is just beside it, or else the point itself. */
spot_t map_pick(const map_t *map, float x, float y);
