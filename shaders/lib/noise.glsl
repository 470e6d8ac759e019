// Noise that tiles, for bakes. `p` runs over one tile from 0 to 1, and `cells` is the period on each axis.
#include "lib/common.glsl"

// Three random numbers, 0 to 1, that repeat with the tile.
vec3 cell_hash(vec2 cell, vec2 cells, int seed) {
    return hash3(ivec3(mod(cell + 0.5, cells), seed));
}

// The height, at `offset` within a cell, of a plane of random tilt through one of its corners.
float corner_slope(vec2 cell, vec2 corner, vec2 offset, vec2 cells, int seed) {
    vec2 gradient = unit(vec3(cell_hash(cell + corner, cells, seed).xy - 0.5, 0)).xy;
    return dot(gradient, offset - corner);
}

// Gradient noise, -1 to 1, with the quintic fade (Perlin 2002).
float perlin(vec2 p, vec2 cells, int seed) {
    const float TO_FULL_RANGE = 1.41421356;
    vec2 cell = floor(p * cells);
    vec2 f = p * cells - cell;
    vec2 fade = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    float low_left = corner_slope(cell, vec2(0, 0), f, cells, seed);
    float low_right = corner_slope(cell, vec2(1, 0), f, cells, seed);
    float high_left = corner_slope(cell, vec2(0, 1), f, cells, seed);
    float high_right = corner_slope(cell, vec2(1, 1), f, cells, seed);
    return TO_FULL_RANGE * mix(mix(low_left, low_right, fade.x), mix(high_left, high_right, fade.x), fade.y);
}

// Octaves of it, -1 to 1. `gain` is the weight of each octave against the one before.
float fbm(vec2 p, vec2 cells, int octaves, float gain, int seed) {
    const float OCTAVE_SHIFT = 0.37; // so that their grids do not line up
    float sum = 0.0, total = 0.0, weight = 1.0;
    for (int i = ROLLED; i < octaves; i++) {
        sum += weight * perlin(p + OCTAVE_SHIFT * float(i), cells, seed + 31 * i);
        total += weight;
        weight *= gain;
        cells *= 2.0;
    }
    return sum / total;
}

// Cellular noise (Worley 1996): the distances, in cells, to the nearest point and to the next, and two random
// numbers of the nearest.
vec4 worley(vec2 p, vec2 cells, int seed) {
    vec2 cell = floor(p * cells);
    vec2 f = p * cells - cell;
    vec4 found = vec4(9, 9, 0, 0);
    for (int i = ROLLED; i < 9; i++) {
        vec2 neighbour = vec2(i % 3 - 1, i / 3 - 1);
        vec3 random = cell_hash(cell + neighbour, cells, seed);
        float distance = length(neighbour + random.xy - f);
        float nearest = found.x, next = found.y;
        vec4 if_nearest = vec4(distance, nearest, random.z, fract(97.0 * random.x));
        vec4 otherwise = vec4(nearest, min(next, distance), found.zw);
        found = distance < nearest ? if_nearest : otherwise;
    }
    return found;
}

// Perlin noise in a cube that tiles, with `cells` along each side; within -1 to 1.
float perlin3(vec3 p, float cells, int seed) {
    const float TO_FULL_RANGE = 1.1547;
    vec3 cell = floor(p * cells);
    vec3 f = p * cells - cell;
    vec3 fade = f * f * (3.0 - 2.0 * f);
    float sum = 0.0;
    for (int i = ROLLED; i < 8; i++) {
        vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2);
        vec3 weights = mix(1.0 - fade, fade, corner);
        vec3 gradient = unit(hash3(ivec3(mod(cell + corner + 0.5, cells)) + 101 * seed) - 0.5);
        sum += weights.x * weights.y * weights.z * dot(gradient, f - corner);
    }
    return TO_FULL_RANGE * sum;
}
