/* Far thunder: peals that arrive one after another from the bends of a stroke, ever duller. */
#pragma once

#include "audio/space/emitter.h"
#include "audio/voices/texture.h"

/* Starts zeroed. */
typedef struct {
    float left, length; /* seconds of this roll */
    uint32_t heard;     /* the message's last number for it */
    float bearing, gain;
    float peal, drive; /* the second follows the first */
    sound_texture_t texture;
    emitter_t emitter;
} thunder_t;

void thunder_strike(thunder_t *thunder, rng_t *rng);
/* It strikes when the message says that the sound of a stroke has arrived. */
void thunder_add(thunder_t *thunder, const hearing_t *hearing, rng_t *rng, bus_t *bus);
