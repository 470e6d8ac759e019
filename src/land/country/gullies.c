#include "land/country/gullies.h"

#include "erosion.h"

typedef struct {
    float height, slope; /* each -1 to 1 */
} stripe_t;

/* Each corner of the spot's cell sends out a wave with a phase of its own. Their blend is a stripe that forks
 * and ends, and it is given straight sides between sharp creases. */
static stripe_t stripe_at(uint32_t seed, lattice_t at, v3_t across) {
    const corners_t corners = lattice_corners(seed, at);
    const lanes_t x = corners.x, z = corners.z;
    const lanes_t turns =
        (x * across.x + z * across.z) * STRIPES_PER_CELL + lanes_whole(corners.bits >> 8) * 0x1p-24f;
    const lanes_t near_x = 1 - lanes_abs(x), near_z = 1 - lanes_abs(z);
    const lanes_t weights = near_x * near_x * (3 - 2 * near_x) * near_z * near_z * (3 - 2 * near_z);
    const float c = lanes_sum(weights * lanes_cosine(turns)),
                s = lanes_sum(weights * lanes_cosine(turns - 0.25f));
    const float size = maxf(fabsf(c) + fabsf(s), 0.55f);
    return (stripe_t){c / size, -s / (fabsf(s) + 0.12f * size)};
}

gullies_t gullies_at(uint32_t seed, spot_t spot, v3_t slope, float depth, float deepest, float cell) {
    gullies_t gullies = {.slope = slope};
    const float usual = 9 * depth * saturate(deepest / 90); /* slope */
    if (deepest == 0) return gullies;
    const float marked = saturate(deepest);
    float spacing = WIDEST_GULLY, unbroken = 1;
    for (uint32_t i = 0; i < GULLY_OCTAVES && spacing > GULLY_LOST * cell; i++, spacing *= GULLY_NARROWING) {
        const float steepness = v3_length(gullies.slope);
        const v3_t across =
            v3_scale(v3(-gullies.slope.z, 0, gullies.slope.x), 1 / (steepness + 0.12f * usual + 0.01f));
        const float shift = GULLY_SHIFT * (float)i * spacing;
        const stripe_t stripe = stripe_at((gullies_seed(seed) + i) * 0x68e31da5U,
                                          lattice_at(spot_step(spot, shift, shift), spacing), across);
        const float shown = smoothstep(GULLY_LOST * cell, GULLY_KEPT * cell, spacing) * unbroken;
        const float amplitude = shown * minf(depth * spacing, deepest);
        gullies.height += amplitude * stripe.height;
        gullies.slope = v3_step(gullies.slope, across, stripe.slope * 3.6f * amplitude / spacing);
        gullies.hollow =
            mixf(gullies.hollow, -stripe.height, 0.36f * marked * shown * smoothstep(8, 60, spacing));
        /* Later octaves go easy on a crease, which so stays one line. */
        unbroken = mixf(unbroken, 1, 0.5f) * mixf(0.6f, 1, fabsf(stripe.slope));
        deepest *= 0.7f;
        depth *= GULLY_FADING;
    }
    return gullies;
}
