/* Struck metal, as a sum of modes that each die away at their own pace. */
#pragma once

#include "audio/dsp.h"

enum { METAL_MODES = 28 };

typedef struct {
    float decibels; /* of a mode at its loudest */
    float unlike;   /* decibels by which a mode differs from blow to blow */
    float clash;    /* the noise of the blow, in decibels against that */
    float clash_ms;
    struct metal_mode {
        int16_t hz, decibels, ms; /* the last is the time constant of its decay */
    } modes[METAL_MODES];
} metal_desc_t;

extern const metal_desc_t ANVIL, BELL;

/* Starts zeroed. */
typedef struct {
    float levels[METAL_MODES], turns[METAL_MODES];
    float clash;
    float tune; /* multiplies every pitch */
    bool ringing;
} metal_t;

void metal_strike(metal_t *metal, const metal_desc_t *desc, float force, float tune, rng_t *rng);
/* Adds a block to `out`. Returns false if it was silent. */
bool metal_add(metal_t *metal, const metal_desc_t *desc, float rate, rng_t *rng, float out[BLOCK_FRAMES]);
