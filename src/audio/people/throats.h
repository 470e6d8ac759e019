/* Four human voices, one in each lane: a glottal pulse through five formants in a row, after Klatt, and
 * beside them the hiss of a consonant. */
#pragma once

#include "audio/dsp.h"

enum { THROAT_FORMANTS = 5 };

typedef enum {
    THROAT_FORMANT, /* hertz, for each */
    THROAT_HISS_HZ = THROAT_FORMANTS,
    THROAT_PITCH,
    THROAT_VOICE, /* this and the next two are gains */
    THROAT_BREATH,
    THROAT_HISS,
    THROAT_CONTROLS
} throat_control_t;

/* Starts zeroed. */
typedef struct {
    lanes_t aims[THROAT_CONTROLS]; /* its owner sets these, and the controls glide to them */
    lanes_t controls[THROAT_CONTROLS];
    lanes_t turns, pulse;
    lanes_t rung[THROAT_FORMANTS + 1][2];
} throats_t;

/* Makes a block of each. */
void throats_render(throats_t *throats, float rate, rng_t *rng, float out[LANES][BLOCK_FRAMES]);
