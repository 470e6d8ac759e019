// The height of the ground, from the stack of grids that wrap round the camera. shared.h describes it.
#include "lib/relief.glsl"

// A texel holds the four corners of a cell, so that one fetch does, and needs no filter.
uniform usampler2DArray height_map;

vec4 cell_corners(ivec2 cell, float level) {
    ivec4 steps = ivec4(texelFetch(height_map, ivec3(cell & (RELIEF_SIDE - 1), level), 0));
    return unwrapped_heights(steps, level);
}

float height_at_level(vec2 world, float level) {
    vec2 cells = relief_cells(world, level);
    vec2 f = fract(cells);
    vec4 corners = cell_corners(ivec2(floor(cells)), level);
    return mix(mix(corners.x, corners.y, f.x), mix(corners.z, corners.w, f.x), f.y);
}

// At the finest level that reaches there.
float ground_height(vec2 world) {
    return height_at_level(world, floor(relief_level(world - camera.xz)));
}
