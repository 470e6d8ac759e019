// The damp air that lies in the hollows of the land, out of which each ridge stands darker than the next.
#include "lib/land.glsl"
#include "light/sky/sky.glsl"

// The share of a relative position that it hides. It fills the land to about its mean height over a
// kilometre, and thins out upward.
float mist_in_hollows(vec3 position) {
    const float MEAN_LEVEL = 10.0, EXTINCTION = 1.2e-4; // for each metre
    const float THINNING = 90.0, WIDEST = 1300.0;       // metres
    float distance = length(position);
    vec3 world = position + camera;
    float top = max(height_at_level(world.xz, MEAN_LEVEL), 0.0);
    float crossed = WIDEST * ramp(100.0, 2.0 * WIDEST, distance);
    float climb = max(-position.y / distance * crossed / THINNING, 0.01);
    float path = crossed * min(exp((top - world.y) / THINNING), 1.8) * (1.0 - exp(-climb)) / climb;
    float banks = textureLod(noise_map, vec3(in_clouds(position).xz / HEAP_METRES, cloud_slice + 0.3), 0.0).w;
    float damp = (0.4 + 1.3 * ramp(0.35, 0.7, banks)) * safe_sqrt(mist_density / USUAL_MIST);
    float over_forest = ramp(TREE_LINE + 300.0, CONIFER_LINE, world.y) * ramp(0.0, 20.0, top);
    return (1.0 - exp(-EXTINCTION * damp * path)) * over_forest * EFFECT(EFFECT_AIR);
}

// The same for the salt that surf and wind put into the lowest air.
float salt_haze(vec3 position) {
    const float EXTINCTION = 3.4e-4, THINNING = 40.0, WIDEST = 650.0; // for each metre, and metres
    float distance = length(position);
    float path = air_along(position / distance, distance, THINNING);
    return 1.0 - exp(-EXTINCTION * (0.7 + wind_strength) * path * WIDEST / length(vec2(path, WIDEST)) *
                     EFFECT(EFFECT_AIR));
}

vec3 mist_colour(vec3 direction, vec3 highlight) {
    return 0.62 * haze_colour(direction, highlight) * vec3(0.92, 1, 1.04);
}
