/* Things that strike the leaves and litter within reach, one at a time: raindrops, drips, seeds and small
 * feet. Each leaf rings in its own way, and some lie under a drip that comes again and again. */
#pragma once

#include "audio/dsp.h"

enum { PATTER_DRIPS = 2 };

typedef struct {
    range_t rate;    /* of blows a second; it follows the drive */
    range_t hz;      /* of the leaves' lowest resonances */
    float decibels;  /* of the hardest blow */
    float spread;    /* decibels down to the faintest; twice as many are 6 dB fainter */
    float splash_ms; /* for which the hardest throws droplets */
    float bounce;    /* the chance that another blow follows at once, on a leaf below */
    float drips;     /* a second, from each place that drips, at the full drive */
} patter_desc_t;

/* Starts zeroed. */
typedef struct {
    lanes_t back1, back2, gain; /* of the struck leaf's four resonances */
    lanes_t rung[2];
    float blow, splash;         /* the noise that drives them */
    float splash_keep;          /* in four samples */
    float force;                /* of the last blow, in decibels */
    float left, bounce;         /* seconds for which it sounds, and until the next leaf if there is one */
    uint32_t leaves;            /* seeds them */
    float filled[PATTER_DRIPS]; /* a drip falls at 1 */
    drift_t gusts;
} patter_t;

/* Adds a block to `out`. Returns false if it was silent. */
bool patter_add(patter_t *patter, const patter_desc_t *desc, float drive, float gain, float rate, rng_t *rng,
                float out[BLOCK_FRAMES]);
