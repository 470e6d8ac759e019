// Rock, which breaks along planes at every scale: slabs, chips and flakes.
#include "bake/tiles/surf.glsl"

const vec3 GREY_ROCK = vec3(0.21, 0.215, 0.215);
const vec3 BUFF_ROCK = vec3(0.31, 0.275, 0.23);

// A flat face with a tilt of its own.
struct Facet {
    highp float height;  // about 0
    highp float to_edge; // in cells
    highp float shade;   // a random number, from 0 to 1
};

// Halfway between a circle's measure and a sheared square's, which gives cells corners like broken stone.
float angular_length(vec2 v) {
    return 0.5 * length(v) + 0.5 * max(abs(v.x + 0.3 * v.y), abs(v.y));
}

// Worley noise by that measure, with a plane through each cell's point.
Facet facet_at(vec2 p, vec2 cells, int seed) {
    vec2 cell = floor(p * cells);
    vec2 in_cell = p * cells - cell;
    float nearest = 9.0, second = 9.0;
    float height = 0.0, shade = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 neighbour = vec2(i % 3 - 1, i / 3 - 1);
        vec3 random = cell_hash(cell + neighbour, cells, seed);
        vec3 plane = cell_hash(cell + neighbour, cells, seed + 50) - 0.5;
        vec2 offset = neighbour + random.xy - in_cell;
        float distance = angular_length(offset);
        if (distance < nearest) {
            height = dot(offset, plane.xy) + 0.25 * plane.z;
            shade = random.z;
        }
        second = min(second, max(distance, nearest));
        nearest = min(nearest, distance);
    }
    return Facet(height, second - nearest, shade);
}

// Cracks open along only some stretches of the edges.
float crack_between(vec2 p, Facet slab, Facet chip) {
    float major = ramp(0.022, 0.004, slab.to_edge) * ramp(-0.25, 0.05, perlin(p, vec2(6), 7));
    float minor = 0.6 * ramp(0.045, 0.01, chip.to_edge) * ramp(0.1, 0.3, perlin(p, vec2(11), 10));
    return max(major, minor);
}

vec4 surf(vec2 p) {
    vec2 warped = p + 0.014 * fbm_warp(p, vec2(7), 5, 0.62, 1);
    Facet slab = facet_at(warped, vec2(4, 7), 3);
    Facet chip = facet_at(warped, vec2(13, 21), 4);
    Facet flake = facet_at(warped, vec2(43, 59), 8);
    float rough = fbm(p, vec2(14), 6, 0.72, 5);
    float speck = perlin(p, vec2(330), 6);
    float shattered = ramp(-0.15, 0.15, perlin(p, vec2(5), 9)); // where chips and flakes stand out
    float crack = crack_between(p, slab, chip);

    float height = 0.45 + 0.4 * slab.height;
    height += (0.05 + 0.13 * shattered) * chip.height;
    height += 0.045 * shattered * flake.height;
    height = height + 0.05 * rough - 0.05 * crack + 0.003 * speck;

    float buff = saturate(0.1 + 0.5 * slab.shade + 0.3 * chip.shade + 0.6 * rough);
    float brightness = 0.9 + 0.7 * rough + 0.5 * speck + 0.25 * flake.shade * shattered;
    vec3 colour = mix(GREY_ROCK, BUFF_ROCK, buff) * brightness * (1.0 - 0.2 * crack);
    return vec4(colour, height);
}
