// Lays figures out flat, for the bakes.
#include "scene/figure_vertex.glsl"

out vec3 position, normal, across, along;
out vec2 uv;
out vec4 place;

void main() {
    position = rest_position;
    normal = rest_normal;
    across = rest_across;
    along = rest_along;
    uv = atlas_place.xy;
    place = part_place;
    gl_Position = vec4(2.0 * uv - 1.0, 0, 1);
}
