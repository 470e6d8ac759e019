// The height of the ground.
#include "lib/common.glsl"

// A texel holds the four corners of a cell, so that one fetch does, and needs no filter.
uniform usampler2D height_map;

// Beyond the land, it is that of the nearest edge.
float ground_height(vec2 world) {
    const float METRES_PER_STEP = GROUND_HEIGHT_MAX / 65535.0;
    vec2 cells = clamp(world, vec2(0), vec2(land_width, land_depth) - 0.001) / GROUND_CELL;
    vec2 f = fract(cells);
    vec4 corners = vec4(texelFetch(height_map, ivec2(cells), 0)) * METRES_PER_STEP;
    return mix(mix(corners.x, corners.y, f.x), mix(corners.z, corners.w, f.x), f.y);
}
