/* What the places have put into the world, as lists. Outside a place, this is all that is known of it. */
#pragma once

#include "building/shelter.h"
#include "creatures/figure.h"
#include "flora/placement/placement.h"
#include "land/boulders.h"
#include "land/water.h"
#include "places/folk.h"
#include "props/props.h"

enum { SCENERY_MAX = 32 }; /* of each kind */

/* Masonry, and the daylight among it. */
typedef struct {
    const masonry_t *masonry;
    const shelter_t *shelter; /* NULL for what has no rooms */
    v3_t centre;              /* in the world, of a sphere that holds every block */
    float radius;
    bool unseen; /* it is the solids of props, which are drawn in its stead */
} building_t;

static inline building_t building_of(const masonry_t *masonry) {
    const box_t extent = masonry_extent(masonry);
    return (building_t){
        .masonry = masonry, .centre = box_centre(extent), .radius = v3_length(box_size(extent)) / 2};
}

/* Plants that a place has set itself, on stone or on rock, apart from those of the chunks. */
typedef struct {
    const plot_t *plot;
    layer_t layer;     /* that they count as: LAYER_CANOPY, LAYER_SHRUB or LAYER_HERB */
    layer_t seen_like; /* they show from as far away as this layer does */
    bool massive;      /* they stop the walker, and dim the light under them */
} planting_t;

/* Where animals of one kind settle. Those of a kind take its homes in turn. */
typedef struct {
    figure_kind_t kind;
    v3_t centre;
    v3_t far_end; /* for a flock, which circles anywhere from the centre to here */
} home_t;

typedef enum {
    AMBIENCE_FALL,
    AMBIENCE_STILL_WATER,
    AMBIENCE_RUNNING_WATER,
    AMBIENCE_RUINS,
    AMBIENCE_STREETS,
    AMBIENCE_BELL
} ambience_kind_t;

/* Something that sounds, or that colours the sound round it. The nearest of each kind is heard. */
typedef struct {
    ambience_kind_t kind;
    area_t area; /* of still water, ruins or streets; a bell hangs at its centre */
    const fall_t *fall;
    const path_t *course; /* of running water */
} ambience_t;

typedef struct {
    building_t buildings[SCENERY_MAX];
    rock_face_t rock_faces[SCENERY_MAX];
    planting_t plantings[SCENERY_MAX];
    water_body_t water_bodies[SCENERY_MAX];
    fall_t falls[SCENERY_MAX];
    home_t homes[SCENERY_MAX];
    ambience_t ambiences[SCENERY_MAX];
    area_t open_areas[SCENERY_MAX]; /* in which a visitor who has left the paths is not astray */
    plant_rules_t plant_rules[SCENERY_MAX];
    landmark_t landmarks[SCENERY_MAX];
    int building_count, rock_face_count, planting_count, water_body_count, fall_count, home_count,
        ambience_count, open_area_count, plant_rule_count, landmark_count;
    ways_t ways;
    v3_t stage;           /* open, level ground on which to show a plant alone */
    const props_t *props; /* or NULL */
    const folk_t *folk;   /* who live among them; likewise */
    rocks_t *boulders;
    currents_t *currents; /* the tiles of every body of water */
} scenery_t;
