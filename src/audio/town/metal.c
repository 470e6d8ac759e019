#include "audio/town/metal.h"

#define DIED_DECIBELS (-52.0f)

// clang-format off
/* The block and the hot iron thud, and the horn and the heel ring on. */
const metal_desc_t ANVIL = {.decibels = 79, .unlike = 6, .clash = 9, .clash_ms = 7, .modes = {
    {96, -1, 35}, {173, 0, 24}, {310, -1, 16}, {540, -1, 13}, {790, -3, 22}, {1040, -5, 210}, {1420, -4, 30},
    {1730, 0, 240}, {1742, -8, 170}, {2210, -4, 40}, {2690, -1, 190}, {3280, -6, 60}, {3870, -2, 140},
    {3905, -8, 110}, {4630, -7, 45}, {5240, -4, 100}, {6110, -8, 50}, {6890, -6, 75}, {8170, -9, 50},
    {9540, -11, 38}, {11300, -13, 26}, {13400, -16, 18}}};

/* A church bell in E: hum, prime, minor third, fifth and nominal, and the rim's higher modes. No bell is quite
 * round, so the strong ones are pairs that beat. */
const metal_desc_t BELL = {.decibels = 107, .unlike = 2.5f, .clash = -2, .clash_ms = 14, .modes = {
    {163, -9, 4600}, {164, -17, 4200}, {327, -6, 2100}, {329, -14, 1900}, {392, -2, 1700}, {393, -11, 1900},
    {497, -18, 700}, {659, 0, 1150}, {661, -9, 1000}, {829, -14, 420}, {866, -13, 380}, {883, -16, 500},
    {986, -3, 640}, {989, -11, 560}, {1093, -17, 260}, {1238, -16, 220}, {1365, -5, 400}, {1369, -12, 340},
    {1571, -17, 150}, {1783, -8, 250}, {2010, -17, 110}, {2231, -10, 170}, {2702, -12, 120}, {2950, -18, 60},
    {3190, -14, 85}, {3690, -16, 60}, {4410, -18, 45}, {5230, -20, 30}}};
// clang-format on

/* The blow adds a sine that starts from rest to whatever still rings. */
void metal_strike(metal_t *metal, const metal_desc_t *desc, float force, float tune, rng_t *rng) {
    for (int i = 0; i < METAL_MODES && desc->modes[i].hz; i++) {
        const float decibels =
            desc->decibels + (float)desc->modes[i].decibels + desc->unlike * rng_signed(rng);
        const float kick = (i & 1 ? force : -force) * from_pressure(decibels), angle = TAU * metal->turns[i];
        const float along = metal->levels[i] * cosine(angle), across = metal->levels[i] * sine(angle) + kick;
        metal->levels[i] = sqrtf(square(along) + square(across));
        metal->turns[i] = atan2f(across, along) / TAU;
    }
    metal->clash = force * from_pressure(desc->decibels + desc->clash);
    metal->tune = tune;
    metal->ringing = true;
}

bool metal_add(metal_t *metal, const metal_desc_t *desc, float rate, rng_t *rng, float out[BLOCK_FRAMES]) {
    if (!metal->ringing) return false;
    const float ms = 1000 * block_seconds(rate), died = from_pressure(desc->decibels + DIED_DECIBELS);
    metal->ringing = false;
    for (int i = 0; i < METAL_MODES; i++) {
        const float level = metal->levels[i];
        if (level < died) continue;
        const float hz = metal->tune * (float)desc->modes[i].hz, fade = nyquist_fade(hz, rate);
        metal->levels[i] *= exponential(-ms / (float)desc->modes[i].ms);
        tone_add(out, &metal->turns[i], hz / rate, &fade, 1, level, metal->levels[i]);
        metal->ringing = true;
    }
    if (metal->clash > died) {
        const float before = metal->clash;
        metal->clash *= exponential(-ms / desc->clash_ms);
        noise_add(out, rng, before * white_gain(rate), metal->clash * white_gain(rate));
    }
    return true;
}
