// Lays figures out flat on their atlas, for the bakes. All that it passes on is of the model at rest.
#include "scene/figure_vertex.glsl"

out vec3 position, normal;
out vec3 across, along; // how the position changes with the atlas's u and v
out vec2 uv;
out float part_turn, part_ring, part_metres, part_paint, part_girth; // as in paint.glsl

void main() {
    position = rest_position;
    normal = rest_normal.xyz;
    across = rest_across.xyz;
    part_girth = rest_across.w;
    along = rest_along.xyz;
    uv = atlas_place.xy;
    part_turn = part_place.x;
    part_ring = part_place.y;
    part_metres = part_place.z;
    part_paint = part_place.w;
    gl_Position = vec4(2.0 * uv - 1.0, 0, 1);
}
