#include "audio/voices/patter.h"

#define BLOW_SECONDS 0.0009f
#define RING_SECONDS 0.03f
#define LEAF_QS ((range_t){2.5f, 24})
#define BOUNCE_SECONDS ((range_t){0.015f, 0.16f})
#define GUST_HZ 0.7f
#define GUST_REACH 1.5f      /* of the rate's logarithm */
#define LEAVES_SECONDS 25.0f /* in which the drips find other leaves, on average */
#define DROPLET_HZ 900.0f

static void strike(patter_t *patter, const patter_desc_t *desc, uint32_t leaf, float force, float rate,
                   rng_t *rng) {
    rng_t own = rng_make(leaf);
    float hz = range_ratio_at(desc->hz, rng_unit(&own)) * rng_between(rng, 0.95f, 1.05f);
    const float q = range_ratio_at(LEAF_QS, square(rng_unit(&own))), dull = 5 * rng_unit(&own);
    lanes_t turns, keep, gain;
    for (int i = 0; i < LANES; i++) {
        const float width = PI * hz / (q * rng_between(&own, 0.6f, 1.6f) * rate);
        turns[i] = minf(hz / rate, 0.45f);
        keep[i] = exponential(-width);
        /* Where on the leaf it lands decides how much each rings. */
        gain[i] =
            sqrtf(width) * nyquist_fade(hz, rate) * from_decibels(6 * rng_signed(rng) - dull * (float)i);
        hz *= rng_between(&own, 1.35f, 2.9f);
    }
    patter->back1 = 2 * keep * lanes_cosine(turns);
    patter->back2 = -keep * keep;
    patter->gain = gain * lanes_cosine(turns - 0.25f);
    patter->rung[0] = patter->rung[1] = (lanes_t){0};
    const float seconds = 0.001f * desc->splash_ms * from_decibels(0.35f * force) * rng_between(rng, 0.2f, 1);
    patter->force = force;
    patter->blow = from_pressure(desc->decibels + force);
    patter->splash = patter->blow * rng_between(rng, 0.3f, 0.9f);
    patter->splash_keep = exponential(-LANES / (seconds * rate));
    patter->left = RING_SECONDS + 4 * seconds;
    const float delay = range_ratio_at(BOUNCE_SECONDS, rng_unit(rng));
    patter->bounce = rng_unit(rng) < desc->bounce ? delay : 0;
}

static void choose_blow(patter_t *patter, const patter_desc_t *desc, float drive, float rate, rng_t *rng) {
    const float seconds = block_seconds(rate);
    const float gust = exponential(GUST_REACH * drift_next(&patter->gusts, rng, GUST_HZ * seconds));
    if (!patter->leaves || rng_unit(rng) < seconds / LEAVES_SECONDS) patter->leaves = rng_u32(rng) | 1;
    uint32_t leaf = rng_u32(rng); /* only a drip strikes the same one again */
    float force = -1000;
    if (patter->bounce > 0 && (patter->bounce -= seconds) <= 0) {
        force = patter->force + rng_between(rng, -9, 3);
    } else if (rng_unit(rng) < range_at(desc->rate, square(drive)) * gust * seconds) {
        force = -desc->spread - logf(1 - rng_unit(rng)) / NEPERS_PER_DECIBEL;
    }
    for (int i = 0; i < PATTER_DRIPS; i++) {
        const uint32_t under = hash_key(patter->leaves, i);
        const float size = hash_unit(under);
        patter->filled[i] += desc->drips * square(drive) * sqrtf(gust) * seconds / (0.3f + 2 * size);
        if (patter->filled[i] < 1) continue;
        patter->filled[i] = 0.15f * rng_signed(rng);
        leaf = under;
        force = desc->spread * (0.7f * size - 0.9f) + 3 * rng_signed(rng);
    }
    /* One that would be lost under the last is left out. */
    force = minf(force, 0);
    if (force > -1000 && 4 * from_pressure(desc->decibels + force) > patter->splash)
        strike(patter, desc, leaf, force, rate, rng);
}

bool patter_add(patter_t *patter, const patter_desc_t *desc, float drive, float gain, float rate, rng_t *rng,
                float out[BLOCK_FRAMES]) {
    if (desc->decibels == 0) return false;
    if (gain > FAINTEST_GAIN) choose_blow(patter, desc, drive, rate, rng);
    if (patter->left <= 0) return false;
    patter->left -= block_seconds(rate);
    const float blow_keep = exponential(-LANES / (BLOW_SECONDS * rate));
    const uint32_t droplets = (uint32_t)(0x1p32f * LANES * DROPLET_HZ / rate);
    lanes_t last = patter->rung[0], before = patter->rung[1];
    lane_bits_t bits = lanes_seed(rng);
    float blow = patter->blow, splash = patter->splash;
    for (int i = 0; i < BLOCK_FRAMES; i += LANES) {
        bits = lanes_shuffle(bits);
        if (bits[0] < droplets) blow = maxf(blow, splash * square(hash_unit(bits[1])));
        const lanes_t push = patter->gain * (blow * gain * 0x1p-31f);
        lanes_t rung[LANES];
        for (int j = 0; j < LANES; j++) {
            rung[j] = push * lanes_whole(bits << (8 * j)) + patter->back2 * before + patter->back1 * last;
            before = last;
            last = rung[j];
        }
        lanes_add_to(out + i, lanes_sums(rung[0], rung[1], rung[2], rung[3]));
        blow = blow * blow_keep + DENORMAL_GUARD;
        splash *= patter->splash_keep;
    }
    patter->rung[0] = last, patter->rung[1] = before;
    patter->blow = blow, patter->splash = splash;
    return true;
}
