/* What the rivers round a spot make of it: the floor of its valley, and the water that is nearest. */
#pragma once

#include "land/country/drainage.h"

typedef struct {
    float floor;      /* the level of the rivers round about, which on one is its own */
    v3_t floor_slope; /* between rivers, as the rise in x and in z */
    float distance;   /* from them, rounded off where two are equally near */
    v3_t uphill;      /* away from them: a unit vector beside one, and shorter towards a ridge */
    /* Of the nearest. */
    float outside; /* metres beyond the edge of its bed */
    float half_width;
    float grade;     /* metres that its surface falls in each metre */
    v3_t downstream; /* unit, or 0 on a lake */
} riverside_t;

/* Where a spot is in the plane of the drainage, in which its winding rivers are straight. */
spot_t rivers_unbend(uint32_t seed, spot_t spot);
/* The inverse, which costs twenty times as much or more. */
spot_t rivers_bend(uint32_t seed, spot_t straight);
riverside_t rivers_at(drainage_t *drainage, spot_t spot, uplift_t uplift);
