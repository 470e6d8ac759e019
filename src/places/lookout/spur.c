#include "places/lookout/spur.h"

#include "core/noise.h"
#include "land/country/gullies.h"
#include "places/tread.h"

#define BEHIND_RIM 215.0f /* metres to the summit */
#define RIDGE_LENGTH 950.0f
#define FLANK 330.0f /* from the crest to the foot */
#define WARP 45.0f
#define LEAST_LIFT 45.0f
#define GULLY_SCALE 4.5f /* by which they are smaller than those of the country */
#define FIN_LENGTH 42.0f
#define FIN_SPLAY 0.62f /* metres of half width that it gains in each behind the brink */
#define FIN_RISE 3.0f   /* from the summit to the brink */
#define FROM_EDGE 1.3f  /* of the brink */
#define CLIFF_SLOPE 2.3f
#define CRAG_REACH 100.0f

static const range_t OVER_TEMPLE = {154, 170}; /* the brink's height */

void spur_plan(spur_t *spur, uint32_t seed, const junctions_t *junctions, const terrain_t *terrain,
               v3_t mouth) {
    rng_t rng = rng_named(seed, "spur", 0, 0);
    *spur = (spur_t){.seed = rng_u32(&rng), .kept = junctions->kept};
    v3_t *summit = &spur->summit;
    *summit = v3(junctions->temple.x + rng_between(&rng, 5, 60), 0, junctions->kept.min.z - BEHIND_RIM);
    const float land = terrain_ground(terrain, summit->x, summit->z).height;
    summit->y = maxf(junctions->temple.y + rng_in(&rng, OVER_TEMPLE) - FIN_RISE, land + LEAST_LIFT);
    spur->lift = summit->y - land;
    spur->spine = v3_heading(22 * DEGREES * rng_signed(&rng), 0);
    spur->bounds = box_with(box_with(BOX_EMPTY, *summit, FLANK + 2 * WARP),
                            v3_step(*summit, spur->spine, RIDGE_LENGTH), FLANK + 2 * WARP);
    spur->bounds.max.z = junctions->kept.min.z;

    spur->facing = v3_unit(v3_add(v3_unit(v3_flat(v3_sub(junctions->temple, *summit))),
                                  v3_unit(v3_flat(v3_sub(mouth, *summit)))));
    spur->brink = v3_step(v3_step(*summit, spur->facing, FIN_LENGTH), V3_UP, FIN_RISE);
}

/* The share of the summit's lift that the crest has so far along: it dips to a saddle, and runs on in knolls.
 */
static float crest_at(const spur_t *spur, float along) {
    const float knolls = 0.2f * noise_perlin(spur->seed + 2, along / 170, 0.5f) * smoothstep(60, 220, along);
    return (1 - 0.3f * smoothstep(-20, 170, along) * smoothstep(0, 20, along) + knolls) *
           smoothstep(RIDGE_LENGTH, 0.25f * RIDGE_LENGTH, along);
}

typedef struct {
    float lift, steepness;
} ridge_t;

static ridge_t ridge_at(const spur_t *spur, float x, float z) {
    v3_t from_summit = v3_flat(v3_sub(v3(x, 0, z), spur->summit));
    const float distance = v3_length(from_summit), warp = WARP * smoothstep(20, 260, distance);
    from_summit.x += warp * noise_perlin(spur->seed, x / 210, z / 210);
    from_summit.z += warp * noise_perlin(spur->seed + 1, x / 210, z / 210) * 0.5f;
    const float along = clampf(v3_dot(from_summit, spur->spine), 0, RIDGE_LENGTH);
    /* Its nose is short, to end at the valley's rim. */
    v3_t away = v3_scale(v3_step(from_summit, spur->spine, -along), 1 / FLANK);
    const float nose = mixf(1, FLANK / (BEHIND_RIM + 20), smoothstep(0, 40, from_summit.z));
    away.z *= nose;
    const float rounding = 0.03f, out = sqrtf(v3_dot(away, away) + square(rounding)), in = 1 + rounding - out;
    if (in <= 0) return (ridge_t){0};
    const float crest = spur->lift * crest_at(spur, along), lift = crest * in * in * (1.6f - 0.6f * in);
    const float fall = crest * in * (3.2f - 1.8f * in) / (FLANK * out);
    /* They die out towards the crest, where their way down turns about. */
    const float depth = smoothstep(rounding, 0.3f, out) * smoothstep(0, 35, lift);
    const gullies_t gullies =
        gullies_at(spur->seed + 3, (spot_t){GULLY_SCALE * x, GULLY_SCALE * z},
                   v3(-fall * away.x, 0, -fall * nose * away.z), 0.095f * depth, 105 * depth, 7);
    return (ridge_t){lift + gullies.height / GULLY_SCALE, v3_length(gullies.slope)};
}

