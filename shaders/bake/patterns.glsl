// Patterns that tile, built on the noises. `p` runs over one tile from 0 to 1, and `cells` is the period on
// each axis.
#include "lib/noise.glsl"

// The cell of Worley noise that a point is in. Distances are in cells.
struct Cell {
    highp float to_centre;
    highp float to_edge; // 0 where two cells meet
    // Random numbers of the whole cell, from 0 to 1, named for their usual use.
    highp float pick, size;
};

Cell cell_at(vec2 p, vec2 cells, int seed) {
    vec4 found = worley(p, cells, seed);
    return Cell(found.x, found.y - found.x, found.z, found.w);
}

// Offsets of -1 to 1 on each axis, which bend a pattern out of its grid. Each also uses `seed` + 1.
vec2 perlin_warp(vec2 p, vec2 cells, int seed) {
    return vec2(perlin(p, cells, seed), perlin(p, cells, seed + 1));
}

vec2 fbm_warp(vec2 p, vec2 cells, int octaves, float gain, int seed) {
    return vec2(fbm(p, cells, octaves, gain, seed), fbm(p, cells, octaves, gain, seed + 1));
}
