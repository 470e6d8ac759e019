/* The waves of the shore, for both C and GLSL. A crest follows the time that it takes to reach the waterline,
 * so it turns to the beach. It grows by Green's law, breaks, rolls in as a bore, and runs up as swash.
 *
 * Waves are numbered, and a count of them with a fraction is called `turns`. Places are wrapped to
 * COAST_PERIOD. */
#pragma once

#include "shared.h"
#include "shore.h"

#define SURF_SECONDS 9.0f /* from one wave to the next */
#define SURF_SET 7.0f     /* waves from one high one to the next */
#define SURF_CYCLE 448.0f /* waves, after which they come again */
/* The height of a wave as it breaks, over the depth there (McCowan 1894). */
#define BREAKING_SHARE 0.78f
/* The share of a period by which a wave's face comes before its crest. */
#define SURF_LEAD 0.3f
/* The share of it for which the swash runs up, and then drains. */
#define SWASH_RISE 0.34f
#define SWASH_FALL 0.62f
/* Metres by which the swash is drawn over the sand, to keep the two apart. */
#define SWASH_LIFT 0.012f

/* The periods that a wave takes from so far out, at the speed that the depth allows; and the inverse. */
SHARED_FUNCTION float surf_travel(float offing) {
    return (powf(offing + 2.0f, 2.0f / 3.0f) - 1.5874f) * (1.15f / SURF_SECONDS);
}
SHARED_FUNCTION float surf_offing(float travel) {
    float root = maxf(travel, 0.0f) * (SURF_SECONDS / 1.15f) + 1.5874f;
    return maxf(root * sqrtf(root) - 2.0f, 0.0f);
}

/* The turns at the waterline. No crest arrives all along a beach at once. */
SHARED_FUNCTION float surf_arrival(float x, float z, float clock) {
    return clock + 0.62f * coast_wave(x, z, 5.0f, 3.0f, 0.0f) +
           0.17f * coast_wave(x, z, -13.0f, 17.0f, clock * (9.0f / SURF_CYCLE)) +
           0.04f * coast_wave(x, z, 61.0f, 43.0f, clock * (-50.0f / SURF_CYCLE)) +
           0.011f * coast_wave(x, z, -170.0f, 211.0f, clock * (170.0f / SURF_CYCLE));
}

/* The height of one wave before it feels the bottom, against that of the usual one. It has peaks of its own
 * along its crest, where it breaks first. */
SHARED_FUNCTION float surf_size(float x, float z, float wave) {
    return 1.0f + 0.26f * coast_wave(x, z, 2.0f, -1.0f, wave / SURF_SET) +
           0.2f * coast_wave(x, z, 43.0f, 19.0f, wave * (171.0f / SURF_CYCLE)) +
           0.2f * coast_wave(x, z, -83.0f, 67.0f, wave * (277.0f / SURF_CYCLE)) +
           0.1f * coast_wave(x, z, 211.0f, 113.0f, wave * (103.0f / SURF_CYCLE));
}

/* The share of the surf that a place has. At sea the swell takes over, and a river's mouth is calm. */
SHARED_FUNCTION float sea_exposure(float fresh) {
    return 1.0f - 0.96f * ramp(0.2f, 0.8f, fresh);
}
SHARED_FUNCTION float surf_share(float offing, float fresh) {
    return ramp(420.0f, 130.0f, offing) * sea_exposure(fresh);
}

/* What a wave of this height at sea would grow to, as a share of a depth. */
SHARED_FUNCTION float surf_strain(float height, float depth) {
    depth = maxf(depth, 0.02f);
    return height * sqrtf(sqrtf(4.0f / maxf(depth, 0.5f))) / depth;
}

SHARED_FUNCTION float surf_broken(float strain) {
    return ramp(BREAKING_SHARE - 0.03f, BREAKING_SHARE + 0.14f, strain);
}

SHARED_STRUCT(Breaker) {
    highp float rise;   /* metres over the trough */
    highp float height; /* the same at its crest */
    highp float strain; /* likewise */
};

