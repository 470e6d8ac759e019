// One square of water. A place's own is a tile or a quarter of one, and takes its height from the atlas of
// currents. That of the open country is a patch of the relief.
#include "lib/projection.glsl"
#include "land/country_water.glsl"
#include "land/patch_vertex.glsl"
#include "water/currents.glsl"

layout(location = 0) in vec4
    water_tile; // a tile_instance_t, or a ground_patch_t whose last member is negative

uniform sampler3D noise_map;
#include "water/swell.glsl"

out vec3 position;
out vec3 at_rest;
out vec2 current_place;
out vec4 country_water; // flow in x and z, foam, and 1; or all 0 for a place's own
out vec2 wave_tilt;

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

// Metres by which a quick river humps over its bed, in waves that stay in place and only pulse.
float standing_wave(vec2 world) {
    vec4 humps = textureLod(noise_map, vec3(world / 8.5, 0.2), 0.0) - 0.5;
    float pulse = textureLod(noise_map, vec3(world / 4.0, water_seconds / 8.0), 0.0).x - 0.5;
    return 0.3 * (humps.x + 0.6 * pulse) + 0.55 * (0.12 - abs(humps.y));
}

// This and the next set `at_rest`, and return the foam.
float place_country_water() {
    PatchVertex vertex = place_patch_vertex(water_tile.xy, water_tile.z);
    vec4 water = read_country_water(vertex.own, vertex.level);
    if (vertex.morph > 0.0)
        water = mix(water, read_country_water(vertex.target, vertex.next_level), vertex.morph);
    at_rest = vec3(vertex.world.x, water.x, vertex.world.y) - camera;
    current_place = vec2(0);
    country_water = vec4(water.yzw, 1);
    return water.w;
}

float place_tile() {
    vec3 corner = water_tile.xyz;
    int tile = int(water_tile.w);
    int quarter = int(8.0 * fract(water_tile.w)) - 1;

    // The mesh is the ground's patch, which has half as many cells as a tile.
    vec2 cells = vec2(patch_vertex());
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
    country_water = vec4(0);
    return current.foam;
}

void main() {
    float foam = water_tile.w < 0.0 ? place_country_water() : place_tile();
    position = at_rest + vec3(0, heave(at_rest, foam) + fall_swell(at_rest).height, 0);
    wave_tilt = vec2(0);
    float rough =
        ramp(0.4, 1.5, length(country_water.xy)) * (0.7 + 1.5 * foam) * ramp(70.0, 35.0, length(at_rest));
    if (rough > 0.0) {
        const float STEP = 0.4; // metres
        vec2 world = at_rest.xz + camera.xz;
        vec3 heights;
        for (int i = 0; i < 3; i++) heights[i] = rough * standing_wave(world + STEP * vec2(i & 1, i >> 1));
        position.y += heights.x;
        wave_tilt = (heights.x - heights.yz) / STEP;
    }
    gl_Position = projected(position);
}
