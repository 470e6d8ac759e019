/* Where the footpath goes: along the brook and the river, over them, and out on to the beach. */
#pragma once

#include "building/bridge.h"
#include "land/country/country.h"
#include "places/junctions.h"

enum { COURSE_CORNER_MAX = 1024, COURSE_BRIDGE_MAX = 3 };

typedef struct {
    v3_t corners[COURSE_CORNER_MAX];
    bridge_t bridges[COURSE_BRIDGE_MAX]; /* in the order in which it crosses them */
    int corner_count, bridge_count;
} course_t;

/* It goes on from a lead that has the brook on its right, has the water on its left from the first bridge,
 * and on its right again from the last. */
void course_plan(course_t *course, country_t *country, const terrain_t *terrain, const lead_t *lead);
