// The light on water, foam, spray and mist, none of which is in the G-buffer.
#include "light/ambient.glsl"
#include "light/shadow/sun_cache.glsl"

// The share of the sun that the shadow caches let through, from a spiral of four taps within `radius` metres.
float sun_on_water(vec3 relative, float radius) {
    const float BIAS = 0.5;     // metres; a blocker must be further off than this
    const float FAR_BIAS = 1.5; // more metres, for the coarser cache
    vec3 at = sun_space(relative);
    vec2 spoke = vec2(radius, 0);
    float seen = 0.0;
    for (int i = ROLLED; i < 4; i++) {
        float metres = cache_reach(at) < 1.0 ? middle_blocker(at, spoke) : far_blocker(at, spoke) - FAR_BIAS;
        seen += 0.25 * step(metres, BIAS);
        spoke = next_spoke(spoke) * 0.8;
    }
    float beyond =
        max(ramp(0.8, 1.0, cache_reach(at) * (MIDDLE_CACHE_SPAN / FAR_CACHE_SPAN)), beyond_cache_depth(at));
    return mix(1.0, max(seen, beyond) * max(past_relief_at_eye(relative), beyond), EFFECT(EFFECT_SHADOWS));
}

// The light volume's cells at the surface itself are partly in the ground.
Ambient ambient_over_water(vec3 relative) {
    return ambient_at(relative + vec3(0, 0.8, 0));
}

// The radiance of something white and matt, which takes this share of the sun.
vec3 light_on_water(Ambient ambient, float sunlit) {
    vec3 sky = skylight(ambient.opening);
    vec3 off_leaves = daylight(sky) * LEAF_SCATTER * ambient.glow;
    return sun_colour * (sunlit / PI) + sky * ambient.sky + off_leaves;
}
