// The kinds of shade that are sampled at random, and so must be smoothed before they are used.
#include "lib/gbuffer.glsl"
#include "light/soft_shadow.glsl"

out vec4 result; // open of things close by, open of the undergrowth overhead, sun through the canopy, depth

const float CONTACT_REACH = 0.6; // metres
const float OVERHEAD_REACH = 1.3;
// What the undergrowth leaves on average, for land beyond the map.
const float USUAL_OVERHEAD = 0.8;

// Each tap counts as a small blocker rather than as a horizon: a forest is thin things with light behind them.
float contact(vec3 position, vec3 normal, float depth, vec2 spoke, float lot) {
    float reach = CONTACT_REACH * (1.0 + 0.11 * depth), hidden = 0.0;
    float pixels = min(reach / (2.0 * tan_half_fov * depth), 0.16) * scene_size.y;
    for (float i = 0.0; i < occlusion_taps; i++) {
        float share = (i + lot) / occlusion_taps;
        vec2 tap = clamp(floor(gl_FragCoord.xy + spoke * (1.5 + pixels * share * share * share)), vec2(0), scene_size - 1.0);
        vec3 to = pixel_ray(tap + 0.5) * depth_at(ivec2(tap)) - position;
        float distance = length(to) + 1e-4, rise = dot(to, normal) / distance, above = to.y / distance;
        // What is overhead hides the sky, whichever way the surface faces.
        float cover = saturate(1.5 * rise - 0.25) * (0.75 + 0.5 * above) + 0.45 * saturate(above - 0.2) * ramp(0.1, 0.3, abs(rise));
        // The closest blockers count for more: they are what sets a leaf or a root down on the ground.
        hidden += cover * (1.0 + 0.9 * ramp(0.25 * reach, 0.04 * reach, distance)) * ramp(2.6 * reach, 0.8 * reach, distance);
        spoke = next_spoke(spoke);
    }
    return exp(-3.0 * hidden / occlusion_taps);
}

// The share of a cone round the zenith that has no leaf in it.
float overhead(vec3 position, vec2 spoke, float lot) {
    vec3 world = position + camera;
    float reach = max(abs(position.x), abs(position.z)) / (OVERHEAD_SPAN * CACHE_REACH_TILES / float(CACHE_TILES));
    float beyond = ramp(0.75, 0.97, reach), count = beyond < 1.0 ? occlusion_taps : 0.0, open = 0.0;
    for (float i = 0.0; i < count; i++) {
        float radius = 0.04 + OVERHEAD_REACH * square((i + lot) / occlusion_taps);
        vec2 at = vec2(world.x, -world.z) + spoke * radius;
        float above = undergrowth_top(at) - world.y;
        open += ramp(0.16 + 1.1 * radius, 0.05 + 0.5 * radius, above) / occlusion_taps;
        spoke = next_spoke(spoke);
    }
    return mix(open, USUAL_OVERHEAD, beyond);
}

// The shadows of litter and twigs, which are too small for a shadow map.
float contact_sun(vec3 position, vec3 normal, float depth, float lot) {
    const float STEPS = 4.0;
    float reach = 0.1 + 0.022 * depth, lit = 1.0;
    position += sunward(normal) * 0.003 * depth;
    for (float i = 0.0; i < STEPS; i++) {
        vec3 at = position + sun * (reach * (i + lot) / STEPS);
        float ahead = max(dot(at, view_ahead), NEAR_PLANE);
        vec2 pixel = frame_place(at) * scene_size + jitter;
        float behind = ahead - depth_at(ivec2(clamp(pixel, vec2(0), scene_size - 1.0)));
        lit = min(lit, 1.0 - 0.85 * step(0.002 * depth, behind) * step(behind, 0.7 * reach));
    }
    return lit;
}

vec3 shade(vec2 pixel, float depth) {
    vec2 spoke = spoke_at(dither(pixel));
    float lot = other_dither(pixel);
    vec3 position = pixel_ray(pixel) * depth;
    vec3 normal = read_normal(ivec2(pixel));
    vec2 openness = vec2(contact(position, normal, depth, spoke, lot), overhead(position, spoke, lot));
    float sunlit = soft_sun(position, normal, spoke, lot);
    if (sunlit > 0.0) sunlit *= contact_sun(position, normal, depth, lot);
    return vec3(mix(vec2(1), openness, EFFECT(EFFECT_OCCLUSION)), sunlit);
}

void main() {
    result = vec4(1, 1, 1, depth_at(ivec2(gl_FragCoord.xy)));
    if (!is_sky(result.w)) result.xyz = shade(gl_FragCoord.xy, result.w);
}
