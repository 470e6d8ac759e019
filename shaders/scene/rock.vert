// One patch of the cliff's grid or of a boulder's. The boulders lie side by side in the map's first rows.
#include "lib/common.glsl"

layout(location = 0) in vec4 rock_place; // relative; w is the stride through the grid
layout(location = 1) in vec4 rock_grid;  // cosine and sine of its turn, and the patch's first texel
layout(location = 2) in vec3 rock_size;
layout(location = 3) in vec4 rock_bounds;

uniform sampler2D rock_map;
uniform mat4 view;
uniform vec4 args; // x: 1 for a depth map

out vec3 position, normal;
out vec3 look; // openness, 1 for a boulder, and a random number

vec3 placed(vec3 point) {
    point *= rock_size;
    return vec3(mat2(rock_grid.x, rock_grid.y, -rock_grid.y, rock_grid.x) * point.xz, point.y).xzy;
}

void main() {
    const int ROW = GROUND_PATCH_CELLS + 1, SIDE = ROCK_CELLS + 1;
    ivec2 first = ivec2(rock_grid.zw), stride = ivec2(rock_place.w, 0);
    ivec2 at = first + stride.x * ivec2(gl_VertexID / ROW, gl_VertexID % ROW);
    bool boulder = first.y < SIDE;
    ivec2 low = ivec2(rock_bounds.xy), high = ivec2(rock_bounds.zw);
    vec4 point = texelFetch(rock_map, at, 0);
    vec3 across = texelFetch(rock_map, min(at + stride, high), 0).xyz - texelFetch(rock_map, max(at - stride, low), 0).xyz;
    vec3 along = texelFetch(rock_map, min(at + stride.yx, high), 0).xyz - texelFetch(rock_map, max(at - stride.yx, low), 0).xyz;
    normal = unit(cross(placed(across), placed(along)));
    // A caster is coarser than what it shades, so it is shrunk.
    position = rock_place.xyz + placed(point.xyz) - normal * (args.x * (boulder ? 0.05 * rock_size.y : 0.14));
    look = vec3(point.w, boulder, fract(91.7 * rock_size.y));
    gl_Position = view * vec4(position, 1);
    if (args.x > 0.5) gl_Position.z = max(gl_Position.z, -1.0);
}
