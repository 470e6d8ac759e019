// Lights every surface in the G-buffer, once, and lays the air over it.
uniform sampler3D noise_map;

#include "lib/gbuffer.glsl"
#include "light/fog.glsl"
#include "light/lamps/lamp_glow.glsl"
#include "light/lamps/lamp_shadow.glsl"
#include "light/shadow/sharp_shadow.glsl"
#include "light/shelter.glsl"
#include "light/surface_light.glsl"
#include "light/wetness.glsl"

uniform sampler2D occlusion_map, air_map;
in vec2 uv;
out vec4 result;

// What occlusion.frag found, each as the share that is left open.
struct Occlusion {
    highp float contact;  // by things close by
    highp float overhead; // by the undergrowth
    highp float sun;      // by the canopy and by litter
};

// The mean over those of the nine nearest pixels that lie on the same surface.
Occlusion smoothed_occlusion(ivec2 pixel, float depth) {
    const float DEPTH_TOLERANCE = 0.012; // as a share of the depth
    vec4 sum = vec4(0);
    for (int i = 0; i < 9; i++) {
        ivec2 neighbour = clamp(pixel + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), ivec2(scene_size) - 1);
        vec4 tap = texelFetch(occlusion_map, neighbour, 0);
        float tap_depth = tap.w * STORED_DEPTH_METRES;
        sum += vec4(tap.xyz, 1) * saturate(1.0 - abs(tap_depth - depth) / (DEPTH_TOLERANCE * depth));
    }
    vec3 mean = sum.xyz / max(sum.w, 0.01);
    return Occlusion(mean.x, mean.y, mean.z);
}

// `past_walls` is the share of daylight that masonry lets reach the surface.
Surroundings occluded_surroundings(Surface surface, vec3 position, Occlusion occlusion, float past_walls) {
    // Light from the sides gets in under leaves that keep out the sky. So does the night's, or the ground
    // could not be read.
    occlusion.overhead = mix(occlusion.overhead, 1.0, 0.6 * nightfall());
    float close_by = surface.openness * occlusion.contact;
    float open = close_by * square(mix(0.22, 1.0, occlusion.overhead));
    float open_to_sides = close_by * mix(0.3, 1.0, occlusion.overhead);
    // What gets into a room has mostly come off stone and litter.
    open *= past_walls * mix(0.5, 1.0, past_walls);
    open_to_sides *= past_walls;
    Surroundings around = surroundings(ambient_on(position, surface.normal), open, open_to_sides);
    float leafy = saturate(8.0 * surface.translucency);
    // The deepest leaves are hidden from the lit ones too, so a crown keeps its form.
    float lit_leaves_seen = 2.0 * (safe_sqrt(close_by) - close_by);
    float among_leaves = leafy * past_walls * occlusion.overhead * lit_leaves_seen;
    around.glow += crown_glow(around.ambient, unit(position).y) * among_leaves;
    return around;
}

// The share of the sun that gets past both the canopy and what is close by.
float sun_seen(Surface surface, vec3 position, Occlusion occlusion) {
    float sunlit = mix(1.0, occlusion.sun, EFFECT(EFFECT_SHADOWS));
    if (sunlit > 0.0) {
        vec2 spoke = spoke_at(dither(gl_FragCoord.xy));
        sunlit *= mix(1.0, sharp_sun(position, surface.normal, spoke), EFFECT(EFFECT_SHADOWS));
    }
    return sunlit;
}

// Four filtered taps, which between them average a cycle of the march's dither away.
vec4 smoothed_air() {
    vec2 rising = 1.5 * scene_pixel;
    vec2 falling = vec2(rising.x, -rising.y);
    vec4 sum = textureLod(air_map, uv + rising, 0.0) + textureLod(air_map, uv - rising, 0.0);
    sum += textureLod(air_map, uv + falling, 0.0);
    sum += textureLod(air_map, uv - falling, 0.0);
    return 0.25 * sum;
}

// The marched air counts for the first stretch of a ray, and backdrop.frag adds the rest.
vec3 through_near_air(vec3 colour, vec3 direction, float distance) {
    return through_air(colour, smoothed_air(), distance) + lamp_glow(direction, distance);
}

vec3 shade(ivec2 pixel, float depth) {
    const float WALL_CLEARANCE = 0.3; // metres
    const float BEAM_SHOWN = 0.22;
    vec3 ray = pixel_ray(gl_FragCoord.xy);
    vec3 direction = unit(ray);
    vec3 position = ray * depth;
    Surface surface = wetted(read_surface(pixel), position);
    Occlusion occlusion = smoothed_occlusion(pixel, depth);
    float past_walls =
        mix(1.0, shelter_light(position + WALL_CLEARANCE * surface.normal), EFFECT(EFFECT_AMBIENT));
    Surroundings around = occluded_surroundings(surface, position, occlusion, past_walls);
    // An eye that is used to a dark room still makes out what a beam falls on, which film would burn out.
    float sunlit =
        sun_seen(surface, position, occlusion) * mix(BEAM_SHOWN, 1.0, ramp(0.08, 0.35, past_walls));
    vec3 colour = light_surface(surface, position, -direction, around, sunlit,
                                first_lamp_seen(position, surface.normal));
    return through_near_air(colour, direction, depth * length(ray));
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = depth_at(pixel);
    vec3 colour = vec3(0);
    if (!is_sky(depth)) colour = shade(pixel, depth);
    result = storable(vec4(colour, trust_in_flash()));
}
