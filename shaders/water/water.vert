#include "lib/common.glsl"

layout(location = 0) in vec4 water_tile; // its corner, relative; w is its number in the atlas

uniform sampler2D current_map;
uniform sampler3D noise_map;
uniform mat4 view;

out vec3 position, at_rest;
out vec2 atlas;

void main() {
    const int ROW = GROUND_PATCH_CELLS + 1;
    int tile = int(water_tile.w);
    ivec2 grid = ivec2(gl_VertexID % ROW, gl_VertexID / ROW) * (WATER_TILE_CELLS / GROUND_PATCH_CELLS);
    ivec2 texel = ivec2(tile % WATER_ATLAS_TILES, tile / WATER_ATLAS_TILES) * (WATER_TILE_CELLS + 1) + grid;
    vec4 current = texelFetch(current_map, texel, 0);
    at_rest = water_tile.xyz + vec3(vec2(grid) * (WATER_TILE_METRES / float(WATER_TILE_CELLS)), current.x).xzy;
    // White water heaves, and most of all under the fall.
    float heave = textureLod(noise_map, vec3((at_rest.xz + camera.xz) / 5.0, water_seconds / 4.0), 0.0).z - 0.5;
    position = at_rest + vec3(0, heave * square(saturate(current.w)) * mix(0.45, 2.0, ramp(11.0, 6.0, distance(at_rest, fall_foot))), 0);
    atlas = (vec2(texel) + 0.5) / vec2(textureSize(current_map, 0));
    gl_Position = view * vec4(position, 1);
}
