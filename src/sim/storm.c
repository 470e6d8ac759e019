#include "sim/storm.h"

#define SPELL_SECONDS 24.0 /* each has one stroke, or none */
#define DOWNPOUR_CHANCE 0.86f
#define ARRIVAL_SECONDS 0.5f
enum { FLASHES_MAX = 3 };

/* It rises within a frame or two, and is gone in a quarter of a second. */
static float pulse(float seconds) {
    return smoothstep(0, 0.02f, seconds) * square(saturate(1 - seconds / 0.25f));
}

storm_t storm_at(uint32_t seed, double seconds, float rain) {
    const int spell = (int)(seconds / SPELL_SECONDS);
    rng_t rng = rng_named(seed, "lightning", spell, 0);
    if (rng_unit(&rng) >= DOWNPOUR_CHANCE * smoothstep(0.3f, 0.9f, rain)) return (storm_t){0};
    storm_t storm = {.bearing = TAU * rng_unit(&rng)};
    float since = (float)(seconds - SPELL_SECONDS * spell) - rng_between(&rng, 4, 11);
    const float farness = rng_unit(&rng), heard = since - mixf(1.5f, 4.5f, farness);
    if (heard >= 0 && heard < ARRIVAL_SECONDS) storm.thunder = (uint32_t)spell + 1;
    for (int left = 1 + rng_below(&rng, FLASHES_MAX); left > 0; left--) {
        storm.flash = maxf(storm.flash, pulse(since) * rng_between(&rng, 0.5f, 1) * mixf(1, 0.45f, farness));
        since -= rng_between(&rng, 0.12f, 0.3f);
    }
    return storm;
}
