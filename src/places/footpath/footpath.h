/* The footpath: from the trailhead down the brook and the river, by old bridges, to the beach. */
#pragma once

#include "places/footpath/course.h"
#include "places/stonework.h"
#include "places/tread.h"

typedef struct {
    country_t *country;
    course_t course;
    tread_t tread;
    range_t spans[COURSE_BRIDGE_MAX]; /* along the path, of each bridge */
    stonework_t bridges;
    named_view_t view; /* of the rapids */
    int index;         /* among the scenery's paths */
} footpath_t;

extern const place_t FOOTPATH;

/* 1 where the water is on the right of someone walking to the sea, and -1 where it is on their left. */
float footpath_hand(const footpath_t *footpath, float along);
/* The best view of rapids from the path, but for the index of that. */
named_view_t footpath_find_rapids(const footpath_t *footpath);
/* Strews boulders in the river and along its banks, most of all where it runs fast. */
void footpath_strew_rocks(const footpath_t *footpath, rocks_t *rocks);
/* Keeps plants off the bridges, and opens the way's side to the water. */
plant_rules_t footpath_plant_rules(const footpath_t *footpath);
