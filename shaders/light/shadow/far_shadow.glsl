// The shadows of mountains and clouds, which no shadow map holds. The shader that includes it declares
// noise_map.
#include "lib/land.glsl"
#include "light/sky/cloud_mass.glsl"
#include "light/shadow/sun_cache.glsl"

// Marches over the ground towards the sun, in steps that `random`, from 0 to 1, shifts.
float past_relief(vec3 position, float random) {
    const float REACH = 7000.0, LOW_SUN_REACH = 14000.0; // metres
    const float HIGHEST = 5200.0;
    const float PENUMBRA = 0.02; // radians
    float distance = length(position);
    float metres = 14.0 + 0.02 * distance;
    float growth = safe_pow(mix(LOW_SUN_REACH, REACH, saturate(3.0 * sun.y)) / metres, 1.0 / occlusion_taps);
    metres *= safe_pow(growth, random);
    // The ground that is drawn is coarser than that which is read.
    vec3 from = position + camera + vec3(0, 2.0 + 0.006 * distance, 0);
    float clearance = 1.0;
    for (float i = 0.0; i < occlusion_taps; i++) {
        vec3 at = from + sun * metres;
        if (at.y > HIGHEST) break;
        clearance = min(clearance, (at.y - ground_height(at.xz)) / metres);
        metres *= growth;
    }
    return ramp(-PENUMBRA, PENUMBRA, clearance);
}

// The share of the sun that gets past both.
float far_sun(vec3 position, float random) {
    float far = ramp(130.0, 260.0, length(position));
    float seen = past_relief_at_eye(position);
    if (far > 0.0) seen = mix(seen, past_relief(position, random), far);
    return seen * past_clouds(position);
}
