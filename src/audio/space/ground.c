#include "audio/space/ground.h"

#define FOLLOW_SECONDS 1.0f
#define LIE_REACH 0.3f     /* share by which the pitches move */
#define HEARD_METRES 12.0f /* over the ground */

static const struct {
    float hz, damping, gain; /* the last is the share of the band that is added */
} BANDS[GROUND_BANDS] = {{620, 1.3f, -0.66f}, {1150, 0.3f, 0.22f}, {1900, 0.7f, -0.35f}};

/* Each band is a state-variable filter, which can be tuned as it runs. */
void ground_colour(ground_echo_t *ground, const hearing_t *hearing, bus_t *bus) {
    const sound_message_t *world = &hearing->world;
    const float share = lag_share(block_seconds(hearing->rate), FOLLOW_SECONDS);
    const float depth =
        saturate(1 - world->altitude / HEARD_METRES - world->enclosure - 0.5f * world->treeless);
    ground->lie = mixf(ground->lie,
                       sine(0.11f * world->position.x + 0.07f * world->position.z) + DENORMAL_GUARD, share);
    ground->depth = mixf(ground->depth, depth + DENORMAL_GUARD, share);

    float *const channels[LANES] = {bus->ears[EAR_LEFT], bus->ears[EAR_RIGHT], bus->scattered, bus->distant};
    lanes_t frames[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++)
        frames[i] = (lanes_t){channels[0][i], channels[1][i], channels[2][i], channels[3][i]};
    for (int band = 0; band < GROUND_BANDS; band++) {
        const float g = PI * BANDS[band].hz * (1 + LIE_REACH * ground->lie) / hearing->rate;
        const float norm = 1 / (1 + g * (g + BANDS[band].damping));
        const float gain = ground->depth * BANDS[band].gain * BANDS[band].damping;
        lanes_t first = ground->held[band][0], second = ground->held[band][1];
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            const lanes_t passed = norm * first + g * norm * (frames[i] + DENORMAL_GUARD - second);
            first = passed + passed - first;
            second += 2 * g * passed;
            frames[i] += gain * passed;
        }
        ground->held[band][0] = first, ground->held[band][1] = second;
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int j = 0; j < LANES; j++) channels[j][i] = frames[i][j];
    }
}
