// One patch of the ground. Its odd vertices slide onto the even ones before the next coarser level takes
// over (Strugar 2009).
#include "lib/land.glsl"
#include "scene/patch.glsl"

layout(location = 0) in vec4 ground_patch; // a ground_patch_t

uniform mat4 view;
uniform float sinking; // metres

out vec3 position;

void main() {
    vec2 corner = ground_patch.xy;
    float cell = ground_patch.z, reach = ground_patch.w;

    vec2 grid = vec2(patch_vertex());
    vec2 world = corner + grid * cell;
    float morph = ramp(0.86 * reach, 0.99 * reach, distance(world, camera.xz));
    world -= mod(grid, 2.0) * cell * morph;
    position = vec3(world.x, ground_height(world) - sinking, world.y) - camera;
    gl_Position = view * vec4(position, 1);
}
