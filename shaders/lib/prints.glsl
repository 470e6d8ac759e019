// Boot prints, pressed into whatever the ground's own shader has made.
#include "figure_shared.h"
#include "lib/surface.glsl"

uniform usampler2D prints_map;

// How far down a boot has pushed a point, 0 to 1. `p` is in metres, inward and ahead from the ankle.
float sole(vec2 p) {
    float width = mix(0.037, 0.052, ramp(0.03, 0.12, p.y)), along = p.y - clamp(p.y, -0.04, 0.16);
    float inside = width - length(vec2(p.x - 0.006 * ramp(0.05, 0.2, p.y), along));
    float lugs = ramp(-0.4, 0.4, sin(190.0 * (p.y + 0.6 * abs(p.x))));
    float arch = ramp(0.005, 0.012, p.y) * ramp(0.07, 0.04, p.y);
    return ramp(-0.004, 0.008, inside) * (0.55 + 0.45 * lugs) * (1.0 - 0.8 * arch) - 0.25 * ramp(0.018, 0.0, abs(inside + 0.012));
}

// `soft` is 1 on bare mud and 0 on what takes no print.
void press_prints(inout Surface surface, vec3 position, float soft) {
    vec2 world = position.xz + camera.xz;
    ivec2 cell = ivec2(world / PRINT_CELL) & (PRINT_CELLS - 1);
    for (int foot = 0; foot < 2; foot++) {
        vec4 print = uintBitsToFloat(texelFetch(prints_map, cell + ivec2(0, foot * PRINT_CELLS), 0));
        float depth = print.w * safe_sqrt(soft) * ramp(7.5, 5.0, length(position));
        if (depth <= 0.0 || distance(world, print.xy) > 0.26) continue;
        vec2 ahead = vec2(sin(print.z), -cos(print.z));
        mat2 axes = mat2(vec2(-ahead.y, ahead.x) * float(1 - 2 * foot), ahead);
        vec2 p = (world - print.xy) * axes;
        float sunk = sole(p);
        vec2 slope = axes * (vec2(sole(p + vec2(0.003, 0)), sole(p + vec2(0, 0.003))) - sunk) * 3.5 * depth;
        float pressed = saturate(sunk) * depth;
        surface.normal = unit(mix(surface.normal, vec3(0, 1, 0), pressed) + vec3(slope.x, 0, slope.y));
        // A sole presses grit and leaves into the damp earth under them.
        surface.albedo = mix(surface.albedo, vec3(0.05, 0.032, 0.018), saturate(1.5 * pressed)) * (1.0 - 0.75 * sunk * depth);
        surface.roughness = min(surface.roughness, mix(surface.roughness, 0.5, pressed));
        surface.specular = max(surface.specular, 0.25 * pressed);
    }
}
