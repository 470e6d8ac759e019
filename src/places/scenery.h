/* What the places have put into the world, as lists. Outside a place, this is all that is known of it. */
#pragma once

#include "building/shelter.h"
#include "flora/plant.h"
#include "land/boulders.h"
#include "land/water.h"

enum { SCENERY_MAX = 32 }; /* of each kind */

/* Masonry, and the daylight among it. */
typedef struct {
    const masonry_t *masonry;
    const shelter_t *shelter;
    v3_t centre; /* in the world, of a sphere that holds every block */
    float radius;
} building_t;

/* Plants that a place has set itself, on stone or on rock, apart from those of the chunks. */
typedef struct {
    const plot_t *plot;
    layer_t layer;     /* that they count as: LAYER_CANOPY, LAYER_SHRUB or LAYER_HERB */
    layer_t seen_like; /* they show from as far away as this layer does */
    bool massive;      /* they stop the walker, and dim the light under them */
} planting_t;

/* Somewhere on a path to stand, and the way to look from there. */
typedef struct {
    const char *name;
    int path;       /* its index */
    float share;    /* of the path's length */
    v3_t direction; /* a unit vector */
} named_view_t;

typedef struct {
    building_t buildings[SCENERY_MAX];
    rock_face_t rock_faces[SCENERY_MAX];
    planting_t plantings[SCENERY_MAX];
    water_body_t water_bodies[SCENERY_MAX];
    fall_t falls[SCENERY_MAX];
    const path_t *paths[SCENERY_MAX];
    named_view_t views[SCENERY_MAX];
    int building_count, rock_face_count, planting_count, water_body_count, fall_count, path_count, view_count;
    rocks_t *boulders;
    currents_t *currents; /* the tiles of every body of water */
} scenery_t;
