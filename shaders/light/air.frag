// Marches each ray at half size. It stores the mean colour and density of the air on the way rather than
// their sum, so that every full-size pixel can apply them over its own distance, with no halo round leaves.
uniform sampler3D noise_map;

#include "lib/depth.glsl"
#include "light/sky/cloud_mass.glsl"
#include "light/haze.glsl"
#include "light/shelter.glsl"
#include "light/shadow/sun_cache.glsl"

out vec4 air;

const float MARCH_METRES = 70.0;
const float ROOM_DUST = 0.026; // a density, as mist_density is

// As a multiple of mist_density.
float air_density(vec3 position, Ambient ambient) {
    const vec3 WISP_REPEATS = vec3(4, 8, 4); // in AIR_PERIOD, so that the drift wraps unseen
    const float RAIN_DENSITY = 0.6, WOOD_SMOKE = 0.28;
    float noise = textureLod(noise_map, (position + camera - air_drift) * (WISP_REPEATS / AIR_PERIOD), 0.0).x;
    float wisps = 0.2 + 1.7 * ramp(0.42, 0.72, noise);
    float stirred = mix(wisps, RAIN_DENSITY, 0.7 * rainfall);
    // Mist lingers under the canopy, and thins out in the open, though less so on a misty morning.
    float thinning = mix(0.76, 0.62, ramp(0.002, 0.004, mist_density));
    return stirred *
           (square(1.0 - thinning * safe_sqrt(ambient.sky)) * 1.5 + WOOD_SMOKE * built_up(position));
}

// The share of the sun that reaches the air. Beyond the middle cache, the share of the sky stands in for it.
float sun_on_air(vec3 position, Ambient ambient) {
    vec3 at = sun_space(position);
    float in_shaft = step(middle_blocker(at, vec2(0)), 0.0);
    float in_cache = step(cache_reach(at), 1.0);
    return mix(ambient.sky, in_shaft * ambient.gaps,
               in_cache * EFFECT(EFFECT_SHAFTS) * EFFECT(EFFECT_SHADOWS));
}

// Far shafts only pile up into a veil, and so does the one that the eye is in. Those between are given more.
float shaft_emphasis(float distance, Ambient ambient) {
    return (0.2 + 4.2 * exp(-0.1 * distance) * (1.0 - ambient.sky)) * ramp(3.0, 16.0, distance);
}

// From the mean shares of each kind of light that reach the air along a ray.
vec3 air_colour(vec3 direction, float sun_share, float sky_share, float glow_share) {
    const float SKY_SCATTERED = 0.5, GLOW_SCATTERED = 0.7;
    const vec3 HAZE_TINT = vec3(0.93, 1.0, 0.9);
    vec3 sky = skylight(vec3(0, 1, 0));
    // A high sun is always seen from the side, where haze scatters least, so its shafts are helped.
    float beam = haze_phase(direction) * (1.0 + 3.2 * ramp(0.8, 0.98, sun.y));
    vec3 colour = sun_colour * beam * sun_share;
    colour += mix(SKY_SCATTERED, 0.85, ramp(0.002, 0.006, mist_density)) * sky * sky_share;
    colour += GLOW_SCATTERED * daylight(sky) * LEAF_SCATTER * glow_share;
    return colour * HAZE_TINT;
}

// The result is smoothed over a few pixels. A near thing's air counts for little on itself, but would smudge
// what lies far behind its edge, so the march goes as far as any of those pixels sees.
float furthest_depth(ivec2 pixel) {
    const int REACH = 3;
    float depth = depth_at(pixel), furthest = depth;
    for (int i = 0; i < 4; i++) {
        ivec2 corner = pixel + REACH * (2 * ivec2(i & 1, i >> 1) - 1);
        furthest = max(furthest, depth_at(clamp(corner, ivec2(0), ivec2(scene_size) - 1)));
    }
    return mix(depth, min(furthest, MARCH_METRES), 0.75);
}

void main() {
    ivec2 pixel = min(2 * ivec2(gl_FragCoord.xy), ivec2(scene_size) - 1);
    vec3 ray = pixel_ray(vec2(pixel) + 0.5);
    vec3 direction = unit(ray);
    float reach = min(furthest_depth(pixel) * length(ray), MARCH_METRES);
    float random = dither(gl_FragCoord.xy);

    // A room is full of dust, which shows only where the sun comes in.
    float dust = ROOM_DUST / mist_density * ramp(0.3, 0.08, shelter_light(vec3(0))) * ramp(14.0, 7.0, reach);

    vec3 light_sum = vec3(0); // shares of sun, sky and glow, each weighted by the mass of air
    float mass_sum = 0.0, stride_sum = 0.0;
    for (float i = 0.0; i < air_steps; i++) {
        // Steps lengthen with distance, as shafts grow thinner on the screen. The stride is the distance's
        // slope.
        float t = (i + random) / air_steps;
        float distance = reach * t * (0.4 + 0.6 * t);
        float stride = 0.4 + 1.2 * t;
        vec3 position = direction * distance;
        Ambient ambient = ambient_at(position);
        float mass = air_density(position, ambient) * stride;
        float sunlit = sun_on_air(position, ambient);
        sunlit *= shaft_emphasis(distance, ambient) + dust;
        // Skylight and most glow are left out of the nearest air, where they would only grey the foreground.
        float far = ramp(8.0, 40.0, distance);
        vec2 from_all_round = vec2(ambient.sky * far, ambient.glow * mix(0.45, 1.0, far));
        light_sum += vec3(sunlit, from_all_round) * mass;
        mass_sum += mass;
        stride_sum += stride;
    }
    vec3 shares = light_sum / mass_sum;
    shares.x *= past_relief_at_eye(vec3(0)) * past_clouds(vec3(0));
    air = storable(vec4(air_colour(direction, shares.x, shares.y, shares.z), mass_sum / stride_sum));
}
