// One patch of the sea. It lies over the beach too, as far as any swash runs, for the sand there is wet.
#include "land/country_water.glsl"
#include "land/shores.glsl"
#include "lib/land.glsl"
#include "lib/projection.glsl"
#include "scene/patch.glsl"
#include "swell.h"

layout(location = 0) in vec4 sea_patch; // a ground_patch_t

out vec3 position;
out vec2 at_rest;  // the relative place that this water has come from
out vec4 swell;    // its slope in x and z, its height, and how far it has been squeezed together
out vec4 to_shore; // the gradient of `inshore`; the level of any river; and the shortest wave that is drawn

// Odd vertices slide onto even ones before the next coarser level takes over.
vec2 place_vertex(out float cell) {
    cell = GROUND_CELL * exp2(sea_patch.z);
    vec2 grid = vec2(patch_vertex()), own = sea_patch.xy - camera.xz + grid * cell;
    float end = sea_split(2.0 * cell, ring_cells);
    float morph =
        ramp(0.8 * end, 0.985 * end, relief_distance(own)) * step(sea_patch.z, float(RELIEF_LEVELS - 2));
    return own - mod(grid, 2.0) * cell * morph;
}

// `spacing` is about that of the vertices here.
void add_swell(Shore shore, float spacing) {
    vec3 moved = vec3(0);
    vec2 slope = vec2(0);
    float squeeze = 0.0, exposure = sea_exposure(shore.fresh);
    for (int i = ROLLED; i < SWELL_WAVES; i++) {
        vec4 wave = swell_waves[i];
        float number = length(wave.xy), wavelength = TAU / number, phase = dot(wave.xy, at_rest) + wave.w;
        float amplitude = wave.z * exposure * swell_share(wavelength, -shore.inshore) *
                          ramp(2.5, 5.0, wavelength / spacing);
        vec2 rise = amplitude * vec2(cos(phase), -sin(phase));
        moved += vec3(CHOPPINESS * rise.y / number * wave.xy, rise.x).xzy;
        slope += rise.y * wave.xy;
        squeeze += CHOPPINESS * rise.x * number;
    }
    position += moved;
    swell = vec4(slope / max(1.0 - squeeze, 0.3), moved.y, squeeze);
}

void main() {
    float cell;
    at_rest = place_vertex(cell);
    float distance = relief_distance(at_rest), spacing = max(distance / (2.0 * ring_cells), 0.12);
    float level = floor(relief_level(at_rest));
    float still = min(read_country_water(at_rest + camera.xz, level).x, TIDE_HEAD);
    position = vec3(at_rest.x, still - camera.y, at_rest.y);
    add_swell(shore_at(at_rest), spacing);

    Shore shore = shore_at(position.xz);
    float step_metres = max(2.0 * spacing, 1.5);
    to_shore = vec4((vec2(shore_at(position.xz + vec2(step_metres, 0)).inshore,
                          shore_at(position.xz + vec2(0, step_metres)).inshore) -
                     shore.inshore) /
                        step_metres,
                    still, 3.5 * spacing);
    // Far off, the ground that is drawn is coarser than that which is read.
    float lift = SWASH_LIFT * (1.0 + 0.09 * distance) * ramp(SWASH_REACH, 0.85 * SWASH_REACH, shore.inshore);
    float ground = ground_height(position.xz + camera.xz) + lift -
                   0.6 * ramp(0.85 * SWASH_REACH, 1.3 * SWASH_REACH, shore.inshore);
    vec2 place = coast_place + position.xz;
    float usual = surf_height * surf_share(-shore.inshore, shore.fresh) * ramp(9.0, 3.0, spacing);
    position.y += surf_level(place.x, place.y, surf_clock, shore.inshore,
                             min(ground, HIGHEST_WAVE) - still - swell.z, usual);
    gl_Position = projected(position);
}
