/* Directions as angles: the inverse of v3_heading(). These call libm, so no generator may use them. */
#pragma once

#include "core/vec.h"

static inline float heading_of(v3_t direction) {
    return atan2f(direction.x, -direction.z);
}

static inline float elevation_of(v3_t unit) {
    return asinf(clampf(unit.y, -1, 1));
}

/* The shorter way round from a heading to a direction, right positive. */
static inline float turn_to(float heading, v3_t direction) {
    return remainderf(heading_of(direction) - heading, TAU);
}

/* A view stops short of straight up and down, where it would have no right hand. */
static inline void turn_view(float *heading, float *pitch, float yaw, float rise) {
    const float limit = 89.0f * DEGREES;
    *heading = remainderf(*heading + yaw, TAU);
    *pitch = clampf(*pitch + rise, -limit, limit);
}
