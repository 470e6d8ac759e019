// A trunk, a limb, a stalk or a small stone, with its bark varied for the plant. wood.frag describes what it
// hands on.
#include "scene/mesh.glsl"

uniform sampler2D bark_map; // a row for each kind of bark

out vec3 position, normal, texel, base_colour;
out vec2 motion;
out float contrast, roughness, lichen_vigour, moss_vigour, openness, height;

// The members of bark_desc_t.
struct Bark {
    highp vec3 colour;
    highp float roughness, tile, contrast, lichen, moss;
};

Bark read_bark(int kind) {
    vec4 first = texelFetch(bark_map, ivec2(0, kind), 0), second = texelFetch(bark_map, ivec2(1, kind), 0);
    return Bark(first.rgb, first.a, second.x, second.y, second.z, second.w);
}

// 0.7 to 1.3, from the fraction of a number.
float variation(float random) {
    return 0.7 + 0.6 * fract(random);
}

void main() {
    Instance instance = read_instance();
    Vertex vertex = place_vertex(instance);
    Bark bark = read_bark(vertex.material);
    position = vertex.position;
    normal = vertex.normal;
    texel = vec3(vertex.steps / float(BARK_UV_STEPS) + 7.31 * instance.random, bark.tile);
    base_colour = bark.colour * variation(5.0 * instance.random + 0.99);
    contrast = bark.contrast;
    roughness = bark.roughness;
    lichen_vigour = bark.lichen * variation(3.0 * instance.random);
    moss_vigour = bark.moss * variation(11.0 * instance.random) * (1.0 + vertex.tint);
    openness = vertex.openness * mix(1.0, unshaded_afar(vertex), on_ground);
    height = vertex.height;
    gl_Position = projected(position);
    motion = own_motion(vertex, gl_Position);
}
