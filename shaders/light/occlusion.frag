// The kinds of shade that are sampled at random, and so must be smoothed before they are used.
// Throughout, `spoke` is a random unit vector, and `random` a number from 0 to 1.
uniform sampler3D noise_map;

#include "lib/gbuffer.glsl"
#include "light/shadow/far_shadow.glsl"
#include "light/shadow/soft_shadow.glsl"
#include "props/district.glsl"

// The shares left open by things close by, by the undergrowth overhead, and to the sun; then the depth.
out vec4 result;

// The depth from which a walker's lens would show as much as this one does. A long lens needs shade as fine
// as what it shows.
float seeming_depth(float depth) {
    return depth * min(tan_half_fov / 0.45, 1.0);
}

// The share of their usual reach that searches on the screen have in a close-up.
float close_up_reach(float depth) {
    return tan_half_fov < 0.45 ? clamp(seeming_depth(depth) / 1.5, 0.1, 1.0) : 1.0;
}

// How much of the sky one tap hides. Each counts as a small blocker rather than as a horizon: a forest is
// thin things with light behind them.
float hidden_by(vec3 to_blocker, vec3 normal, float reach) {
    float distance = length(to_blocker) + 1e-4;
    float off_surface = dot(to_blocker, normal) / distance; // a sine, as is the next
    float above = to_blocker.y / distance;
    float in_front = saturate(1.5 * off_surface - 0.25) * (0.75 + 0.5 * above);
    // What is overhead hides the sky, whichever way the surface faces.
    float overhead = 0.45 * saturate(above - 0.2) * ramp(0.1, 0.3, abs(off_surface));
    // The closest blockers count for more: they are what sets a leaf or a root down on the ground.
    float closeness = 1.0 + 0.9 * ramp(0.25 * reach, 0.04 * reach, distance);
    float in_reach = ramp(2.6 * reach, 0.8 * reach, distance);
    return (in_front + overhead) * closeness * in_reach;
}

// Ambient occlusion, from a spiral of taps on the screen that is densest at its middle.
float contact_openness(vec3 position, vec3 normal, float depth, vec2 spoke, float random, float built) {
    const float REACH = 0.6, GROWTH_PER_METRE = 0.11; // metres at the camera, and the share added with depth
    const float WIDEST = 0.16;                        // in frame heights
    const float NEAREST_PIXELS = 1.5;
    const float STRENGTH = 3.0;
    float reach =
        REACH * (1.0 + GROWTH_PER_METRE * seeming_depth(depth)) * close_up_reach(depth) * (1.0 + 0.7 * built);
    float pixels = min(reach / (2.0 * tan_half_fov * depth), WIDEST) * scene_size.y;
    float hidden = 0.0;
    for (float i = 0.0; i < occlusion_taps; i++) {
        float share = (i + random) / occlusion_taps;
        float radius = NEAREST_PIXELS + pixels * share * share * share;
        vec2 tap = clamp(floor(gl_FragCoord.xy + spoke * radius), vec2(0), scene_size - 1.0);
        vec3 blocker = pixel_ray(tap + 0.5) * depth_at(ivec2(tap));
        hidden += hidden_by(blocker - position, normal, reach);
        spoke = next_spoke(spoke);
    }
    // No light gets through what is built.
    return exp(-STRENGTH * (1.0 + 0.45 * built) * hidden / occlusion_taps);
}

// What the trunks of people and animals leave open of the sky. Taps on the screen miss them, for they are
// thin and hide their own undersides.
float body_openness(vec3 position, vec3 normal) {
    float open = 1.0;
    for (int i = 0; i < shading_body_count; i++) {
        vec4 from = shading_bodies[2 * i];
        vec3 axis = shading_bodies[2 * i + 1].xyz - from.xyz, offset = from.xyz - position;
        vec3 to_body = offset + axis * saturate(-dot(offset, axis) / (dot(axis, axis) + 1e-8));
        float radii = length(to_body) / from.w;
        vec3 way = unit(to_body);
        float facing = saturate(0.7 * dot(way, normal) + 0.5 * way.y);
        open *= 1.0 - 0.8 * facing * ramp(9.0, 1.0, radii);
    }
    return open;
}

