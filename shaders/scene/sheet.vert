#include "scene/mesh.glsl"

uniform vec4 table[LEAF_KIND_MAX]; // x: roughness

out vec3 position, normal, texel;
out vec4 look;    // age, openness, the plant's tint, roughness
out vec4 passage; // motion, and the part of the dither to keep

void main() {
    Vertex vertex = fetch_vertex();
    position = vertex.position;
    normal = vertex.normal;
    texel = vec3(sheet_uv(vertex), vertex.material);
    // Little sky gets in among the leaves nearest the ground.
    float low = mix(1.0, mix(0.72, 1.0, saturate(vertex.height * 1.4)), args.x);
    look = vec4(vertex.tint, vertex.openness * low, instance_look.x, table[vertex.material % LEAF_KIND_MAX].x);
    gl_Position = view * vec4(position, 1);
    passage = vec4(own_motion(vertex, gl_Position), instance_look.zw);
}
