/* A barrel organ. Its crank both turns the barrel and works the bellows, so the music keeps time with the
 * hand. */
#pragma once

#include "audio/hearing.h"
#include "audio/town/waltz.h"

enum { ORGAN_RANKS = 8, ORGAN_TICKS_A_TURN = 8, ORGAN_TUNES = 4 };

/* Starts zeroed. */
typedef struct {
    waltz_t waltz;
    uint32_t seed; /* of that; 0 for none yet */
    double ticks;  /* round the barrel, which holds several waltzes */
    double told;   /* the same, by the last message */
    float wind;    /* in the bellows, from 0 to 1 */
    float hiss, hissed;
    drift_t flutter;
    struct organ_pipe {
        int note;
        float turns, speech, gain; /* the second rises from 0 to 1 as it begins to sound */
    } pipes[ORGAN_RANKS];
} organ_t;

/* Adds a block to `out`. Returns false if it was silent. */
bool organ_add(organ_t *organ, const sound_work_t *crank, float rate, rng_t *rng, float out[BLOCK_FRAMES]);
