// A plant in a shadow map.
#include "scene/casting.glsl"
#include "scene/mesh.glsl"

uniform float casting_share; // of the branches

out vec3 texel; // u, v and layer

const vec4 CLIPPED = vec4(0, 0, 2, 1);

void main() {
    Instance instance = read_instance();
    Vertex vertex = place_vertex(instance);
    texel = vec3(sheet_uv(vertex), vertex.material);
    gl_Position = pancaked(view * vec4(vertex.position, 1));
    float branch_random = fract(vertex.phase + 5.0 * instance.random);
    if (branch_random > casting_share) gl_Position = CLIPPED;
}
