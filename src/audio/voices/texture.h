/* The model for wind, water, rain, feet and far crowds of insects: four bands of noise, and showers of
 * drops. One control, `drive`, moves a texture from its calmest, at 0, to its wildest, at 1. */
#pragma once

#include "audio/dsp.h"

enum { TEXTURE_SHOWERS = 3, TEXTURE_DROP_MAX = 40 };

/* A random rise and fall. */
typedef struct {
    float hz, decibels;
} sway_t;

/* Ranges follow the drive. A band without `q` is unused. */
typedef struct {
    range_t hz;
    float q;
    range_t decibels;
    sway_t swell, flutter;
    range_t grain_rate; /* a second, such as leaves make; none for smooth noise */
    float grain_ms;
} hiss_desc_t;

/* Each drop is a damped sine: a bubble if it rings long and rises, a tap or a snap if it is short. */
typedef struct {
    range_t rate; /* a second; it follows the drive */
    range_t hz;
    float cycles;   /* in one time constant of the decay */
    float rise;     /* of the pitch in that time, as a share */
    float noise;    /* round the pitch, against the sine */
    float decibels; /* of the loudest */
    float spread;   /* decibels down to the faintest; most are faint */
    float surge;    /* how much they come in clumps: 0 to about 2 */
    float lulls;    /* how far those clumps die away and come back, over seconds: 0 to about 2 */
} shower_desc_t;

/* Many grains and drops at once, which die away: a bough shakes, a leaf tips its water, a crest slaps. */
typedef struct {
    range_t rate; /* a second; it follows the drive */
    range_t ms;   /* time constant of the decay; the larger last longer */
    float gain;   /* that the largest adds; most are small */
    float tint;   /* how far each keeps to some of the bands: 0 to 0.6 */
} flurry_desc_t;

typedef struct {
    hiss_desc_t bands[LANES];
    shower_desc_t showers[TEXTURE_SHOWERS];
    flurry_desc_t flurries;
} texture_desc_t;

typedef struct {
    float turns, step, bend; /* phase, and its first and second change in a sample */
    float level, decay;      /* the second is of its logarithm, in a sample */
    float noise, haste,
        shake;      /* its reach, the share of the way that it goes in four samples, and its value */
    int wait, left; /* samples until it starts, and for which it then sounds */
} drop_t;

/* Starts zeroed. */
typedef struct {
    lanes_t past[3][2]; /* the last two samples of the noise, and of each of two filters in a row */
    lanes_t grain, gain;
    lanes_t flurry, stirred; /* the gain that it adds to each band, which follows the second */
    lanes_t settling;        /* the share of that which a block takes away */
    drift_t swells[LANES], flutters[LANES], surges[TEXTURE_SHOWERS], gurgles[TEXTURE_SHOWERS],
        lulls[TEXTURE_SHOWERS];
    float due[TEXTURE_SHOWERS], interval[TEXTURE_SHOWERS];
    drop_t drops[TEXTURE_DROP_MAX];
    int drop_count;
} sound_texture_t;

typedef struct {
    float drive;
    float gain; /* at 0 the texture dies away, and then costs nothing */
    float tune; /* multiplies every pitch */
} texture_play_t;

/* Adds a block to `out`. Returns false if it was silent. */
bool texture_add(sound_texture_t *texture, const texture_desc_t *desc, texture_play_t play, float rate,
                 rng_t *rng, float out[BLOCK_FRAMES]);
/* Starts one drop in the next block. */
void texture_drop(sound_texture_t *texture, const shower_desc_t *desc, texture_play_t play, float rate,
                  rng_t *rng);
