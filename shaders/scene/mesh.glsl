// Fetches a vertex from the pool, and places it for its instance: turned, leant, draped and blown.
#include "lib/land.glsl"

layout(location = 0) in vec3 instance_position;
layout(location = 1) in uint instance_run;
layout(location = 2) in vec2 instance_turn;
layout(location = 3) in vec4 instance_bend;
layout(location = 4) in vec3 instance_lean; // z is 1 if it follows the ground
layout(location = 5) in vec4 instance_look; // tint, gust, and the part of the dither to keep

uniform usampler2D pool_map;
uniform mat4 view;
uniform vec4 args; // stands on the ground, the first row of the pool in pool_map, is an impostor, is wood

const float SWAY_METRES = 0.16;
const float FLUTTER_METRES = 0.011;

struct Vertex {
    highp vec3 position; // relative to the view's origin
    highp vec3 before;   // the same, in the last frame
    highp vec3 normal;
    highp vec2 steps;   // texture coordinates, as packed
    highp float height; // above the plant's foot
    highp int material;
    highp float tint, openness, phase;
};

vec3 blown(vec3 phases, vec2 bend, float limberness, float sway, float phase, vec3 rest, vec3 flutter) {
    float slow = sin(phases.x + TAU * phase), quick = sin(phases.y + 3.0 * TAU * phase);
    vec3 branch = vec3(0.7 * slow, 0.55 * quick + 0.3 * slow, 0.45 * (quick - slow)) * (SWAY_METRES * sway);
    vec3 leaf = flutter * sin(phases.z + dot(rest, vec3(11, 7, 13)));
    vec2 pushed = bend * (BEND_RANGE * limberness);
    // A stem keeps its length, so its top sinks as it bends.
    float sink = 0.4 * dot(pushed, pushed) / (length(rest) + 0.2);
    return vec3(pushed.x, -sink, pushed.y) + (branch + leaf) * instance_look.y;
}

Vertex fetch_vertex() {
    // The spare patches of a cluster all land on its first vertex, and so cover nothing.
    int index = int(instance_run >> 8) + (gl_VertexID < int(instance_run & 255u) ? gl_VertexID : 0);
    ivec4 words = ivec4(texelFetch(pool_map, ivec2(index & ((1 << POOL_ROW_BITS) - 1), (index >> POOL_ROW_BITS) - int(args.y)), 0));
    vec3 local = vec3(words.x & 65535, words.x >> 16 & 65535, words.y & 65535) / 32767.0 - 1.0;
    vec3 normal = octahedral_unpack(vec2(words.y >> 16 & 255, words.y >> 24 & 255) / 127.0 - 1.0);
    vec3 bytes = vec3(words.w >> 8 & 255, words.w >> 16 & 255, words.w >> 24 & 255) / 255.0;

    Vertex vertex;
    vertex.steps = vec2(words.z & 4095, words.z >> 12 & 16383);
    vertex.material = words.w & 255;
    vertex.tint = bytes.x;
    vertex.openness = bytes.y;
    vertex.phase = float(words.z >> 26 & 63) / 63.0;

    float extent = length(instance_turn);
    mat2 turn = mat2(instance_turn.x, instance_turn.y, -instance_turn.y, instance_turn.x);
    vec3 rest = vec3(turn * local.xz, local.y * extent).xzy;
    vertex.normal = vec3(turn * normal.xz / extent, normal.y).xzy;
    vertex.height = rest.y;
    rest.xz += instance_lean.xy * (127.0 / 512.0) * rest.y;

    // What lies low follows the ground; the limit keeps a leaf over a cliff from stretching down it.
    float fall = ground_height(camera.xz + instance_position.xz + rest.xz) - camera.y - instance_position.y;
    float limit = 0.9 * length(rest.xz);
    vec3 placed = instance_position + rest;
    placed.y += instance_lean.z * clamp(fall, -limit, limit) * ramp(2.6, 0.3, rest.y);

    float limberness = dot(local, local) * saturate(4.0 * rest.y);
    vec3 flutter = vertex.normal * (FLUTTER_METRES * (1.0 - args.w) * vertex.steps.y / float(SHEET_V_STEPS));
    vertex.position = placed + blown(wind_phases, instance_bend.xy, limberness, bytes.z, vertex.phase, rest, flutter);
    vertex.before = placed + blown(wind_phases_before, instance_bend.zw, limberness, bytes.z, vertex.phase, rest, flutter);
    return vertex;
}

vec2 sheet_uv(Vertex vertex) { return vertex.steps / vec2(SHEET_U_STEPS, SHEET_V_STEPS); }

// How far the vertex itself has moved across the frame, in frame widths and heights.
vec2 own_motion(Vertex vertex, vec4 clip) {
    vec4 before = view * vec4(vertex.before, 1);
    // The floor keeps a vertex beside the eye from flinging its triangle's motion to infinity.
    return 0.5 * (clip.xy / max(clip.w, 0.2) - before.xy / max(before.w, 0.2));
}
