#include "flora/foliage.h"
#include "shared.h"

_Static_assert(LEAF_COUNT <= MATERIAL_MAX, "a vertex cannot name so many leaves");

const leaf_desc_t LEAVES[LEAF_COUNT] = {
#define LEAF(id, ...) [id] = {__VA_ARGS__},
#include "flora/rows/leaves.def"
#undef LEAF
};

/* From 1 at the widest point to 0 at an end: a line, an ellipse or a rounded box, by fullness. */
static float taper(float to_end, float fullness) {
    float ellipse = sqrtf(1 - to_end * to_end);
    if (fullness > 1) return mixf(ellipse, sqrtf(1 - square(square(square(to_end)))), fullness - 1);
    if (fullness > 0.5f) return mixf(1 - to_end * to_end, ellipse, 2 * fullness - 1);
    return mixf(1 - to_end, 1 - to_end * to_end, 2 * fullness);
}

float leaf_outline(const leaf_desc_t *leaf, float v) {
    const float margin = 0.485f; /* leaves the texture's border clear */
    if (v < leaf->widest) return margin * taper(1 - v / leaf->widest, leaf->fullness);
    float to_tip = (v - leaf->widest) / (1 - leaf->widest), blade_end = 1 - leaf->drip;
    float blade = taper(minf((v - leaf->widest) / (blade_end - leaf->widest), 1), leaf->fullness);
    /* The blade gives way to a hollow curve that runs out in the drip tip. */
    float tip = (1 - to_tip) * (0.35f + 2.2f * (1 - to_tip));
    float drawn_out = leaf->drip > 0 ? smoothstep(1 - 3.2f * leaf->drip, 1 - 0.9f * leaf->drip, v) : 0;
    return margin * mixf(blade, minf(tip, 1 - to_tip * to_tip), drawn_out);
}

float leaf_random_age(rng_t *rng) {
    float random = rng_unit(rng);
    if (random < 0.9f) return mixf(AGE_MATURE, AGE_WORN, random / 0.9f);
    if (random < 0.975f) return mixf(AGE_WORN, AGE_YELLOW - 0.05f, (random - 0.9f) / 0.075f);
    return mixf(AGE_YELLOW - 0.04f, 0.95f, (random - 0.975f) / 0.025f);
}
