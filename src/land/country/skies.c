#include "land/country/skies.h"

#include "core/noise.h"
#include "land/country/uplift.h"

/* The air that sinks on the seaward side of the home range leaves its snow in sight of the coast. */
#define LEE_MIDDLE ((spot_t){128, -3800})
#define LEE_RADIUS 6200.0f

skies_t skies_at(uint32_t seed, spot_t spot) {
    const uplift_t uplift = uplift_at(seed, spot);
    const float flank = smoothstep(0.4f, 0.8f, uplift.mountains);
    const float lee = smoothstep(LEE_RADIUS, 0.5f * LEE_RADIUS, v3_length(spot_offset(LEE_MIDDLE, spot)));
    const float patches = noise_at(seed + 150, spot, 6500), broad = noise_at(seed + 151, spot, 24000);
    const float shower = maxf(flank * smoothstep(-0.15f, 0.3f, patches),
                              smoothstep(0.45f, 0.8f, 0.6f * patches + 0.7f * broad) *
                                  smoothstep(9000, 13000, uplift.from_home)) *
                         (1 - lee) * smoothstep(5000, 8000, uplift.from_home);
    /* Heaps of cloud build over warm land, and the sea breeze keeps the coast clearer. */
    const float maritime = smoothstep(4000, 0, uplift.inland) * (1 - 1.1f * maxf(patches, 0));
    const float of_seed = 0.16f * (hash_unit(hash_cell(seed, 152, 0)) - 0.5f);
    const float cloud =
        0.31f + of_seed + 0.17f * broad + 0.14f * patches + 0.1f * flank - 0.13f * lee - 0.23f * maritime;
    return (skies_t){saturate(mixf(cloud, 0.85f, smoothstep(0, 0.7f, shower))), shower};
}

cloud_layer_t skies_layer(uint32_t seed) {
    rng_t rng = rng_named(seed, "cloud layer", 0, 0);
    const float base = rng_between(&rng, 1250, 1750);
    return (cloud_layer_t){base, rng_between(&rng, 750, 1100)};
}
