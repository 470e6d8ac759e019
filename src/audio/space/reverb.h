/* Echoes: early taps on a diffused copy of the sound, then a feedback delay network after Jot. */
#pragma once

#include "audio/dsp.h"

enum { REVERB_LINES = 8, REVERB_DIFFUSERS = 3, REVERB_TAPS = 20, REVERB_SAMPLES = RATE_MAX };

typedef struct {
    float line_ms[REVERB_LINES], diffuser_ms[REVERB_DIFFUSERS];
    range_t early_ms;
    float early_gain, late_gain;
    float seconds, treble_seconds; /* to fall by 60 dB, at 500 Hz and at 6 kHz */
    float bass_hz;                 /* longer waves pass by unreflected */
    float sway;                    /* of the early echoes' gains, where the reflectors move */
} reverb_desc_t;

extern const reverb_desc_t FOREST_REVERB, STONE_REVERB;

typedef struct {
    int start, length, at; /* in the reverb's samples */
} delay_line_t;

typedef struct {
    const reverb_desc_t *desc;
    float rate, bass;
    rng_t rng;
    delay_line_t diffusers[REVERB_DIFFUSERS], early, lines[REVERB_LINES];
    struct reverb_tap {
        int delay;
        float gain, swayed;
        drift_t sway;
    } taps[REVERB_TAPS];
    float keep[REVERB_LINES], damping[REVERB_LINES], damped[REVERB_LINES];
    float samples[REVERB_SAMPLES];
} reverb_t;

void reverb_init(reverb_t *reverb, const reverb_desc_t *desc, float rate);
/* Adds the echoes of `sound` to both ears. `distant`, which may be NULL, feeds only the tail. */
void reverb_add(reverb_t *reverb, const float sound[BLOCK_FRAMES], const float *distant,
                float ears[][BLOCK_FRAMES]);
