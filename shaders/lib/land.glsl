#include "lib/common.glsl"

uniform usampler2D height_map;

float ground_height(vec2 world) {
    vec2 at = clamp(world, vec2(0), vec2(land_width, land_depth) - 0.001) / GROUND_CELL, f = fract(at);
    vec4 corners = vec4(texelFetch(height_map, ivec2(at), 0)) * (GROUND_HEIGHT_MAX / 65535.0);
    return mix(mix(corners.x, corners.y, f.x), mix(corners.z, corners.w, f.x), f.y);
}
