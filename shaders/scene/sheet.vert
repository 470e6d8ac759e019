// A leaf, a card or an impostor. foliage.glsl describes what it hands on.
#include "scene/impostor.glsl"

uniform float impostor;                        // 1 or 0
uniform vec4 leaf_roughness[MATERIAL_MAX / 4]; // by kind of leaf, four to a vector

out vec3 position, normal, texel;
out vec2 motion, kept;
out vec4 crown; // of an impostor: the place in it, and how much it is rounded
out float leaf_age, openness, plant_random, roughness;

// Little sky gets in among the leaves nearest the ground.
float openness_at(float height) {
    return mix(0.72, 1.0, saturate(height * 1.4));
}

void main() {
    Instance instance = read_instance();
    Vertex vertex = place_vertex(instance);
    crown = vec4(0);
    if (impostor > 0.5) {
        tip_level_card(vertex);
        crown = vec4(place_in_crown(vertex), roundness_of(vertex));
    }
    position = vertex.position;
    normal = vertex.normal;
    texel = vec3(sheet_uv(vertex), vertex.material);
    leaf_age = vertex.tint;
    openness = vertex.openness * mix(1.0, openness_at(vertex.height) * unshaded_afar(vertex), on_ground);
    plant_random = instance.random;
    roughness = leaf_roughness[vertex.material >> 2][vertex.material & 3]; // a card has no use for it
    gl_Position = projected(position);
    motion = own_motion(vertex, gl_Position);
    kept = instance.kept;
}
