#include "audio/space/pinna.h"

/* The first notch of the ear rises with the source (Hebrank and Wright 1974). */
#define NOTCH_HZ ((range_t){6000, 11000})
#define NOTCH_ECHO 0.5f
/* A sound seems to come from ahead if this band is strong, and from behind if it is weak (Blauert 1969). */
#define FRONT_HZ 4000.0f
#define FRONT_ECHO 0.36f

/* An echo that is half a cycle of `hz` late. One that falls between two samples is shared between them. */
static void add_echo(float gains[PINNA_DELAY_MAX], float hz, float gain, float rate) {
    const float delay = rate / (2 * hz), late = delay - floorf(delay);
    gain *= nyquist_fade(hz, rate);
    gains[(int)delay] += gain * (1 - late);
    gains[(int)delay + 1] += gain * late;
}

void pinna_process(pinna_t *pinna, float up, float ahead, float strength, float rate,
                   const float in[BLOCK_FRAMES], float out[BLOCK_FRAMES]) {
    float gains[PINNA_DELAY_MAX] = {1 - 0.25f * strength};
    /* Overhead the notch fills in. */
    add_echo(gains, range_ratio_at(NOTCH_HZ, smoothstep(-0.9f, 1, up)),
             gains[0] * strength * NOTCH_ECHO * mixf(1, 0.5f, smoothstep(0.7f, 1, up)), rate);
    add_echo(gains, FRONT_HZ, -gains[0] * strength * FRONT_ECHO * ahead, rate);

    memcpy(pinna->past, pinna->past + BLOCK_FRAMES, sizeof(float) * PINNA_DELAY_MAX);
    memcpy(pinna->past + PINNA_DELAY_MAX, in, sizeof(float) * BLOCK_FRAMES);
    memset(out, 0, sizeof(float) * BLOCK_FRAMES);
    const bool fresh = pinna->gains[0] == 0;
    for (int delay = 0; delay < PINNA_DELAY_MAX; delay++) {
        const float before = fresh ? gains[delay] : pinna->gains[delay];
        if (before != 0 || gains[delay] != 0)
            ramp_add(out, pinna->past + PINNA_DELAY_MAX - delay, before, gains[delay]);
        pinna->gains[delay] = gains[delay];
    }
}
