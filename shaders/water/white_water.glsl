// The light on foam, spray and mist.
#include "light/ambient.glsl"
#include "light/sun_cache.glsl"

// Four taps, `spoke` metres out.
float sun_on_water(vec3 relative, vec2 spoke) {
    vec3 at = sun_space(relative);
    float seen = 0.0;
    for (int i = 0; i < 4; i++) {
        seen += 0.25 * step(cache_reach(at) < 1.0 ? middle_blocker(at, spoke) : far_blocker(at, spoke) - 1.5, 0.5);
        spoke = next_spoke(spoke) * 0.8;
    }
    return mix(1.0, seen, EFFECT(EFFECT_SHADOWS));
}

// The radiance of something white, which takes this share of the sun.
vec3 light_on_water(Ambient ambient, float sunlit) {
    vec3 sky = skylight(ambient.opening);
    return sun_colour * (sunlit / PI) + sky * ambient.sky + daylight(sky) * LEAF_SCATTER * ambient.glow;
}
