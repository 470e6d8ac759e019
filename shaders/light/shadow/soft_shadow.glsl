// The soft shadows of the canopy and the land, from the caches.
// Throughout, `spoke` is a random unit vector, and `random` a number from 0 to 1.
#include "light/shadow/near_space.glsl"
#include "light/shadow/sun_cache.glsl"

// Metres along the sun's ray within which a blocker is not believed, for each cache.
const float MIDDLE_CACHE_BIAS = 0.3;
const float FAR_CACHE_BIAS = 2.0;
// Where there is a near map, blockers nearer than this are left to it.
const float NEAR_MAP_METRES = 1.6;

// The mean of the metres to what blocks the sun around a point, or 0 if nothing does. It turns `spoke` on.
float blocker_distance(vec3 at, float bias, inout vec2 spoke) {
    const int TAPS = 3;
    const float FIRST_RADIUS = 0.04, RADIUS_STEP = 0.05; // metres
    float sum = 0.0, found = 0.001;
    for (int i = 0; i < TAPS; i++) {
        float metres = middle_blocker(at, spoke * (FIRST_RADIUS + RADIUS_STEP * float(i)));
        sum += metres * step(bias, metres);
        found += step(bias, metres);
        spoke = next_spoke(spoke);
    }
    return sum / found;
}

// Shadows soften with distance from what casts them (Fernando 2005), which rounds sunflecks into discs.
float through_canopy(vec3 at, float bias, vec2 spoke, float random) {
    float texel_metres = MIDDLE_CACHE_SPAN / float(middle_cache_side());
    float distance = blocker_distance(at, bias, spoke);
    // The disc is never so small that single texels show.
    float penumbra = max(0.5 * SUN_WIDTH * distance, 0.6 * texel_metres) + 0.3 * texel_metres;
    vec2 sway = canopy_sway(at, distance);
    float seen = 0.0;
    for (float i = 0.0; i < shadow_taps; i++) {
        vec2 offset = sway + spoke * penumbra * safe_sqrt((i + random) / shadow_taps);
        seen += step(middle_blocker(at, offset), bias);
        spoke = next_spoke(spoke);
    }
    return seen / shadow_taps;
}

// One tap of the far cache. Where that is too coarse for a crown to shade itself, and where it ends, what is
// closed to the sky is taken to be closed to the sun.
float through_far_forest(vec3 at, float distance, vec2 spoke, float random, float openness) {
    const float TAP_RADIUS = 0.7; // metres
    float seen = step(far_blocker(at, spoke * TAP_RADIUS * safe_sqrt(random)), FAR_CACHE_BIAS);
    float far_reach = cache_reach(at) * (MIDDLE_CACHE_SPAN / FAR_CACHE_SPAN);
    float guessed = ramp(0.02, mix(0.66, 0.4, sun.y), openness);
    seen *= mix(1.0, guessed, ramp(70.0, 140.0, distance));
    return mix(seen, guessed, max(ramp(0.75, 1.0, far_reach), beyond_cache_depth(at)));
}

// The share of the sun's disc that the caches let through.
float soft_sun(vec3 relative, vec3 normal, vec2 spoke, float random, float openness) {
    const float NORMAL_BIAS = 0.08; // metres
    vec3 at = sun_space(relative + NORMAL_BIAS * sunward(normal));
    float far_weight = max(ramp(0.88, 1.0, cache_reach(at)), beyond_cache_depth(at));
    float seen = 0.0;
    if (far_weight < 1.0) {
        float bias = mix(MIDDLE_CACHE_BIAS, NEAR_MAP_METRES, near_weight(near_space(relative)));
        seen = through_canopy(at, bias, spoke, random);
    }
    if (far_weight > 0.0)
        seen = mix(seen, through_far_forest(at, length(relative), spoke, random, openness), far_weight);
    return seen;
}
