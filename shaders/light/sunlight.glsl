// How much of the sun's disc a point sees.
#include "light/sun_cache.glsl"

uniform sampler2DShadow near_shadow_map;

// Blockers nearer than this are left to the near map, where there is one.
const float NEAR_MAP_METRES = 1.6;
const float FAR_CACHE_BIAS = 2.0;

// Shadows soften with distance from what casts them (Fernando 2005), which rounds sunflecks into discs.
float through_canopy(vec3 at, float bias, vec2 spoke, float lot) {
    float texel = MIDDLE_CACHE_SPAN / float(textureSize(middle_shadow_map, 0).x), distance = 0.0, found = 0.001;
    for (int i = 0; i < 3; i++) {
        float metres = middle_blocker(at, spoke * (0.04 + 0.05 * float(i)));
        distance += metres * step(bias, metres);
        found += step(bias, metres);
        spoke = next_spoke(spoke);
    }
    distance /= found;
    float radius = max(0.5 * SUN_WIDTH * distance, 0.6 * texel) + 0.3 * texel, seen = 0.0;
    vec2 sway = canopy_sway(at, distance);
    for (float i = 0.0; i < shadow_taps; i++) {
        seen += step(middle_blocker(at, sway + spoke * radius * safe_sqrt((i + lot) / shadow_taps)), bias);
        spoke = next_spoke(spoke);
    }
    return seen / shadow_taps;
}

vec3 sunward(vec3 normal) { return normal * sign(dot(normal, sun)); }

// A point's place in the near map, -1 to 1.
vec3 near_space(vec3 relative) {
    vec3 from_centre = (relative - near_shadow_centre) / near_shadow_half_span;
    return vec3(dot(from_centre, sun_right), dot(from_centre, sun_up), -dot(from_centre, sun));
}

float nearness(vec3 near) { return ramp(1.0, 0.85, max(max(abs(near.x), abs(near.y)), abs(near.z))); }

// What the caches let through.
float soft_sun(vec3 relative, vec3 normal, vec2 spoke, float lot) {
    vec3 at = sun_space(relative + 0.08 * sunward(normal));
    float beyond = ramp(0.88, 1.0, cache_reach(at)), seen = 0.0;
    if (beyond < 1.0) seen = through_canopy(at, mix(0.3, NEAR_MAP_METRES, nearness(near_space(relative))), spoke, lot);
    if (beyond > 0.0) {
        float far = step(far_blocker(at, spoke * 0.7 * safe_sqrt(lot)), FAR_CACHE_BIAS);
        seen = mix(seen, max(far, ramp(0.9, 1.0, cache_reach(at) * (MIDDLE_CACHE_SPAN / FAR_CACHE_SPAN))), beyond);
    }
    return seen;
}

// What the near map lets through.
float sharp_sun(vec3 relative, vec3 normal, vec2 spoke) {
    float texel = 1.0 / float(textureSize(near_shadow_map, 0).x);
    vec3 near = near_space(relative + sunward(normal) * (3.0 * texel * near_shadow_half_span));
    vec3 at = 0.5 + 0.5 * near - vec3(0, 0, 4.0 * texel), spread = vec3(spoke * 0.7 * texel, 0);
    float within = nearness(near), seen = 1.0;
    if (within > 0.0) seen = 0.5 * (textureLod(near_shadow_map, at + spread, 0.0) + textureLod(near_shadow_map, at - spread, 0.0));
    return mix(1.0, seen, within);
}
