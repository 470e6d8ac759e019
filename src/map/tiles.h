/* Which tiles there are, and which is painted next. The host keeps each one's picture, by its slot.
 *
 * A draft is a tile with pixels about eight times as large, which stands in until the others are there. */
#pragma once

#include "map/paint.h"
#include "map/view.h"

enum { TILE_SLOTS = 256, NO_SLOT = -1 };

/* The most that a view may have, which leaves slots for drafts and for the view before. */
#define TILES_MOST_PIXELS 1.6e6f

typedef struct {
    map_tile_t slots[TILE_SLOTS]; /* an empty one has a pixel of 0 */
    unsigned wanted_at[TILE_SLOTS], clock;
    map_tile_t begun; /* the one on the easel, likewise */
    int steps_done;
    easel_t easel;
} tiles_t;

/* Begins the missing tile that is nearest to the middle of a view, or a draft if the density is 0. Returns
 * false if none is missing. */
bool tiles_begin_next(tiles_t *tiles, const map_view_t *view, float density);
/* Does a little of the tile that was begun. If that finishes it, its picture is on the easel and this returns
 * its slot. */
int tiles_work(tiles_t *tiles, const world_t *world);
/* Lists the slots that show in a view, from the bottom up, and returns how many. Those of the goal lie on
 * top.
 */
int tiles_shown(const tiles_t *tiles, const map_view_t *view, float goal_pixel, int slots[TILE_SLOTS]);
