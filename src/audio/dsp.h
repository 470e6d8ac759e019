/* The parts that voices are made of. Sound is made in blocks: controls move once a block, and gains ramp
 * across it. `rate` is in samples a second, and nothing sounds different at another rate. */
#pragma once

#include "core/lanes.h"
#include "core/scalar.h"

#include <stdbool.h>

enum { BLOCK_FRAMES = 128, EAR_LEFT = 0, EAR_RIGHT = 1, EAR_COUNT = 2, RATE_MIN = 16000, RATE_MAX = 96000 };

/* Levels in the tables are sound pressure at 1 m. This many decibels at the ear have an RMS of 1. */
#define FULL_SCALE_DECIBELS 88.0f
#define NEPERS_PER_DECIBEL 0.11512925f
#define FAINTEST_GAIN 1e-3f /* under which a source is not worth making */
/* Added inside feedback loops, so that silence stays out of the slow denormal range. */
#define DENORMAL_GUARD 1e-15f
/* For a function that runs seldom, in a file that is compiled for speed: it stays small. */
#define SELDOM __attribute__((cold, noinline))

typedef struct {
    float frames[BLOCK_FRAMES][EAR_COUNT];
} sound_block_t;

/* What one block's sounds add up in. */
typedef struct {
    float ears[EAR_COUNT][BLOCK_FRAMES];
    float scattered[BLOCK_FRAMES]; /* on its way round the trees */
    float distant[BLOCK_FRAMES];   /* from deep among them: it has the long tail */
} bus_t;

static inline float block_seconds(float rate) {
    return (float)BLOCK_FRAMES / rate;
}
static inline float from_decibels(float decibels) {
    return exponential(decibels * NEPERS_PER_DECIBEL);
}
static inline float from_pressure(float decibels) {
    return from_decibels(decibels - FULL_SCALE_DECIBELS);
}
static inline float range_at(range_t range, float share) {
    return mixf(range.min, range.max, share);
}
/* By equal ratios, as pitch and distance are heard. */
static inline float range_ratio_at(range_t range, float share) {
    return range.min * exponential(share * logf(range.max / range.min));
}

/* The share of the way to its target that a one-pole lag covers in `seconds`. */
static inline float lag_share(float seconds, float time_constant) {
    return 1.0f - exponential(-seconds / time_constant);
}
/* The same for one sample of a low-pass filter. */
static inline float low_pass_share(float hz, float rate) {
    return 1.0f - exponential(-TAU * hz / rate);
}

/* 1 well under half the rate, and 0 where a partial would fold back. */
static inline float nyquist_fade(float hz, float rate) {
    return smoothstep(0.49f, 0.44f, hz / rate);
}

/* The gain of white noise that gives it the same density at every rate. */
static inline float white_gain(float rate) {
    return sqrtf(rate / 48000);
}

/* A smooth random walk between -1 and 1, with no period. Starts zeroed. */
typedef struct {
    float from, to, phase, speed;
} drift_t;

/* Sets off for a new value. It is rare, so it is kept out of line. */
void drift_turn(drift_t *drift, rng_t *rng);

/* `turns` is the mean number of changes of direction in this step, under 1. */
static inline float drift_next(drift_t *drift, rng_t *rng, float turns) {
    drift->phase += turns * drift->speed;
    if (drift->phase >= 1 || drift->speed == 0) drift_turn(drift, rng);
    const float phase = drift->phase;
    return mixf(drift->from, drift->to, phase * phase * (3 - 2 * phase));
}

/* A one-pole low-pass filter over a block, unrolled so that four outputs follow from four. `in` and `out`
 * both have the end of the previous block in front of them. */
void low_pass(float *out, const float *in, float share);

/* How many of something happen in a step, when `mean` are expected and each is independent. */
int poisson_count(rng_t *rng, float mean);

/* Adds a tone whose harmonics have these `count` levels, and a gain that ramps from `start` to `end`. `step`
 * is its turns in a sample, and `turns` is the phase of a cosine, which it moves on. */
void tone_add(float to[BLOCK_FRAMES], float *turns, float step, const float *levels, int count, float start,
              float end);

/* Adds white noise, with such a gain. */
void noise_add(float to[BLOCK_FRAMES], rng_t *rng, float start, float end);

/* Adds `from` to `to`, with a gain that ramps across the block from `start` to `end`. */
void ramp_add(float to[BLOCK_FRAMES], const float from[BLOCK_FRAMES], float start, float end);