/* `since` is the periods since the crest passed, from -SURF_LEAD on. */
SHARED_FUNCTION Breaker surf_breaker(float travel, float since, float height) {
    float depth = shore_depth(surf_offing(travel - since));
    Breaker wave;
    wave.strain = surf_strain(height, depth);
    float spent = mixf(BREAKING_SHARE + 0.06f, 0.4f, ramp(0.85f, 1.9f, wave.strain));
    wave.height = minf(wave.strain * maxf(depth, 0.02f), spent * depth + 0.09f * height);
    float steep = ramp(0.15f, BREAKING_SHARE, wave.strain);
    float face = saturate(1.0f + since / mixf(SURF_LEAD, 0.05f, steep)),
          toe = saturate(1.0f + since / SURF_LEAD);
    float back = saturate(1.0f - since / (1.0f - SURF_LEAD));
    float front = mixf(ramp(0.0f, 1.0f, face), square(square(toe)), 0.22f * steep);
    wave.rise =
        wave.height *
        (since < 0.0f ? front : mixf(ramp(0.0f, 1.0f, back), square(square(square(back))), 0.75f * steep));
    return wave;
}

/* Metres by which the troughs lie under the still level. */
SHARED_FUNCTION float surf_trough(float offing, float usual) {
    return 0.3f * minf(usual, 0.55f * shore_depth(offing));
}

/* White water tumbles in heaps. It is about 0, and within 1 of it. */
SHARED_FUNCTION float surf_tumble(float x, float z, float clock) {
    float first = coast_wave(x, z, 1171.0f, 760.0f, 5.0f * clock),
          second = coast_wave(x, z, -930.0f, 1423.0f, -7.0f * clock + 0.2f * first);
    return 0.4f * first + 0.35f * second +
           0.25f * coast_wave(x, z, 2510.0f, -1307.0f, 11.0f * clock + 0.3f * second);
}

/* The metres inshore that a wave of this height runs up to. Its edge has tongues. */
SHARED_FUNCTION float swash_reach(float x, float z, float wave, float height) {
    float broad = coast_wave(x, z, 283.0f, 197.0f, wave * (191.0f / SURF_CYCLE)),
          narrow = coast_wave(x, z, -613.0f, 787.0f, wave * (157.0f / SURF_CYCLE) + 0.2f * broad);
    float tongues = 0.9f + 0.1f * broad + 0.075f * fabsf(narrow);
    return minf(9.5f * sqrtf(height) * ramp(0.0f, 0.5f, height), 0.8f * SWASH_REACH) * tongues;
}

/* Where its edge is, so many periods after it reached the waterline. It moves as if it were thrown. */
SHARED_FUNCTION float swash_edge(float reach, float since) {
    return reach * (1.0f - square((since - SWASH_RISE) / (since < SWASH_RISE ? SWASH_RISE : SWASH_FALL)));
}

/* The depth of its sheet. It comes in thick, and drains thin. */
SHARED_FUNCTION float swash_depth(float inshore, float edge, float since) {
    float behind = maxf(edge - inshore, 0.0f);
    return (0.03f * sqrtf(minf(behind, 1.5f)) + 0.014f * behind) * ramp(1.0f, 0.12f, since) *
           ramp(-6.0f, 0.0f, inshore);
}

/* The height of the sea without its swell and wind waves, over ground of some height. `usual` is the height
 * of the usual wave there. Where the sand is bare, it is the ground's own. */
SHARED_FUNCTION float surf_level(float x, float z, float clock, float inshore, float ground, float usual) {
    float offing = maxf(-inshore, 0.0f), travel = surf_travel(offing);
    float arrival = surf_arrival(x, z, clock), turns = arrival + travel, wave = floorf(turns + SURF_LEAD);
    Breaker breaker = surf_breaker(travel, turns - wave, usual * surf_size(x, z, wave));
    float heaps =
        0.2f * surf_broken(breaker.strain) * ramp(0.2f, 0.0f, turns - wave) * surf_tumble(x, z, clock);
    float level = breaker.rise * (1.0f + heaps) - surf_trough(offing, usual);

    float last = floorf(arrival), since = arrival - last;
    float edge = swash_edge(swash_reach(x, z, last, usual * surf_size(x, z, last)), since);
    return maxf(level, ground + swash_depth(inshore, edge, since) * ramp(-0.6f, -0.3f, ground));
}
