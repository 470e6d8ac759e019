/* What part of the land the map shows. North is up, and a point is a CSS pixel from the top left corner. */
#pragma once

#include "core/spot.h"

/* Metres along the longer side. */
#define MAP_NARROWEST 300.0f
#define MAP_WIDEST 200000.0f

typedef struct {
    spot_t centre;
    float scale; /* metres in a point */
    float width, height;
} map_view_t;

spot_t map_view_spot(const map_view_t *view, float x, float y);
/* The inverse, in x and z. */
v3_t map_view_point(const map_view_t *view, spot_t spot);
/* Magnifies it about a point and then drags it, as far as the limits of scale and of the land allow. */
void map_view_move(map_view_t *view, float x, float y, float zoom, float right, float down);
/* Takes it a share of the way to a goal, and the whole way once that would not show. A point that both have
 * in the same place stays there. Returns whether it moved. */
bool map_view_ease(map_view_t *view, const map_view_t *goal, float share);

/* The greatest of 1, 2, 5, 10, 20 and so on that is no more than `most`, or else 1. */
float map_round_metres(float most);
