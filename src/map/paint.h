/* Turns a tile's survey and lines into its picture: tints, hill shading, contours and water. */
#pragma once

#include "map/lines.h"
#include "map/survey.h"

typedef struct {
    survey_t survey;
    inks_t inks;
    v3_t shaded[SURVEY_SIDE][SURVEY_SIDE];
    uint8_t pixels[MAP_TILE_SIDE][MAP_TILE_SIDE][4]; /* sRGB and alpha */
} easel_t;

/* Metres between contours, with so many metres in a point. */
float paint_contour_interval(float scale);
/* The survey and the inks must be that tile's. */
void paint_tile(easel_t *easel, map_tile_t tile);
