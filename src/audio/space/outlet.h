/* An emitter for a source that comes and goes. It fades with the source's flow, and then costs nothing. */
#pragma once

#include "audio/space/emitter.h"

/* Starts zeroed. */
typedef struct {
    float gain;
    sound_source_t source; /* the last that had any flow */
    emitter_t emitter;
} outlet_t;

/* Whether there is anything to make a sound for. */
static inline bool outlet_is_open(const outlet_t *outlet, const sound_source_t *source) {
    return source->flow > 0 || outlet->gain > FAINTEST_GAIN;
}

/* `sound` is as heard at 1 m, or NULL for silence. */
void outlet_add(outlet_t *outlet, const hearing_t *hearing, const sound_source_t *source, const float *sound,
                bus_t *bus);
