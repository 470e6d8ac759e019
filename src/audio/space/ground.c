#include "audio/space/ground.h"

#define FOLLOW_SECONDS 1.0f
#define LIE_REACH 0.3f     /* share by which the pitches move */
#define HEARD_METRES 12.0f /* over the ground */
/* A lane for each band. Its gain is the share of it that is added. */
#define BAND_HZ ((lanes_t){620, 1150, 1900, 3000})
#define DAMPINGS ((lanes_t){1.3f, 0.3f, 0.7f, 0.4f})
#define GAINS ((lanes_t){-0.62f, 0.06f, -0.2f, 0.12f})

/* Each band is a state-variable filter, which can be tuned as it runs. */
void ground_colour(ground_echo_t *ground, const hearing_t *hearing, bus_t *bus) {
    const sound_message_t *world = &hearing->world;
    const float share = lag_share(block_seconds(hearing->rate), FOLLOW_SECONDS);
    const float depth =
        saturate(1 - world->altitude / HEARD_METRES - world->enclosure - 0.5f * world->treeless);
    ground->lie = mixf(ground->lie,
                       sine(0.11f * world->position.x + 0.07f * world->position.z) + DENORMAL_GUARD, share);
    ground->depth = mixf(ground->depth, depth + DENORMAL_GUARD, share);

    const lanes_t g = BAND_HZ * (PI * (1 + LIE_REACH * ground->lie) / hearing->rate);
    const lanes_t norm = 1 / (1 + g * (g + DAMPINGS)), gain = ground->depth * GAINS * DAMPINGS;
    float *const channels[GROUND_CHANNELS] = {bus->ears[EAR_LEFT], bus->ears[EAR_RIGHT], bus->scattered};
    ground_echo_t now = *ground; /* a copy can stay in registers */
    for (int i = 0; i < BLOCK_FRAMES; i++) {
#pragma GCC unroll 3
        for (int j = 0; j < GROUND_CHANNELS; j++) {
            lanes_t *held = now.held[j];
            const lanes_t passed = norm * (held[0] + g * (channels[j][i] + DENORMAL_GUARD - held[1]));
            held[0] = passed + passed - held[0];
            held[1] += 2 * g * passed;
            channels[j][i] += lanes_sum(gain * passed);
        }
    }
    *ground = now;
}
