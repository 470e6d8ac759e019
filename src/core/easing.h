/* Ways of closing the gap between a value and its target. Rates are per second. */
#pragma once

#include "core/scalar.h"

/* The share of a gap that exponential damping closes. It is the same at any frame rate. */
static inline float damping(float rate, float seconds) {
    return 1 - exponential(-rate * seconds);
}

static inline float damp(float from, float to, float rate, float seconds) {
    return mixf(to, from, exponential(-rate * seconds));
}

/* Damping to the first order, which is cheaper, and enough for short steps of a fixed length. */
static inline void ease_to(float *value, float target, float rate, float seconds) {
    *value += (target - *value) * minf(rate * seconds, 1);
}

/* A critically damped spring that responds in about `lag` seconds. Returns how far to move. */
static inline float spring_step(float *velocity, float gap, float lag, float seconds) {
    *velocity += (gap / lag - 2 * *velocity) / lag * seconds;
    return *velocity * seconds;
}
