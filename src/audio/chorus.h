/* The crickets and frogs that are too far off to be placed one by one. Each is still a singer of its own,
 * with its own pitch, pace and distance, and they are heard from four sides. */
#pragma once

#include "audio/space/emitter.h"
#include "audio/voices/singer.h"

enum { CHORISTERS = 6 }; /* on each side */

typedef struct {
    const voice_t *voice; /* NULL while it rests */
    float wait;           /* seconds */
    float tune, level;
    float gain; /* where the last block ended */
    drift_t gusts;
    singer_t singer;
} chorister_t;

/* Starts zeroed. */
typedef struct {
    uint32_t cast; /* seeds who they are */
    chorister_t members[SOUND_QUARTERS][CHORISTERS];
    emitter_t emitters[SOUND_QUARTERS];
} chorus_t;

void chorus_add(chorus_t *chorus, const hearing_t *hearing, rng_t *rng, bus_t *bus);
