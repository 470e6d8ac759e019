#include "land/country/uplift.h"

#include "core/noise.h"

/* Metres from home over which the fixed plan gives way to chance. */
#define PLANNED 17000.0f
#define UNPLANNED 44000.0f
#define RANGE_Z (-12500.0f)
#define RANGE_HALF_WIDTH 11500.0f
#define HIGHEST_RIVER 1700.0f /* over the lowlands */

static uplift_t planned(uint32_t seed, spot_t spot, float from_home) {
    const float x = (float)spot.x, z = (float)spot.z;
    const float bays = 2600 * noise_at(seed + 100, spot, 9000) * smoothstep(1500, 9000, from_home);
    const float crest = RANGE_Z + 2600 * noise_at(seed + 101, spot, 15000);
    return (uplift_t){.inland = HOME_COAST_Z - z + bays,
                      .mountains = smoothstep(RANGE_HALF_WIDTH, 2000, fabsf(z - crest)) *
                                   smoothstep(40000, 9000, fabsf(x))};
}

static uplift_t unplanned(uint32_t seed, spot_t spot) {
    const float inland = 7000 + 36000 * noise_at(seed + 102, spot, 90000) +
                         11000 * noise_at(seed + 103, spot, 29000) + 2600 * noise_at(seed + 100, spot, 9000);
    const float off_crest =
        fabsf(noise_at(seed + 104, spot, 70000) + 0.12f * noise_at(seed + 101, spot, 15000));
    return (uplift_t){.inland = inland,
                      .mountains = smoothstep(0.26f, 0.02f, off_crest) * smoothstep(2500, 17000, inland)};
}

uplift_t uplift_at(uint32_t seed, spot_t spot) {
    const float from_home = v3_length(spot_offset(HOME_MIDDLE, spot));
    const float chance = smoothstep(PLANNED, UNPLANNED, from_home);
    const uplift_t near = chance < 1 ? planned(seed, spot, from_home) : (uplift_t){0};
    const uplift_t far = chance > 0 ? unplanned(seed, spot) : (uplift_t){0};
    uplift_t uplift = {.inland = mixf(near.inland, far.inland, chance),
                       .mountains = mixf(near.mountains, far.mountains, chance),
                       .from_home = from_home};
    uplift.inland += 900 * noise_at(seed + 99, spot, 2100) * smoothstep(1700, 3200, from_home) *
                     smoothstep(5000, 1500, fabsf(uplift.inland));
    /* It rises by 2.4 in 100 at the coast, and levels off on either side. */
    const float levelling = uplift.inland > 0 ? 16000 : 4500;
    uplift.level = 0.024f * uplift.inland / (1 + fabsf(uplift.inland) / levelling) +
                   HIGHEST_RIVER * square(uplift.mountains);
    return uplift;
}

spot_t uplift_island(uint32_t seed) {
    rng_t rng = rng_named(seed, "island", 0, 0);
    const float x = 1300 * rng_signed(&rng);
    return (spot_t){HOME_MIDDLE.x + x, HOME_COAST_Z + rng_between(&rng, 2900, 3500)};
}
