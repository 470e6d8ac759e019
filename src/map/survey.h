/* Samples the land under a tile, a patch at a time. A patch is square, so that it needs few of the drainage's
 * blocks. */
#pragma once

#include "map/tile.h"

enum {
    SURVEY_STEP = 2,   /* pixels between samples */
    SURVEY_MARGIN = 2, /* samples beyond the tile, so that its shading meets its neighbours' */
    SURVEY_SIDE = 70,
    SURVEY_PATCH = 7,
    SURVEY_PATCHES = SURVEY_SIDE * SURVEY_SIDE / (SURVEY_PATCH * SURVEY_PATCH),
};

typedef struct {
    float height;
    float shore; /* about the metres to water that is wide enough to show; negative on it */
    biome_t biome;
    bool coastal; /* that water is the sea */
} map_sample_t;

typedef map_sample_t survey_t[SURVEY_SIDE][SURVEY_SIDE];

/* Metres between samples, beyond which a river is only a line. */
#define SURVEY_RIVERS 7.0f

void survey_patch(survey_t survey, const world_t *world, map_tile_t tile, int patch);
