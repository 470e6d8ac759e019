#include "lib/land.glsl"

layout(location = 0) in vec4 square_of_ground; // corner, size of a cell, and the distance at which it is coarser

uniform mat4 view;
uniform vec4 args; // x: metres by which to sink it

out vec3 position;

void main() {
    const int ROW = GROUND_PATCH_CELLS + 1;
    vec2 grid = vec2(gl_VertexID % ROW, gl_VertexID / ROW);
    float cell = square_of_ground.z, reach = square_of_ground.w;
    vec2 world = square_of_ground.xy + grid * cell;
    world -= mod(grid, 2.0) * cell * ramp(0.86 * reach, 0.99 * reach, distance(world, camera.xz));
    position = vec3(world.x, ground_height(world) - args.x, world.y) - camera;
    gl_Position = view * vec4(position, 1);
}
