#include "audio/dsp.h"

void drift_turn(drift_t *drift, rng_t *rng) {
    drift->from = drift->to;
    drift->to = rng_signed(rng);
    drift->speed = rng_between(rng, 0.4f, 1.6f);
    drift->phase = 0;
}

/* Knuth's method. */
int poisson_count(rng_t *rng, float mean) {
    float least = exponential(-mean), product = rng_unit(rng);
    int count = 0;
    for (; product > least; count++) product *= rng_unit(rng);
    return count;
}

void ramp_add(float to[BLOCK_FRAMES], const float from[BLOCK_FRAMES], float start, float end) {
    float slope = (end - start) / BLOCK_FRAMES;
    lanes_t gain = start + slope * (LANE_INDEX + 1);
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK_FRAMES; i += LANES, gain += slope * LANES)
        lanes_add_to(to + i, gain * lanes_load(from + i));
}

/* Each harmonic follows from the two below it, as Chebyshev's polynomials do. */
void tone_add(float to[BLOCK_FRAMES], float *turns, float step, const float *levels, int count, float start,
              float end) {
    const float slope = (end - start) / BLOCK_FRAMES, from = *turns;
    lanes_t frame = LANE_INDEX;
#pragma GCC unroll 1
    for (int i = 0; i < BLOCK_FRAMES; i += LANES, frame += LANES) {
        const lanes_t first = lanes_cosine(from + step * frame), twice = 2 * first;
        lanes_t below = lanes_all(1), harmonic = first, sum = *levels * first;
#pragma GCC unroll 1
        for (int k = 1; k < count; k++) {
            const lanes_t next = twice * harmonic - below;
            below = harmonic;
            harmonic = next;
            sum += levels[k] * next;
        }
        lanes_add_to(to + i, sum * (start + slope * frame));
    }
    *turns = from + step * BLOCK_FRAMES;
    *turns -= floorf(*turns);
}

void noise_add(float to[BLOCK_FRAMES], rng_t *rng, float start, float end) {
    const float slope = (end - start) / BLOCK_FRAMES;
    lanes_t gain = start + slope * LANE_INDEX;
    lane_bits_t bits = lanes_seed(rng);
#pragma GCC unroll 1
    for (int i = 0; i < BLOCK_FRAMES; i += LANES, gain += slope * LANES) {
        bits = lanes_shuffle(bits);
        lanes_add_to(to + i, gain * lanes_signed(bits));
    }
}

void low_pass(float *out, const float *in, float share) {
    float keep = 1 - share, keep2 = square(keep), keep4 = square(keep2);
    lanes_t held = lanes_load(out - LANES);
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK_FRAMES; i += LANES) {
        lanes_t late = lanes_load(in + i) + keep * lanes_load(in + i - 1);
        lanes_t early = lanes_load(in + i - 2) + keep * lanes_load(in + i - 3);
        held = keep4 * held + share * (late + keep2 * early);
        lanes_store(out + i, held);
    }
}
