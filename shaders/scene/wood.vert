#include "scene/mesh.glsl"

// Two rows a bark: colour and roughness; then tile plus a quarter of the contrast, metres, lichen and moss.
uniform vec4 table[2 * BARK_KIND_MAX];

out vec3 position, normal, texel;
out vec4 paint;   // colour and roughness
out vec4 growth;  // lichen, moss, contrast, openness
out vec3 passage; // motion, and height above the foot

void main() {
    Vertex vertex = fetch_vertex();
    vec4 bark = table[2 * vertex.material + 1];
    position = vertex.position;
    normal = vertex.normal;
    texel = vec3(vertex.steps / float(BARK_UV_STEPS) + 7.31 * instance_look.x, floor(bark.x));
    paint = table[2 * vertex.material];
    paint.rgb *= 0.7 + 0.6 * fract(5.0 * instance_look.x + 0.99);
    vec2 vigour = 0.7 + 0.6 * fract(instance_look.x * vec2(3, 11));
    growth = vec4(bark.zw * vigour * vec2(1, 1.0 + vertex.tint), 4.0 * fract(bark.x), vertex.openness);
    gl_Position = view * vec4(position, 1);
    passage = vec3(own_motion(vertex, gl_Position), vertex.height);
}
