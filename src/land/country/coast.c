#include "land/country/coast.h"

#include "core/noise.h"

#include "shore.h"

#define DEEPEST_SEA 45.0f /* of which no more could be seen */
#define BERM_HEIGHT 1.7f
/* The middle of the plain that every seed has, and the metres from it at which the hills are whole again. */
#define HOME_PLAIN ((spot_t){2050, 1800})
#define HOME_PLAIN_REACH 1750.0f

float coast_plain(uint32_t seed, spot_t spot, uplift_t uplift) {
    if (uplift.inland > 2200) return 0;
    const float from_plain = v3_length(spot_offset(HOME_PLAIN, spot));
    float plain = 0;
    if (uplift.from_home > 3800)
        plain = smoothstep(0.1f, 0.5f, noise_at(seed + 170, spot, 7000)) *
                smoothstep(3800, 6000, uplift.from_home) * smoothstep(2200, 500, uplift.inland);
    if (from_plain < HOME_PLAIN_REACH)
        plain = maxf(plain,
                     smoothstep(HOME_PLAIN_REACH, 520 + 260 * noise_at(seed + 169, spot, 800), from_plain));
    return plain;
}

/* The waterline is moved into bays, points and cusps. */
static float bays(uint32_t seed, spot_t spot, float cell) {
    const float cusps = cell < 8 ? 1.5f * smoothstep(8, 3, cell) * noise_at(seed + 173, spot, 21) : 0;
    return 42 * noise_at(seed + 171, spot, 390) + 8 * noise_at(seed + 172, spot, 110) + cusps;
}

static float beach_height(float inshore) {
    if (inshore < 0) return -shore_depth(-inshore);
    const float face = BEACH_SLOPE * inshore, backshore = BERM_HEIGHT - 0.35f + 0.018f * inshore;
    return minf(face, backshore) - square(maxf(0.4f - fabsf(face - backshore), 0)) / 1.6f;
}

/* Corals build mounds with channels of sand between, where the water is clear, lit and below the waves. */
static void grow_reef(landform_t *form, uint32_t seed, spot_t spot, float cell) {
    const float depth = -form->ground.height;
    float share =
        smoothstep(2.3f, 3.4f, depth) * smoothstep(12, 8, depth) * smoothstep(0.25f, 0.05f, form->fresh);
    if (share > 0) share *= smoothstep(-0.15f, 0.15f, noise_at(seed + 174, spot, 700));
    if (share == 0) return;
    const float patches =
        noise_at(seed + 175, spot, 70) + 0.8f * smoothstep(16, 6, cell) * noise_at(seed + 176, spot, 15);
    form->reef = smoothstep(0.55f, 0.85f, share * (0.72f + patches));
    float lumps = 0;
    if (cell < 3)
        lumps = smoothstep(3, 1, cell) * (0.55f * fabsf(noise_at(seed + 177, spot, 4.3)) +
                                          0.25f * fabsf(noise_at(seed + 178, spot, 1.6)));
    form->ground.height += form->reef * minf(0.3f * depth, 1.7f) * (0.45f + lumps + 0.3f * patches);
}

/* Where the sand is still, grass has trapped it in hummocks. */
static void lay_dunes(landform_t *form, uint32_t seed, spot_t spot, const riverside_t *side,
                      hinterland_t land, float cell) {
    const float ragged = noise_at(seed + 179, spot, 60) + 2 * noise_at(seed + 183, spot, 260);
    const float inshore = form->inshore + 7 * ragged;
    const float field = smoothstep(0.8f, 0.95f, land.plain + 0.02f * ragged) *
                        smoothstep(18, 11, land.smooth + 2 * ragged) * smoothstep(20, 130, side->outside);
    form->windswept = smoothstep(0.68f, 0.84f, land.plain + 0.03f * ragged) *
                      smoothstep(34, 17, land.smooth + 4 * ragged) * smoothstep(5, 40, side->outside);
    if (field == 0) return;
    const float bare = field * smoothstep(-0.55f, -0.1f, noise_at(seed + 180, spot, 190));
    form->dunes = smoothstep(0.25f, 1, bare) * smoothstep(58, 130, inshore);
    form->sandy = maxf(form->sandy, smoothstep(0, 0.3f, field * (1 + 0.6f * ragged)));
    form->sandy = maxf(form->sandy, smoothstep(0.15f, 0.25f, bare));
    if (cell > 4) return;
    form->ground.height += smoothstep(4, 1.5f, cell) * smoothstep(0, 0.2f, field) *
                           smoothstep(0.15f, 0, form->dunes) * smoothstep(30, 44, form->inshore) * 1.5f *
                           square(saturate(0.35f + noise_at(seed + 181, spot, 9)));
}

