// The top of the forest beyond the valley's rim, out to the horizon. Its grid is coarser the further out it is.
#include "lib/land.glsl"

layout(location = 0) in vec4 hill_square; // xy: its first cell

uniform sampler3D noise_map;
uniform mat4 view;

out vec3 position, normal;
out float outside;

const float CANOPY_METRES = 16.0;

float beyond_rim(vec2 world) { return length(max(abs(world - 0.5 * vec2(land_width, land_depth)) - 0.5 * vec2(land_width, land_depth), 0.0)); }

float canopy_height(vec2 world) {
    float out_by = beyond_rim(world), ridges = 1.0 - 4.0 * abs(textureLod(noise_map, vec3(world / 9000.0, 0.3), 0.0).x - 0.5);
    float hills = 30.0 + mix(50.0, 190.0, ramp(100.0, 1000.0, out_by)) * ridges * ridges + 70.0 * (textureLod(noise_map, vec3(world / 2300.0, 0.7), 0.0).y - 0.3);
    return mix(ground_height(world) + CANOPY_METRES, hills, ramp(0.0, 170.0, out_by));
}

void main() {
    const int ROW = GROUND_PATCH_CELLS + 1;
    vec2 cells = hill_square.xy + vec2(gl_VertexID % ROW, gl_VertexID / ROW), over = max(abs(cells) * HILL_CELL - 0.5 * vec2(land_width, land_depth), 0.0);
    vec2 world = 0.5 * vec2(land_width, land_depth) + cells * HILL_CELL + sign(cells) * over * over * HILL_STRETCH;
    float height = canopy_height(world), crowns = mix(22.0, 8.0, ramp(100.0, 500.0, beyond_rim(world))) * (textureLod(noise_map, vec3(world / 83.0, 0.1), 0.0).z - 0.5);
    normal = unit(vec3(height - canopy_height(world + vec2(20, 0)), 20, height - canopy_height(world + vec2(0, 20))));
    outside = beyond_rim(world);
    // Its inner edge hangs down to the ground, among the last real trees.
    position = vec3(world.x, outside > 0.0 ? height + crowns : ground_height(world) - 1.0, world.y) - camera;
    gl_Position = view * vec4(position, 1);
}