// The share of a cone round the zenith that has no leaf of the undergrowth in it, and no awning or eaves.
float overhead_openness(vec3 position, vec3 normal, vec2 spoke, float random, float built) {
    const float NEAREST = 0.04, REACH = 1.3; // metres
    const float UNDER_EDGES = 0.5;           // the share of the sky that still gets in under what is built
    const float USUAL_OPENNESS = 0.8;        // for land beyond the cache
    // A wall looks only outwards, and only a little way up, or its own house would hide the sky.
    float wall = built * ramp(0.7, 0.4, normal.y);
    vec3 world = position + camera + 0.08 * wall * normal;
    float to_edge = max(max(abs(position.x), abs(position.z)), 0.7 * abs(position.y)) /
                    (OVERHEAD_SPAN * CACHE_REACH_SHARE);
    float beyond = ramp(0.75, 0.97, to_edge);
    float taps = beyond < 1.0 ? occlusion_taps : 0.0;
    float open = 0.0;
    for (float i = 0.0; i < taps; i++) {
        float radius = NEAREST + REACH * (1.0 + 0.6 * built) * square((i + random) / occlusion_taps);
        vec2 way = wall * dot(spoke, vec2(normal.x, -normal.z)) < 0.0 ? -spoke : spoke;
        float above = undergrowth_top(vec2(world.x, -world.z) + way * radius) - world.y;
        float counted =
            1.0 - built * max(UNDER_EDGES, ramp(0.0, 2.5, above - 4.0 * radius - 2.0 * (1.0 - wall)));
        // The further to the side a leaf is, the higher it must be to lie in the cone.
        open += mix(1.0, ramp(0.16 + 1.1 * radius, 0.05 + 0.5 * radius, above), counted) / occlusion_taps;
        spoke = next_spoke(spoke);
    }
    return mix(open, mix(USUAL_OPENNESS, 1.0, ramp(60.0, 200.0, length(position))), beyond);
}

// The shadows of litter and twigs, which are too small for a shadow map: a short march on the screen to the
// sun.
float contact_sun(vec3 position, vec3 normal, float depth, float random) {
    const float STEPS = 4.0;
    const float DARKNESS = 0.85;
    const float NORMAL_BIAS = 0.003, DEPTH_BIAS = 0.002; // as shares of the depth
    float seeming = seeming_depth(depth);
    float reach = 0.1 * close_up_reach(depth) + 0.022 * seeming; // metres
    float thickness = 0.7 * reach; // that whatever is on the screen is taken to have
    position += sunward(normal) * NORMAL_BIAS * seeming;
    float lit = 1.0;
    for (float i = 0.0; i < STEPS; i++) {
        vec3 at = position + sun * (reach * (i + random) / STEPS);
        vec2 pixel = clamp(frame_place(at) * scene_size + jitter, vec2(0), scene_size - 1.0);
        float behind = max(dot(at, view_ahead), NEAR_PLANE) - depth_at(ivec2(pixel));
        float blocked = step(DEPTH_BIAS * seeming, behind) * step(behind, thickness);
        lit = min(lit, 1.0 - DARKNESS * blocked);
    }
    return lit;
}

vec3 open_shares(vec2 pixel, float depth) {
    vec2 spoke = spoke_at(dither(pixel));
    float random = other_dither(pixel);
    vec3 position = pixel_ray(pixel) * depth;
    vec3 normal = read_normal(ivec2(pixel));
    // Far off the relief and the crowns have their own shade.
    float close = ramp(900.0, 500.0, depth), built = built_up(position);
    float contact =
        close > 0.0 ? mix(1.0, contact_openness(position, normal, depth, spoke, random, built), close) : 1.0;
    contact *= body_openness(position, normal);
    float overhead = overhead_openness(position, normal, spoke, random, built);
    float sunlit = soft_sun(position, normal, spoke, random, read_openness(ivec2(pixel)));
    if (sunlit > 0.0) sunlit *= far_sun(position, random);
    if (sunlit > 0.0 && close > 0.0) sunlit *= mix(1.0, contact_sun(position, normal, depth, random), close);
    return vec3(mix(vec2(1), vec2(contact, overhead), EFFECT(EFFECT_OCCLUSION)), sunlit);
}

void main() {
    float depth = depth_at(ivec2(gl_FragCoord.xy));
    result = vec4(1, 1, 1, depth / STORED_DEPTH_METRES);
    if (!is_sky(depth)) result.xyz = open_shares(gl_FragCoord.xy, depth);
}
