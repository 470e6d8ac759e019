#include "flora/foliage.h"
#include "shared.h"

_Static_assert(LEAF_COUNT <= LEAF_KIND_MAX, "the shaders' table is too short");

/* clang-format off */
const leaf_desc_t LEAVES[LEAF_COUNT] = {
    /*                      name             width  widest full  drip   sinus  colour                    rough   veins */
    [LEAF_ELLIPTIC]     = {"elliptic-leaf", 0.42f, 0.42f, 0.70f, 0.16f, 0,    {0.045f, 0.105f, 0.022f}, 0.32f, {8, 0.8f, 0.5f, 0.5f}},
    [LEAF_OBLONG]       = {"oblong-leaf",   0.32f, 0.50f, 0.90f, 0.13f, 0,    {0.032f, 0.088f, 0.028f}, 0.28f, {11, 0.6f, 0.5f, 0.7f}, .ripple = 0.3f},
    [LEAF_OVATE]        = {"ovate-leaf",    0.56f, 0.32f, 0.80f, 0.20f, 0,    {0.080f, 0.160f, 0.026f}, 0.42f, {6, 1.0f, 0.4f, 0.7f}, .teeth = 0.5f},
    [LEAF_OBOVATE]      = {"obovate-leaf",  0.38f, 0.64f, 0.62f, 0.07f, 0,    {0.055f, 0.118f, 0.020f}, 0.34f, {10, 0.7f, 0.7f, 0.6f}, .ripple = 0.3f},
    [LEAF_SMALL]        = {"small-leaf",    0.44f, 0.44f, 0.85f, 0.10f, 0,    {0.078f, 0.142f, 0.022f}, 0.38f, {6, 0.8f, 0.3f, 0.3f}},
    [LEAF_QUILTED]      = {"quilted-leaf",  0.54f, 0.40f, 0.80f, 0.14f, 0,    {0.042f, 0.115f, 0.036f}, 0.40f, {3.5f, 2.6f, 0.5f, 1.2f}, .teeth = 0.3f},
    [LEAF_HEART]        = {"heart-leaf",    0.72f, 0.30f, 0.80f, 0.18f, 0.14f, {0.050f, 0.125f, 0.026f}, 0.30f, {5, 0.9f, 0.5f, 0.6f}},
    [LEAF_ELEPHANT_EAR] = {"arrow-leaf",    0.70f, 0.32f, 0.82f, 0.06f, 0.27f, {0.052f, 0.135f, 0.036f}, 0.34f, {7, 0.7f, 1.5f, 1.1f}, .tears = 0.5f, .ripple = 1.0f},
    [LEAF_SPLIT]        = {"split-leaf",    0.84f, 0.40f, 1.00f, 0.06f, 0.15f, {0.030f, 0.092f, 0.022f}, 0.26f, {7, 0.45f, 0.6f, 0.4f}, .slits = 1, .ripple = 0.3f},
    [LEAF_BANANA]       = {"banana-leaf",   0.29f, 0.48f, 1.70f, 0.00f, 0,    {0.085f, 0.175f, 0.036f}, 0.42f, {52, 0.16f, 0.15f, 0.5f}, .tears = 1, .ripple = 0.6f},
    [LEAF_PADDLE]       = {"paddle-leaf",   0.29f, 0.45f, 1.15f, 0.05f, 0,    {0.062f, 0.150f, 0.028f}, 0.34f, {30, 0.6f, 0.15f, 0.6f}, .tears = 0.6f, .ripple = 0.4f},
    [LEAF_LANCE]        = {"lance-leaf",    0.21f, 0.45f, 0.72f, 0.12f, 0,    {0.060f, 0.145f, 0.026f}, 0.33f, {18, 3.0f, 0.1f, 0.4f}, .ripple = 0.3f},
    [LEAF_BAMBOO]       = {"bamboo-leaf",   0.15f, 0.28f, 0.72f, 0.12f, 0,    {0.092f, 0.165f, 0.036f}, 0.48f, {4, 30, 0.15f, 0.3f}},
    [LEAF_PALM]         = {"palm-leaflet",  0.085f, 0.36f, 0.85f, 0.16f, 0,    {0.044f, 0.108f, 0.024f}, 0.30f, {2.5f, 40, 0.3f, 1.0f}},
    [LEAF_WEDGE]        = {"wedge-leaflet", 0.30f, 0.93f, 0.05f, 0.00f, 0,    {0.046f, 0.122f, 0.026f}, 0.32f, {5, 40, 0.2f, 2.2f}, .teeth = 1},
    [LEAF_PINNA]        = {"fern-pinna",    0.25f, 0.16f, 0.70f, 0.08f, 0,    {0.070f, 0.160f, 0.028f}, 0.50f, {15, 0.35f, 0.1f, 0.6f}, .lobes = 0.8f},
    [LEAF_TONGUE]       = {"tongue-leaf",   0.2f , 0.58f, 0.95f, 0.03f, 0,    {0.105f, 0.200f, 0.026f}, 0.28f, {44, 0.35f, -0.9f, 0.25f}, .ripple = 1},
    [LEAF_STRAP]        = {"strap-leaf",    0.13f, 0.12f, 1.35f, 0.08f, 0,    {0.085f, 0.135f, 0.036f}, 0.32f, {5, 40, 0.05f, 0.2f}, .teeth = 0.4f},
    [LEAF_GRASS]        = {"grass-blade",   0.035f, 0.20f, 0.95f, 0.20f, 0,   {0.090f, 0.170f, 0.030f}, 0.38f, {1.5f, 90, 0.2f, 0.6f}},
    [LEAF_STRIPED]      = {"striped-leaf",  0.50f, 0.46f, 1.00f, 0.06f, 0,    {0.036f, 0.100f, 0.034f}, 0.36f, {10, 0.8f, 0.3f, 0.6f}, .stripes = 1, .ripple = 0.4f},
    [LEAF_BRACT]        = {"bract",         0.62f, 0.22f, 0.45f, 0.14f, 0,    {0.440f, 0.030f, 0.016f}, 0.30f, {4, 9, 0.0f, 0.1f}},
    [LEAF_MOSS]         = {"moss-strands",  0.34f, 0.22f, 1.20f, 0.10f, 0,    {0.105f, 0.135f, 0.042f}, 0.90f, {9, 7, 0.0f, 0.2f}, .lobes = 1, .tears = 0.8f},
};
/* clang-format on */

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
