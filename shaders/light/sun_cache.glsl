// The cached shadow maps. They wrap round, so a point's place in one does not depend on the camera.
#include "lib/common.glsl"

uniform sampler2D middle_shadow_map, far_shadow_map;

// Metres across the sun's ray, from the camera, and the depth as the caches store it.
vec3 sun_space(vec3 relative) {
    return vec3(dot(relative, sun_right), dot(relative, sun_up), camera_sun_depth - dot(relative, sun) / SUN_CACHE_DEPTH);
}

// 0 at the camera, and 1 where the middle cache ends.
float cache_reach(vec3 at) { return max(abs(at.x), abs(at.y)) / (MIDDLE_CACHE_SPAN * CACHE_REACH_TILES / float(CACHE_TILES)); }

// Metres towards the sun to the furthest thing in the way; negative if there is none.
float blocker(sampler2D cache, float span, vec3 at, vec2 offset) {
    return (at.z - textureLod(cache, (at.xy + offset + vec2(camera_along_sun_right, camera_along_sun_up)) / span, 0.0).r) * SUN_CACHE_DEPTH;
}

float middle_blocker(vec3 at, vec2 offset) { return blocker(middle_shadow_map, MIDDLE_CACHE_SPAN, at, offset); }
float far_blocker(vec3 at, vec2 offset) { return blocker(far_shadow_map, FAR_CACHE_SPAN, at, offset); }

// The canopy nods in the wind, and its shadow with it; metres, for a blocker this far off.
vec2 canopy_sway(vec3 at, float distance) {
    vec2 place = at.xy + vec2(camera_along_sun_right, camera_along_sun_up);
    return (0.006 * min(distance, 25.0) * wind_gust) * sin(wind_phases.xy + 0.7 * place.yx + place * vec2(0.4, -0.3));
}
