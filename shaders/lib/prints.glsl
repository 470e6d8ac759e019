// Boot prints, pressed into whatever the ground's own shader has made.
#include "figure_shared.h"
#include "lib/surface.glsl"

// A texel is the bits of four floats: the ankle's x and z, the heading, and the print's depth from 0 to 1.
uniform usampler2D prints_map;

// Metres inside the edge of a sole. Here and below, `p` is in metres, inward and ahead from the ankle.
float inside_sole(vec2 p) {
    const float HEEL = -0.04, TOE = 0.16; // the centres of its two round ends
    const float HEEL_RADIUS = 0.037, TOE_RADIUS = 0.052;
    float radius = mix(HEEL_RADIUS, TOE_RADIUS, ramp(0.03, 0.12, p.y));
    float inward_curve = 0.006 * ramp(0.05, 0.2, p.y);
    return radius - length(vec2(p.x - inward_curve, p.y - clamp(p.y, HEEL, TOE)));
}

// How far down a boot has pushed a point, up to 1. It is negative on the rim that is squeezed up round the
// print.
float sole_depth(vec2 p) {
    const float LUG_RADIANS_PER_METRE = 190.0;
    float inside = inside_sole(p);
    float lugs = ramp(-0.4, 0.4, sin(LUG_RADIANS_PER_METRE * (p.y + 0.6 * abs(p.x))));
    float arch = ramp(0.005, 0.012, p.y) * ramp(0.07, 0.04, p.y);
    float tread = ramp(-0.004, 0.008, inside) * (0.55 + 0.45 * lugs) * (1.0 - 0.8 * arch);
    float rim = 0.25 * ramp(0.018, 0.0, abs(inside + 0.012));
    return tread - rim;
}

// `axes` are the sole's, inward and ahead, in the world's x and z.
void press_print(inout Surface surface, vec2 from_ankle, mat2 axes, float depth) {
    const float STEP = 0.003; // metres, over which the slope is found
    const float SLOPE_GAIN = 3.5;
    const vec3 DAMP_EARTH = vec3(0.05, 0.032, 0.018);
    const float DAMP_ROUGHNESS = 0.5, DAMP_SPECULAR = 0.25;
    vec2 p = from_ankle * axes;
    float sunk = sole_depth(p);
    vec2 sunk_beside = vec2(sole_depth(p + vec2(STEP, 0)), sole_depth(p + vec2(0, STEP)));
    vec2 slope = axes * (sunk_beside - sunk) * SLOPE_GAIN * depth;
    float pressed = saturate(sunk) * depth;
    surface.normal = unit(mix(surface.normal, vec3(0, 1, 0), pressed) + vec3(slope.x, 0, slope.y));
    // A sole presses grit and leaves into the damp earth under them.
    surface.albedo = mix(surface.albedo, DAMP_EARTH, saturate(1.5 * pressed)) * (1.0 - 0.75 * sunk * depth);
    surface.roughness = min(surface.roughness, mix(surface.roughness, DAMP_ROUGHNESS, pressed));
    surface.specular = max(surface.specular, DAMP_SPECULAR * pressed);
}

// `soft` is 1 on bare mud and 0 on what takes no print.
void press_prints(inout Surface surface, vec3 position, float soft) {
    const float FADE_START = 5.0, FADE_END = 7.5; // metres from the camera, within the window of cells
    const float FURTHEST_FROM_ANKLE = 0.26;       // metres
    vec2 world = position.xz + camera.xz;
    ivec2 cell = ivec2(floor(world / PRINT_CELL)) & (PRINT_CELLS - 1);
    for (int foot = ROLLED; foot < 2; foot++) {
        vec4 print = uintBitsToFloat(texelFetch(prints_map, cell + ivec2(0, foot * PRINT_CELLS), 0));
        vec2 ankle = print.xy;
        float heading = print.z;
        float depth = print.w * safe_sqrt(soft) * ramp(FADE_END, FADE_START, length(position));
        if (depth <= 0.0 || distance(world, ankle) > FURTHEST_FROM_ANKLE) continue;
        vec2 ahead = vec2(sin(heading), -cos(heading));
        vec2 inward = vec2(-ahead.y, ahead.x) * float(1 - 2 * foot);
        press_print(surface, world - ankle, mat2(inward, ahead), depth);
    }
}
