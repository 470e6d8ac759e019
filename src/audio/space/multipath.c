#include "audio/space/multipath.h"

/* The longest fits the ring at the highest rate. */
static const struct {
    range_t ms;
    float gain;
} ECHOES[MULTIPATH_ECHOES] = {{{0.7f, 4}, 0.6f}, {{4, 10}, -0.5f}, {{10, 19.5f}, 0.5f}};

void multipath_process(multipath_t *multipath, uint32_t place, float strength, float rate,
                       float sound[BLOCK_FRAMES]) {
    memcpy(multipath->past + multipath->at, sound, sizeof(float) * BLOCK_FRAMES);
    if (multipath->at == 0) memcpy(multipath->past + MULTIPATH_FRAMES, sound, sizeof(float) * BLOCK_FRAMES);
    rng_t rng = rng_make(~place);
    float power = 1;
    for (int i = 0; i < MULTIPATH_ECHOES; i++) {
        int delay = (int)(rng_in(&rng, ECHOES[i].ms) * rate / 1000);
        float gain = strength * ECHOES[i].gain;
        ramp_add(sound, multipath->past + wrapi(multipath->at - delay, MULTIPATH_FRAMES), gain, gain);
        power += square(gain);
    }
    float even = 1 / sqrtf(power);
    for (int i = 0; i < BLOCK_FRAMES; i += LANES) lanes_store(sound + i, even * lanes_load(sound + i));
    multipath->at = (multipath->at + BLOCK_FRAMES) % MULTIPATH_FRAMES;
}
