// A trunk, a limb, a stalk or a small stone, with its bark varied for the plant. wood.frag describes what it
// hands on.
#include "scene/mesh.glsl"

// The members of bark_desc_t, by kind of bark.
uniform vec3 bark_colour[BARK_KIND_MAX];
uniform float bark_tile[BARK_KIND_MAX], bark_contrast[BARK_KIND_MAX], bark_roughness[BARK_KIND_MAX];
uniform float bark_lichen[BARK_KIND_MAX], bark_moss[BARK_KIND_MAX];

out vec3 position, normal, texel, base_colour;
out vec2 motion;
out float contrast, roughness, lichen_vigour, moss_vigour, openness, height;

// 0.7 to 1.3, from the fraction of a number.
float variation(float random) {
    return 0.7 + 0.6 * fract(random);
}

void main() {
    Instance instance = read_instance();
    Vertex vertex = place_vertex(instance);
    int bark = vertex.material;
    position = vertex.position;
    normal = vertex.normal;
    texel = vec3(vertex.steps / float(BARK_UV_STEPS) + 7.31 * instance.random, bark_tile[bark]);
    base_colour = bark_colour[bark] * variation(5.0 * instance.random + 0.99);
    contrast = bark_contrast[bark];
    roughness = bark_roughness[bark];
    lichen_vigour = bark_lichen[bark] * variation(3.0 * instance.random);
    moss_vigour = bark_moss[bark] * variation(11.0 * instance.random) * (1.0 + vertex.tint);
    openness = vertex.openness;
    height = vertex.height;
    gl_Position = view * vec4(position, 1);
    motion = own_motion(vertex, gl_Position);
}
