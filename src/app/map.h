/* The map as a host sees it. A point is a CSS pixel from the map's top left corner. Every call needs a world
 * that has grown, and app_map_open() since it grew. tools/bind.mjs derives the page's calls from this file.
 */
#pragma once

#include "app/app.h"

#include <stdint.h>

enum { APP_MAP_TILE_SIDE = 128 };

typedef struct {
    bool done; /* there was nothing to do */
    int slot;
    uintptr_t pixels; /* 0, or the address of that slot's new picture, as RGBA, valid until the next call */
} app_map_work_t;

typedef struct {
    int tiles, labels;
    float visitor_x, visitor_y, heading; /* in degrees; they may be outside the map */
    float bar_metres, bar_points;        /* of a scale bar */
    float contour_metres;
} app_map_sheet_t;

typedef struct {
    float left, top, right, bottom;
} app_map_box_t;

typedef struct {
    int slot;
    float left, top, right, bottom;
} app_map_tile_t;

typedef struct {
    const char *kind, *text; /* the first is view, island, bay, lake, peak or river */
    float mark_x, mark_y;    /* of what it names */
    float x, y, angle;       /* of the middle of the text; radians clockwise */
    float size, width;       /* of its letters, and the most that it may take */
} app_map_label_t;

/* Centres it on the visitor. The host may forget every slot's picture. */
void app_map_open(app_t *app);
/* On a screen with so many pixels in a point. Call it once before those below. */
void app_map_resize(app_t *app, float width, float height, float density);
/* Magnifies it about a point and then drags it: at once, or eased. */
void app_map_move(app_t *app, float x, float y, float zoom, float right, float down, bool eased);
/* Eases it back to the visitor. */
void app_map_centre(app_t *app);
/* Returns whether it is on the move. */
bool app_map_step(app_t *app, float seconds);
/* Paints or names a little more of it. */
app_map_work_t app_map_work(app_t *app);

/* Tells it of the first, second or third thing that lies over it, which names then keep clear of. */
void app_map_cover(app_t *app, int index, app_map_box_t box);
/* Lays out what is to be drawn now: the tiles from the bottom up, and then the labels. */
app_map_sheet_t app_map_sheet(app_t *app);
app_map_tile_t app_map_tile(const app_t *app, int index);
app_map_label_t app_map_label(const app_t *app, int index);

/* What is at a point, and where that is from the visitor, in words. */
const char *app_map_describe(app_t *app, float x, float y);
/* Takes the visitor to a point. Returns NULL, or a sentence that says why not. */
const char *app_map_go(app_t *app, float x, float y);
