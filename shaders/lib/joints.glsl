// Rock splits along joints into buttresses, those into blocks, and those into flakes. It is a solid pattern,
// so no slope stretches it.
#include "lib/common.glsl"

struct Jointing {
    highp vec3 tilt;    // to add to a normal
    highp float height; // about 0, and negative in a cleft
    highp float shade;  // about 0, and the same over each block
};

// `largest` is the metres across a buttress, `footprint` those that a pixel covers, and `warp` is a smooth
// noise about 0, which bends the joints.
Jointing jointing_at(vec3 world, float largest, float footprint, vec3 warp) {
    const int OCTAVES = 8;
    const float SPLITTING = 0.38, UPRIGHT = 0.42; // blocks are taller than they are wide
    const mat3 TURN = mat3(0.78, 0.24, -0.58, -0.1, 0.96, 0.26, 0.62, -0.14, 0.77);
    Jointing joints = Jointing(vec3(0), 0.0, 0.0);
    mat3 axes = TURN;
    vec3 shift = warp;
    float size = largest, strength = 1.1;
    for (int i = ROLLED; i < OCTAVES && size > 1.5 * footprint; i++) {
        vec3 at = axes * (world * vec3(1, UPRIGHT, 1)) / size + shift;
        vec3 random = hash3(ivec3(floor(at)) + 31 * i), inside = fract(at);
        // Each block is a pyramid with its peak anywhere, whose sides are the facets.
        vec3 peak = 0.15 + 0.7 * random, side = step(peak, inside);
        vec3 down = abs(inside - peak) / mix(peak, 1.0 - peak, side);
        float lowest = max(down.x, max(down.y, down.z));
        vec3 facet = step(lowest, down) * (2.0 * side - 1.0) / (0.6 + 2.0 * mix(peak, 1.0 - peak, side));
        float own = fract(11.0 * (random.x + random.y));
        float shown = ramp(1.5, 3.5, size / footprint) * (0.25 + 1.1 * own) * strength;
        joints.tilt += shown * (0.62 * (facet * axes) + 0.3 * (random.yzx - 0.5));
        joints.height += shown * (0.75 - lowest) * 0.5;
        joints.shade += shown * (fract(23.0 * random.z) - 0.5) * 0.4;
        shift = shift.yzx + random * (1.0 + 0.2 * lowest);
        strength *= 0.95;
        axes = TURN * axes;
        size *= SPLITTING;
    }
    return joints;
}
