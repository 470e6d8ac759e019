// One square tile of water, or a quarter of one: a grid that takes its height from the atlas of currents.
#include "water/currents.glsl"

layout(location = 0) in vec4 water_tile; // a tile_instance_t

uniform sampler3D noise_map;
#include "water/swell.glsl"

uniform mat4 view;

out vec3 position;
out vec3 at_rest;
out vec2 current_place;

// Metres by which white water rises and sinks, for the whole range of the noise.
const float RAPIDS_HEAVE = 0.45;
const float PLUNGE_HEAVE = 1.5;

// 1 where a fall lands, and 0 well away from any.
float in_plunge(vec3 relative) {
    float share = 0.0;
    for (int i = 0; i < near_fall_count; i++) {
        NearFall fall = near_fall(i);
        share = max(share, ramp(11.0, 6.0, distance(relative, fall.foot) / fall.scale));
    }
    return share;
}

// Metres over its level at rest. Only white water heaves like this.
float heave(vec3 relative, float foam) {
    vec3 noise_at = vec3((relative.xz + camera.xz) / 5.0, water_seconds / 4.0);
    float surge = textureLod(noise_map, noise_at, 0.0).z - 0.5;
    return surge * square(saturate(foam)) * mix(RAPIDS_HEAVE, PLUNGE_HEAVE, in_plunge(relative));
}

void main() {
    vec3 corner = water_tile.xyz;
    int tile = int(water_tile.w);
    int quarter = int(8.0 * fract(water_tile.w)) - 1;

    // The mesh is the ground's patch, which has half as many cells as a tile.
    const int ROW = GROUND_PATCH_CELLS + 1;
    vec2 cells = vec2(gl_VertexID % ROW, gl_VertexID / ROW);
    cells = quarter < 0 ? 2.0 * cells : cells + vec2(quarter & 1, quarter >> 1) * float(GROUND_PATCH_CELLS);
    // Odd vertices slide onto even ones before the coarser tiles begin.
    const float CELL_METRES = WATER_TILE_METRES / float(WATER_TILE_CELLS);
    cells -= mod(cells, 2.0) *
             ramp(0.7 * FINE_WATER_METRES, 0.95 * FINE_WATER_METRES, length(corner.xz + cells * CELL_METRES));
    vec2 metres = cells * CELL_METRES;
    current_place = atlas_place(tile, cells);
    Current current = exact_current_at(current_place);
    if (fract(cells) != vec2(0)) current = current_at(current_place);

    at_rest = corner + vec3(metres.x, current.level, metres.y);
    position = at_rest + vec3(0, heave(at_rest, current.foam) + fall_swell(at_rest).height, 0);
    gl_Position = view * vec4(position, 1);
}
