/* Motion that starts gently, holds its speed, slows and rests, over and over. */
#pragma once

#include "core/scalar.h"

typedef struct {
    float speed;    /* as a share of the fastest */
    float progress; /* the share of this run that is done, which is the integral of that */
    double runs;    /* the whole ones before it */
} stint_t;

static inline float area_under_easing(float share, float easing) {
    const float t = saturate(share / easing);
    return easing * t * t * t * (1 - t / 2) + maxf(share - easing, 0);
}

/* After so many periods. `easing` is the share of one in which it gains speed, and again loses it, and
 * `running` that from the start to the stop. */
static inline stint_t stint_at(double periods, float easing, float running) {
    const float share = (float)(periods - floor(periods)), slowing = share - (running - easing);
    return (stint_t){smoothstep(0, easing, share) - smoothstep(0, easing, slowing),
                     (area_under_easing(share, easing) - area_under_easing(slowing, easing)) /
                         (running - easing),
                     floor(periods)};
}
