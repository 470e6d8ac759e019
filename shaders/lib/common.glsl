// Small functions that any shader may call: guarded arithmetic, dither, hashing and the packing of
// directions.
#include "frame.h"
#include "shared.h"

const float PI = 3.14159265;
const float TAU = 6.28318531;
const float GOLDEN_ANGLE = 2.39996323;
// The golden ratio, less 1. The fractions of any run of its multiples are evenly spread.
const float GOLDEN_STEP = 0.618034;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}
float square(float x) {
    return x * x;
}
float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

// The built-in functions are undefined at or below zero, where rounding can take any argument, and many GPUs
// then give NaN. Shaders call these instead.
const float TINY = 1e-24;
float safe_sqrt(float x) {
    return sqrt(max(x, 0.0));
}
vec3 safe_sqrt(vec3 x) {
    return sqrt(max(x, 0.0));
}
float safe_pow(float base, float exponent) {
    return pow(max(base, TINY), exponent);
}
vec3 safe_pow(vec3 base, vec3 exponent) {
    return pow(max(base, TINY), exponent);
}
float safe_log2(float x) {
    return log2(max(x, TINY));
}
float safe_atan(float y, float x) {
    return atan(y, x == 0.0 ? 1e-12 : x);
}

// smoothstep() is undefined when its edges are reversed or equal; this is not.
float ramp(float from, float to, float x) {
    float t = saturate((x - from) / (to == from ? TINY : to - from));
    return t * t * (3.0 - 2.0 * t);
}

// 0 by day and 1 by night, changing through twilight.
float nightfall() {
    return ramp(0.08, -0.09, true_sun.y);
}

// The floor keeps a zero vector from turning into NaN, which history and bloom would spread.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), TINY));
}

// What may be written to a target that holds light: NaN and negatives become 0, and nothing passes
// BRIGHTEST_STORED. It goes by the bits, since min(), max() and isnan() may do anything with NaN.
vec4 storable(vec4 light) {
    const uint INFINITE = 0x7f800000u;
    // As integers, NaN and everything with a sign lie above infinity.
    bvec4 valid = lessThanEqual(floatBitsToUint(light), uvec4(INFINITE));
    return mix(vec4(0), min(light, BRIGHTEST_STORED), valid);
}

// 0 to 1, evenly spread over any 3 x 3 pixels and over time: interleaved gradient noise (Jimenez 2014).
float dither(vec2 pixel) {
    float pattern = 52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)));
    return fract(pattern + GOLDEN_STEP * frames_since_cut);
}

// A second such pattern, unrelated to the first: the R2 sequence (Roberts 2018).
float other_dither(vec2 pixel) {
    const float STEP_PER_FRAME = 0.4142136; // the root of 2, less 1
    float pattern = dot(pixel, vec2(0.7548777, 0.5698403));
    return fract(pattern + STEP_PER_FRAME * frames_since_cut);
}

// The pcg3d hash (Jarzynski and Olano 2020), 0 to 1.
vec3 hash3(ivec3 cell) {
    uvec3 v = uvec3(cell) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> 16;
    v += v.yzx * v.zxy;
    return vec3(v >> 8) / 16777216.0;
}

// A spoke is a direction in the plane, along which one tap of a spiral lies.
vec2 spoke_at(float turns) {
    return vec2(cos(TAU * turns), sin(TAU * turns));
}

// Turns it by the golden angle, so that any number of taps are evenly spread.
vec2 next_spoke(vec2 spoke) {
    const float COSINE = -0.7373688, SINE = 0.6754903;
    return mat2(COSINE, SINE, -SINE, COSINE) * spoke;
}

// The octahedral map of a unit vector (Cigolle et al. 2014), -1 to 1, with up in the middle.
vec2 octahedral_fold(vec2 p) {
    return (1.0 - abs(p.yx)) * (step(0.0, p) * 2.0 - 1.0);
}

vec2 octahedral_pack(vec3 n) {
    vec2 p = n.xz / (abs(n.x) + abs(n.y) + abs(n.z) + 1e-12);
    return n.y < 0.0 ? octahedral_fold(p) : p;
}

vec3 octahedral_unpack(vec2 p) {
    float y = 1.0 - abs(p.x) - abs(p.y);
    if (y < 0.0) p = octahedral_fold(p);
    return unit(vec3(p.x, y, p.y));
}

// 0, but not to a compiler. A loop that starts from it is not unrolled, and so compiles sooner.
#define ROLLED min(int(frames_since_cut), 0)
