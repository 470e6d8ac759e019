#include "scene/mesh.glsl"

uniform vec4 table[1]; // x: the share of branches that cast

out vec3 texel;

void main() {
    Vertex vertex = fetch_vertex();
    texel = vec3(sheet_uv(vertex), vertex.material);
    gl_Position = view * vec4(vertex.position, 1);
    // What lies between the sun and the map's near side still casts.
    gl_Position.z = max(gl_Position.z, -1.0);
    if (fract(vertex.phase + 5.0 * instance_look.x) > table[0].x) gl_Position = vec4(0, 0, 2, 1);
}
