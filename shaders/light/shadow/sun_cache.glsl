// The cached shadow maps: a middle and a far one along the sun's ray, and one straight down on the
// undergrowth. They wrap round, so a point's place in one does not depend on the camera.
#include "lib/common.glsl"

// The middle cache is the square at the bottom. The other two have half its side, and lie in a row on top of
// it.
uniform sampler2D shadow_cache_map;

// The share of a cache's span that is in use on each side of the camera.
const float CACHE_REACH_SHARE = CACHE_REACH_TILES / float(CACHE_TILES);

// Texels along the side of the middle cache.
int middle_cache_side() {
    return textureSize(shadow_cache_map, 0).x;
}

// `place` is in spans of the cache, and the cache's `corner` and `side` in halves of the texture's width.
float read_cache(vec2 place, vec2 corner, float side) {
    const vec2 TEXTURE_HALVES = vec2(2, 3);
    // Rounding must not carry a fetch over either edge, into another cache.
    const float MARGIN = 1e-4; // under half a texel of the largest cache
    vec2 wrapped = clamp(fract(place), MARGIN, 1.0 - MARGIN);
    return textureLod(shadow_cache_map, corner / TEXTURE_HALVES + wrapped * (side / TEXTURE_HALVES), 0.0).r;
}

// The height of the top of the undergrowth. `place` is in metres to the east and to the north.
float undergrowth_top(vec2 place) {
    return overhead_top - OVERHEAD_DEPTH * read_cache(place / OVERHEAD_SPAN, vec2(1, 2), 1.0);
}

// Metres across the sun's ray, from the camera, and the depth as the caches store it.
vec3 sun_space(vec3 relative) {
    float depth = camera_sun_depth - dot(relative, sun) / SUN_CACHE_DEPTH;
    return vec3(dot(relative, sun_right), dot(relative, sun_up), depth);
}

// From metres beside the camera to metres beside the caches' origin.
vec2 cache_metres(vec2 from_camera) {
    return from_camera + vec2(camera_along_sun_right, camera_along_sun_up);
}

// 0 at the camera, and 1 where the middle cache ends. Here and below, `at` is in sun_space().
float cache_reach(vec3 at) {
    return max(abs(at.x), abs(at.y)) / (MIDDLE_CACHE_SPAN * CACHE_REACH_SHARE);
}

// 1 for a point that is further along the sun's ray than the caches' casters are drawn.
float beyond_cache_depth(vec3 at) {
    return ramp(0.7, 0.95, abs(at.z - camera_sun_depth) * (SUN_CACHE_DEPTH / CASTER_REACH));
}

// The share of the sun that far mountains let through to a point near the camera.
float past_relief_at_eye(vec3 relative) {
    const float PENUMBRA = 22.0; // metres
    float over_eye = relative.y - dot(relative.xz, sun.xz) * sun.y / max(1.0 - square(sun.y), 0.01);
    return ramp(-PENUMBRA, PENUMBRA, camera.y + over_eye - far_shadow_top);
}

// Metres towards the sun to the furthest thing in the way; negative if there is none. `offset` is in metres
// too.
float middle_blocker(vec3 at, vec2 offset) {
    vec2 place = cache_metres(at.xy + offset) / MIDDLE_CACHE_SPAN;
    return (at.z - read_cache(place, vec2(0), 2.0)) * SUN_CACHE_DEPTH;
}

float far_blocker(vec3 at, vec2 offset) {
    vec2 place = cache_metres(at.xy + offset) / FAR_CACHE_SPAN;
    return (at.z - read_cache(place, vec2(0, 2), 1.0)) * SUN_CACHE_DEPTH;
}

// The canopy nods in the wind, and its shadow with it; metres, for a blocker this far off.
vec2 canopy_sway(vec3 at, float distance) {
    const float SWAY_PER_METRE = 0.006, TALLEST_BLOCKER = 25.0;
    vec2 place = cache_metres(at.xy);
    float amplitude = SWAY_PER_METRE * min(distance, TALLEST_BLOCKER) * wind_gust;
    // The phase changes from place to place, so that neighbouring crowns are out of step.
    return amplitude * sin(wind_phases.xy + 0.7 * place.yx + place * vec2(0.4, -0.3));
}