/* Metres down a cliff, so far out from its edge. Hard beds break it into walls and ledges. */
static float cliff_drop(float out) {
    const float drop = CLIFF_SLOPE * square(maxf(out, 0)) / (maxf(out, 0) + 0.25f), bed = 8.5f;
    return drop + 0.8f * bed / TAU * sine(TAU * drop / bed);
}

static float crag_at(const spur_t *spur, float x, float z) {
    const v3_t here = v3(x, 0, z), from_brink = v3_flat(v3_sub(here, spur->brink));
    /* Joints fret its outline, but not where one stands. */
    const float fretted = smoothstep(1.5f, 9, v3_length(from_brink));
    const float joints = fretted * (3.4f * (fabsf(noise_perlin(spur->seed + 4, x / 13, z / 13)) - 0.25f) +
                                    1.1f * noise_perlin(spur->seed + 5, x / 3.7f, z / 3.7f));
    const float back = clampf(-v3_dot(from_brink, spur->facing), 0, FIN_LENGTH);
    const float half_width =
        FROM_EDGE + FIN_SPLAY * back * (1 + noise_perlin(spur->seed + 7, x / 31, z / 31));
    const float aside = v3_length(v3_step(from_brink, spur->facing, back));
    /* Its top is a whaleback. */
    const float height = spur->brink.y - FIN_RISE * smoothstep(4, FIN_LENGTH, back) -
                         0.6f * square(aside) / (aside + 14) - cliff_drop(aside - half_width - joints);
    return height + 0.22f * fretted * noise_perlin(spur->seed + 6, x / 2.3f, z / 2.3f);
}

ground_t spur_shape(const spur_t *spur, float x, float z, const landform_t *before) {
    ground_t ground = before->ground;
    if (!is_over(&spur->bounds, x, z)) return ground;
    const ridge_t ridge = ridge_at(spur, x, z);
    const float share = smoothstep(0, 35, spur->kept.min.z - z) * smoothstep(10, 170, before->outside);
    ground.height += share * ridge.lift;
    float bare = smoothstep(1.35f, 1.7f, share * ridge.steepness);
    if (level_distance(v3(x, 0, z), spur->brink) < CRAG_REACH) {
        const float crag = crag_at(spur, x, z);
        bare = maxf(bare, smoothstep(-9, -1, crag - ground.height));
        ground.height = maxf(ground.height, crag);
        /* No tall tree may stand so near the brink's own height, and from afar this says that none does. */
        const v3_t from_brink = v3_flat(v3_sub(v3(x, 0, z), spur->brink));
        const float ahead = smoothstep(-15, 10, v3_dot(from_brink, spur->facing));
        const float room = spur->brink.y - ground.height + mixf(0.06f, -0.45f, ahead) * v3_length(from_brink);
        ground.clearing = maxf(ground.clearing, smoothstep(15, 7, room));
    }
    ground.clearing = maxf(ground.clearing, bare);
    ground.wetness *= 1 - 0.7f * bare;
    if (bare > 0.75f) ground.biome = BIOME_ROCK;
    return ground;
}
