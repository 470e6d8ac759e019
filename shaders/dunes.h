/* The shape of the dunes, for both C and GLSL. A place is given by its metres `along` the wind and `across`
 * it, in a frame that the dunes carry downwind with them. The shape repeats with COAST_PERIOD. */
#pragma once

#include "shore.h"

#define DUNE_HEIGHT 12.0f /* of the very highest */
#define SLIP_SLOPE 0.65f  /* the tangent of 33 degrees */
/* The metres of height over which a brink is smoothed, for each metre between the samples of the ground. */
#define BRINK_ROUNDING 0.7f
/* In the map of shores, sand with no dunes on it has this much where they have 1 more. */
#define STILL_SAND 0.02f
/* Metres that they move for each second of the clock. */
#define DUNE_SPEED 0.012

SHARED_STRUCT(Dune) {
    highp float height;
    highp float past_brink; /* metres down the slip face, and negative on the windward side */
};

/* One family of ridges, of which `count` fit into the period. Each has a long back, which is cut off by a
 * slip face. `rounding` is the metres over which the brink is smoothed. */
SHARED_FUNCTION Dune dune_ridges(float along, float across, float count, float tallest, float rounding) {
    float seed = count / 7.3f, spacing = COAST_PERIOD / count;
    float slow = floorf(0.21f * count), middling = floorf(0.53f * count), quick = floorf(1.23f * count);
    /* Each sine is followed by its cosine, for the slope of the whole. */
    float bends = 0.42f * coast_wave(along, across, 7.0f, slow, seed) +
                  0.19f * coast_wave(along, across, -13.0f, middling, 2.0f * seed) +
                  0.045f * coast_wave(along, across, 23.0f, quick, 3.0f * seed);
    float first = 0.42f * TAU * coast_wave(along, across, 7.0f, slow, seed + 0.25f),
          second = 0.19f * TAU * coast_wave(along, across, -13.0f, middling, 2.0f * seed + 0.25f),
          third = 0.045f * TAU * coast_wave(along, across, 23.0f, quick, 3.0f * seed + 0.25f);
    float metres = COAST_PERIOD / sqrtf(square(count + 7.0f * first - 13.0f * second + 23.0f * third) +
                                        square(slow * first + middling * second + quick * third));
    float turns = along / spacing + bends, share = turns - floorf(turns);

    float size = 0.72f + 0.17f * coast_wave(along, across, 19.0f, -middling, 5.0f * seed) +
                 0.11f * coast_wave(along, across, slow, 11.0f, 7.0f * seed) -
                 0.36f * square(coast_wave(along, across, 13.0f, 37.0f, 0.3f * bends));
    float back = tallest * size * mixf(ramp(0.0f, 1.0f, share), share, 0.7f);
    /* Its foot spreads into an apron. */
    float from_foot = metres * (1.0f - share), face = SLIP_SLOPE * (sqrtf(square(from_foot) + 9.0f) - 3.0f);
    float blend = maxf(rounding - fabsf(back - face), 0.0f);
    Dune dune;
    dune.height = minf(back, face) - square(blend) / (4.0f * rounding);
    dune.past_brink = (back - face) / SLIP_SLOPE;
    return dune;
}

/* `share` is 1 in the heart of a field of dunes, and 0 at its edge. Small dunes run up the backs of the
 * large. */
SHARED_FUNCTION Dune dune_at(float along, float across, float share, float rounding) {
    Dune large = dune_ridges(along, across, 79.0f, DUNE_HEIGHT * share, rounding),
         small = dune_ridges(along, across, 181.0f, 0.17f * DUNE_HEIGHT * share, rounding);
    float carried = ramp(0.0f, -22.0f, large.past_brink) * ramp(5.0f, 0.0f, large.height) *
                    ramp(0.0f, 1.0f, large.height);
    large.height = (large.height + carried * small.height) * ramp(0.0f, 0.05f, share);
    return large;
}
