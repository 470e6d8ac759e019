/* Where the paths of other places join the valley's trail, and how they get clear of what the valley holds.
 */
#pragma once

#include "core/vec.h"

enum { LEAD_CORNER_MAX = 24 };

/* The first corners of a path, from the trail outward. Their heights mean nothing. */
typedef struct {
    v3_t corners[LEAD_CORNER_MAX];
    int count;
} lead_t;

typedef struct {
    box_t kept;      /* level: the land that links point into, whose ground must stay where it is */
    v3_t temple;     /* on the ground, at its middle */
    lead_t upward;   /* from the trail's end, round the pool and up the slope beside the falls */
    int stair_foot;  /* the corner from which that is too steep for anything but a stair */
    lead_t downward; /* from the trailhead to the rim, with the brook on its right */
} junctions_t;

/* The valley answers this. */
junctions_t junctions_of(uint32_t seed);
