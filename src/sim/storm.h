/* Lightning and the thunder that follows it, as one function of time. */
#pragma once

#include "core/vec.h"

typedef struct {
    float flash;      /* 0 to 1 */
    float bearing;    /* of the stroke, in radians */
    uint32_t thunder; /* for a moment after a stroke's sound has arrived, a number of its own; otherwise 0 */
} storm_t;

/* A stroke has at most three flashes, and the next comes 17 s or more after it. So no second has more than
 * three, even in a world that is sped up. */
storm_t storm_at(uint32_t seed, double seconds, float rain);
