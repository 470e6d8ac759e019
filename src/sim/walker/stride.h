/* The gait's feet: when each lifts, how it swings and where it falls. */
#pragma once

#include "core/easing.h"
#include "sim/walker/gait.h"

/* What one step knows. */
typedef struct {
    underfoot_t near;
    v3_t centre; /* under the hips */
    v3_t velocity;
    float speed, running, seconds;
    float rate; /* steps a second */
    float duty; /* the share of a cycle that a foot is down */
} pace_t;

static inline float side_of(int foot) {
    return foot ? 1.0f : -1.0f;
}

/* For structs of floats alone. */
void blend_floats(void *into, const void *towards, size_t bytes, float share);
/* The highest that a hip can be, over that place, with its leg reaching the ankle. */
float hip_ceiling(v3_t hip, v3_t ankle);

void stride_stand(gait_t *gait, const pace_t *pace);
/* Runs the clock and moves the boots. Returns as gait_step() does. */
int stride_step(gait_t *gait, const pace_t *pace, const walker_t *walker, v3_t moved);
