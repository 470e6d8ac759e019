/* The shape of the land, for those who plan on it or build into it. land.c also answers site_ground() and
 * site_water(). */
#pragma once

#include "places/valley/site.h"

#define TRAILHEAD_Z 428.0f

/* The height of the valley's floor, without its bumps. */
float land_floor(float z);
/* Before water and feet have shaped it, and without the cliff. */
float land_unshaped(const site_t *site, float x, float z);
/* With the beds of the water, but no trail. */
float land_carved(const site_t *site, float x, float z);

/* A place by the cliff, in metres: to the right of the fall, and into the rock from a line that curves round
 * the pool. */
typedef struct {
    float across, behind;
} cliff_place_t;

cliff_place_t land_cliff_place(const site_t *site, float x, float z);
v3_t land_cliff_point(const site_t *site, cliff_place_t place, float y);
/* From where to where, in `behind`, the ground climbs the cliff. The rock face is a mesh in front of that. */
range_t land_cliff_ramp(float across);

/* The rock face hides the ramp out to the first, and has sunk into it by the second. */
#define CLIFF_SHEER 27.0f
#define CLIFF_HALF_WIDTH 40.0f
/* The ledge behind the fall lies between these, in `behind`, and runs this far to either side. */
#define LEDGE_FRONT 0.9f
#define LEDGE_BACK 2.7f
#define LEDGE_HALF_LENGTH 12.0f
#define LIP_HALF_WIDTH 5.4f
