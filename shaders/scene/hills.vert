// The top of the forest beyond the land's rim, out to the horizon. Its grid is coarser the further out it is.
#include "lib/land.glsl"
#include "scene/patch.glsl"

layout(location = 0) in vec2 first_cell; // counted from the land's middle

uniform sampler3D noise_map;
uniform mat4 view;

out vec3 position, normal;
out float outside; // metres beyond the rim

const float CANOPY_METRES = 16.0;    // over the ground, at the rim
const float FOOTHILL_METRES = 170.0; // over which the hills take over from the land
const float NORMAL_METRES = 20.0;    // between the heights that a normal is taken from

vec2 half_land() {
    return 0.5 * vec2(land_width, land_depth);
}

float beyond_rim(vec2 world) {
    return length(max(abs(world - half_land()) - half_land(), 0.0));
}

// Four fields, 0 to 1, that repeat after `metres`. Each `slice` has its own.
vec4 land_noise(vec2 world, float metres, float slice) {
    return textureLod(noise_map, vec3(world / metres, slice), 0.0);
}

float canopy_height(vec2 world) {
    float out_by = beyond_rim(world);
    float ridges = 1.0 - 4.0 * abs(land_noise(world, 9000.0, 0.3).x - 0.5);
    float ridge_metres = mix(50.0, 190.0, ramp(100.0, 1000.0, out_by));
    float knolls = 70.0 * (land_noise(world, 2300.0, 0.7).y - 0.3);
    float hills = 30.0 + ridge_metres * ridges * ridges + knolls;
    return mix(ground_height(world) + CANOPY_METRES, hills, ramp(0.0, FOOTHILL_METRES, out_by));
}

vec2 place_of(vec2 cells) {
    vec2 over_rim = max(abs(cells) * HILL_CELL - half_land(), 0.0);
    return half_land() + cells * HILL_CELL + sign(cells) * over_rim * over_rim * HILL_STRETCH;
}

void main() {
    vec2 world = place_of(first_cell + vec2(patch_vertex()));
    outside = beyond_rim(world);

    float height = canopy_height(world);
    float to_east = canopy_height(world + vec2(NORMAL_METRES, 0));
    float to_south = canopy_height(world + vec2(0, NORMAL_METRES));
    normal = unit(vec3(height - to_east, NORMAL_METRES, height - to_south));

    float crown_metres = mix(22.0, 8.0, ramp(100.0, 500.0, outside));
    height += crown_metres * (land_noise(world, 83.0, 0.1).z - 0.5);
    // Its inner edge hangs down to the ground, among the last real trees.
    if (outside == 0.0) height = ground_height(world) - 1.0;
    position = vec3(world.x, height, world.y) - camera;
    gl_Position = view * vec4(position, 1);
}
