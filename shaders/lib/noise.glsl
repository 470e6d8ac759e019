// Noise that tiles, for bakes. `p` runs over one tile from 0 to 1, and `cells` is the period on each axis.
#include "lib/common.glsl"

// 0, but not to a compiler. Loops that start from it are not unrolled, and a bake takes longer to compile than to run.
#define ROLLED min(int(frames_since_cut), 0)

vec3 cell_hash(vec2 cell, vec2 cells, int seed) { return hash3(ivec3(mod(cell + 0.5, cells), seed)); }

float corner_slope(vec2 cell, vec2 corner, vec2 offset, vec2 cells, int seed) {
    return dot(unit(vec3(cell_hash(cell + corner, cells, seed).xy - 0.5, 0)).xy, offset - corner);
}

// -1 to 1.
float perlin(vec2 p, vec2 cells, int seed) {
    vec2 cell = floor(p * cells), f = p * cells - cell, w = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    float low = mix(corner_slope(cell, vec2(0, 0), f, cells, seed), corner_slope(cell, vec2(1, 0), f, cells, seed), w.x);
    float high = mix(corner_slope(cell, vec2(0, 1), f, cells, seed), corner_slope(cell, vec2(1, 1), f, cells, seed), w.x);
    return 1.41421356 * mix(low, high, w.y);
}

// -1 to 1. `gain` is the weight of each octave against the one before.
float fbm(vec2 p, vec2 cells, int octaves, float gain, int seed) {
    float sum = 0.0, total = 0.0, weight = 1.0;
    for (int i = ROLLED; i < octaves; i++) {
        sum += weight * perlin(p + 0.37 * float(i), cells, seed + 31 * i);
        total += weight;
        weight *= gain;
        cells *= 2.0;
    }
    return sum / total;
}

// The distances, in cells, to the nearest point and to the next, and two random numbers of the nearest.
vec4 worley(vec2 p, vec2 cells, int seed) {
    vec2 cell = floor(p * cells), f = p * cells - cell;
    vec4 found = vec4(9, 9, 0, 0);
    for (int i = ROLLED; i < 9; i++) {
        vec2 neighbour = vec2(i % 3 - 1, i / 3 - 1);
        vec3 random = cell_hash(cell + neighbour, cells, seed);
        float distance = length(neighbour + random.xy - f);
        found = distance < found.x ? vec4(distance, found.x, random.z, fract(97.0 * random.x))
                                   : vec4(found.x, min(found.y, distance), found.zw);
    }
    return found;
}

// Perlin noise in a cube that tiles, with `cells` along each side; within -1 to 1.
float perlin3(vec3 p, float cells, int seed) {
    vec3 cell = floor(p * cells), f = p * cells - cell, w = f * f * (3.0 - 2.0 * f);
    float sum = 0.0;
    for (int i = ROLLED; i < 8; i++) {
        vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2), weights = mix(1.0 - w, w, corner);
        vec3 slope = unit(hash3(ivec3(mod(cell + corner + 0.5, cells)) + 101 * seed) - 0.5);
        sum += weights.x * weights.y * weights.z * dot(slope, f - corner);
    }
    return 1.1547 * sum;
}