void coast_shape(landform_t *form, uint32_t seed, spot_t spot, const riverside_t *side, hinterland_t land,
                 float cell) {
    /* High ground is far from the sea however steep it is. */
    const float straight = land.smooth / land.steepness + 0.25f * square(maxf(land.smooth - 16, 0));
    float height = form->ground.height;
    if (height < -DEEPEST_SEA / 2) height = -DEEPEST_SEA - square(DEEPEST_SEA / 2) / height;
    form->ground.height = height;
    form->inshore = clampf(straight, -SHORE_REACH, SHORE_REACH);
    form->sandy = straight < 0;
    if (fabsf(straight) >= SHORE_REACH) return;

    const bool has_river = side->half_width > 1;
    const float by_river = has_river ? smoothstep(330, 30, side->outside) : 0;
    /* A bluff leaves no room for bays, nor does a river's mouth. */
    const float room = minf(0.06f / land.steepness, 1) * smoothstep(0, 200, side->outside);
    form->inshore += room * smoothstep(SHORE_REACH, 300, fabsf(straight)) * bays(seed, spot, cell);
    form->fresh = by_river * smoothstep(-15, -0.5f, side->floor) * smoothstep(40, 28, form->inshore);

    /* A river's bank is never cut lower than the river. */
    const float beach = maxf(beach_height(form->inshore), minf(side->floor + 0.4f, height));
    const float width = mixf(46, 30, smoothstep(0.03f, 0.1f, land.steepness));
    const float inland = smoothstep(0.55f * width, 2.2f * width, form->inshore);
    form->ground.height = form->inshore < 0
                              ? mixf(beach, minf(beach, height), smoothstep(-90, -700, form->inshore))
                              : mixf(beach, maxf(height, 0.8f * beach), inland);
    if (form->inshore > 2.2f * width)
        form->ground.height = mixf(form->ground.height, height, smoothstep(150, 260, form->inshore));
    if (form->inshore < -700)
        form->ground.height =
            mixf(form->ground.height, height, smoothstep(-700, -SHORE_REACH, form->inshore));

    /* Nor does the beach dam it. */
    if (side->floor > 0)
        form->ground.height -= maxf(form->ground.height - height, 0) * smoothstep(10, 0, side->outside) *
                               smoothstep(0, 0.15f, side->floor);

    const float ragged = cell < 16 ? 5 * noise_at(seed + 182, spot, 13) : 0;
    form->sandy = smoothstep(0.75f * width + 4, 0.55f * width, form->inshore + ragged) *
                  smoothstep(1.2f, 0, minf(side->floor, 1.2f - 0.02f * side->outside));
    if (form->inshore < 0) grow_reef(form, seed, spot, cell);
    const float lit =
        smoothstep(-1.8f, -2.8f, form->ground.height) * smoothstep(-14, -8, form->ground.height);
    if (lit > 0)
        form->seagrass =
            (1 - form->reef) * smoothstep(1.2f, 1.5f, lit + noise_at(seed + 185, spot, 120) + 0.06f * ragged);
    if (form->inshore > 0 && land.plain > 0) lay_dunes(form, seed, spot, side, land, cell);
}
