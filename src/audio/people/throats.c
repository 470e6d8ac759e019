#include "audio/people/throats.h"

#define OPEN_SHARE 0.62f    /* of a period, for which the folds are apart */
#define CLOSING_SHARE 0.02f /* of that, in which they snap shut */
#define JITTER 0.025f
#define LIFT_HZ 450.0f /* above it, a rising slope stands in for the formants that are left out */

enum { HISS = THROAT_FORMANTS };

static const float WIDTHS_HZ[THROAT_FORMANTS + 1] = {100, 120, 180, 260, 420, 1800};
static const float GLIDE_SECONDS[THROAT_CONTROLS] = {0.016f, 0.028f, 0.03f,  0.03f,  0.03f,
                                                     0.005f, 0.055f, 0.014f, 0.012f, 0.011f};

void throats_render(throats_t *throats, float rate, rng_t *rng, float out[LANES][BLOCK_FRAMES]) {
    lanes_t *controls = throats->controls, back1[HISS + 1], given[HISS + 1], rung[HISS + 1][2];
    float back2[HISS + 1];
#pragma GCC unroll 1
    for (int i = 0; i < THROAT_CONTROLS; i++)
        controls[i] += (throats->aims[i] + DENORMAL_GUARD - controls[i]) *
                       lag_share(block_seconds(rate), GLIDE_SECONDS[i]);
#pragma GCC unroll 1
    for (int i = 0; i <= HISS; i++) {
        const float keep = exponential(-PI * WIDTHS_HZ[i] / rate);
        back1[i] = 2 * keep *
                   lanes_cosine(lanes_min(lanes_max(controls[i], lanes_all(200)) / rate, lanes_all(0.42f)));
        back2[i] = -square(keep);
        given[i] = 1 - back1[i] - back2[i];
    }
    lane_bits_t bits = lanes_seed(rng);
    const lanes_t step = controls[THROAT_PITCH] / rate * (1 + JITTER * lanes_signed(bits));
    const lanes_t voice = controls[THROAT_VOICE], breath = controls[THROAT_BREATH] * white_gain(rate);
    const lanes_t hiss = controls[THROAT_HISS] * white_gain(rate) * (1 + back2[HISS]);
    const float lift = rate / (TAU * LIFT_HZ);
    lanes_t turns = throats->turns, before = throats->pulse;
    memcpy(rung, throats->rung, sizeof rung);
#pragma GCC unroll 1
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bits = lanes_shuffle(bits);
        turns += step;
        turns -= lanes_choose(turns >= 1, lanes_all(1), lanes_all(0));
        /* The slope of the flow through the folds, which is what the lips radiate. */
        const lanes_t open = turns * (1 / OPEN_SHARE), noise = lanes_signed(bits);
        const lanes_t apart =
            lanes_min(lanes_max((1 - open) * (1 / CLOSING_SHARE), lanes_all(0)), lanes_all(1));
        const lanes_t pulse = voice * apart * open * (2 - 3 * open);
        lanes_t sound = pulse + lift * (pulse - before) + breath * noise * (0.5f + apart);
        before = pulse;
#pragma GCC unroll 5
        for (int k = 0; k < THROAT_FORMANTS; k++) {
            sound = given[k] * sound + (back1[k] * rung[k][0] + back2[k] * rung[k][1]);
            rung[k][1] = rung[k][0];
            rung[k][0] = sound;
        }
        const lanes_t earlier = rung[HISS][1];
        rung[HISS][1] = rung[HISS][0];
        rung[HISS][0] = hiss * noise + back1[HISS] * rung[HISS][1] + back2[HISS] * earlier;
        sound += rung[HISS][0] - earlier;
        for (int k = 0; k < LANES; k++) out[k][i] = sound[k];
    }
    memcpy(throats->rung, rung, sizeof rung);
    throats->turns = turns;
    throats->pulse = before;
}
