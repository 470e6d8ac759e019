/* The broadest shape of the land: where the sea and the ranges lie. Round the origin every seed has the sea
 * to the south, with an island in it, and a range to the north. */
#pragma once

#include "core/spot.h"

#define HOME_MIDDLE ((spot_t){128, 256})
#define HOME_COAST_Z 1640.0f

typedef struct {
    float inland;    /* about the metres from the coast; negative at sea */
    float mountains; /* 0 in the lowlands, and 1 along the crest of a range */
    float level;     /* that a river would have here */
    float from_home; /* metres */
} uplift_t;

uplift_t uplift_at(uint32_t seed, spot_t spot);
/* The middle of the island that lies off the home coast. */
spot_t uplift_island(uint32_t seed);
