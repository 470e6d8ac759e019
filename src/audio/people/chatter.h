/* People's voices: the nearest one by one, and the rest as a murmur of up to four voices from each quarter.
 */
#pragma once

#include "audio/people/speech.h"
#include "audio/space/outlet.h"

typedef struct {
    throats_t throats;
    speech_t speeches[LANES];
} quartet_t;

/* Starts zeroed. */
typedef struct {
    quartet_t talkers, murmurs[SOUND_QUARTERS];
    uint32_t speakers[SOUND_TALKERS]; /* the individual whose phrase each talker is saying */
    float crowds[SOUND_QUARTERS];     /* the gain by which four voices stand for more */
    outlet_t talker_outlets[SOUND_TALKERS], murmur_outlets[SOUND_QUARTERS];
} chatter_t;

void chatter_add(chatter_t *chatter, const hearing_t *hearing, rng_t *rng, bus_t *bus);
