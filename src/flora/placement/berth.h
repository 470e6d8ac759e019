/* Each layer of the forest is a grid of berths with at most one plant each. Where a berth lies depends only
 * on the seed and its coordinates. */
#pragma once

#include "flora/plant.h"
#include "land/ground.h"
#include "land/ways.h"

typedef struct {
    const char *name;
    int berths;        /* along the side of a plot */
    float in_shade;    /* share of berths that are taken in deep shade */
    float in_light;    /* and in a gap or beside a path */
    float in_clearing; /* and in a clearing */
    float in_opening;  /* what is left of those in an opening of the undergrowth */
    float patch_size;  /* metres across a stand of one species */
    float elbow_room;  /* metres that it keeps from the foot of a canopy tree */
    float lean;
    range_t scale;
    float steepest; /* as berth_t counts it */
} layer_desc_t;

extern const layer_desc_t LAYERS[];

/* What a plant finds at a spot. Light, wet and steep run from -1 to 1. */
typedef struct {
    v3_t position;
    v3_t anchor; /* the same, from the land's 0: coarse far out, but good enough for noise */
    ground_t ground;
    nearest_way_t way; /* NO_WAY if none is near */
    float light, wet, steep;
    float thick; /* 1 in a thicket, and 0 in an opening of the undergrowth */
} berth_t;

/* The stream from which a berth draws its position, and then all else. */
rng_t berth_rng(uint32_t seed, layer_t layer, int column, int row);
/* At a height of 0. These coordinates count from the world's origin, and those above from the land's 0. */
v3_t berth_position(layer_t layer, int column, int row, rng_t *rng);
/* Fills in the rest of a berth that has its position, anchor and ground. `slope` is the ground's. */
berth_t berth_survey(uint32_t seed, berth_t berth, v3_t slope, const ways_t *ways, layer_t layer);
/* Whether anything takes root there. */
bool berth_is_taken(const berth_t *berth, layer_t layer, rng_t *rng);
