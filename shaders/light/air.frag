// Marches each ray at half size. It stores the mean colour and density of the air on the way rather than
// their sum, so that every full-size pixel can apply them over its own distance, with no halo round leaves.
#include "lib/depth.glsl"
#include "light/haze.glsl"
#include "light/sun_cache.glsl"

uniform sampler3D noise_map;
out vec4 air;

const float MARCH_METRES = 70.0;
const vec3 HAZE_TINT = vec3(0.93, 1.0, 1.0);

void main() {
    ivec2 pixel = min(2 * ivec2(gl_FragCoord.xy), ivec2(scene_size) - 1);
    vec3 ray = pixel_ray(vec2(pixel) + 0.5), direction = unit(ray);
    float reach = min(depth_at(pixel) * length(ray), MARCH_METRES), lot = dither(gl_FragCoord.xy);
    vec4 sums = vec4(0); // sun, sky and glow, each weighted by density; and density
    float total = 0.0;
    for (float i = 0.0; i < air_steps; i++) {
        // Steps lengthen with distance, as shafts grow thinner on the screen.
        float t = (i + lot) / air_steps, stride = 0.4 + 1.2 * t;
        vec3 position = direction * (reach * t * (0.4 + 0.6 * t)), at = sun_space(position);
        Ambient ambient = ambient_at(position);
        float wisps = textureLod(noise_map, (position + camera - air_drift) * (vec3(4, 8, 4) / AIR_PERIOD), 0.0).x;
        // Mist lingers under the canopy, and thins out in the open.
        float density = mix(0.2 + 1.7 * ramp(0.42, 0.72, wisps), 0.6, 0.7 * rainfall) * square(1.0 - mix(0.86, 0.62, ramp(0.0028, 0.005, mist_density)) * safe_sqrt(ambient.sky)) * 1.5;
        float in_shaft = step(middle_blocker(at, vec2(0)), 0.0);
        float sunlit = mix(ambient.sky, in_shaft, step(cache_reach(at), 1.0) * EFFECT(EFFECT_SHAFTS) * EFFECT(EFFECT_SHADOWS));
        // Far shafts only pile up into a veil, and so does the one that the eye is in. Those between are given more.
        sunlit *= 0.22 + 3.2 * exp(-0.12 * length(position)) * ramp(2.0, 7.0, length(position)) * (1.0 - ambient.sky);
        sums += vec4(sunlit, ambient.sky * ramp(6.0, 34.0, length(position)), ambient.glow, 1) * density * stride;
        total += stride;
    }
    vec3 sky = skylight(vec3(0, 1, 0)), share = sums.xyz / sums.w;
    // A high sun is always seen from the side, where haze scatters least, so its shafts are helped.
    float beam = haze_phase(direction) * (1.0 + 3.2 * ramp(0.8, 0.98, sun.y));
    vec3 colour = sun_colour * beam * share.x + 0.85 * sky * share.y + 0.45 * daylight(sky) * LEAF_SCATTER * share.z;
    air = storable(vec4(colour * HAZE_TINT, sums.w / total));
}
