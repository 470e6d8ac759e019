// Fetches a plant's vertex from the pool, and places it for its instance: turned, leant, draped and blown.
#include "lib/projection.glsl"
#include "lib/land.glsl"

// The members of instance_t.
layout(location = 0) in vec3 instance_position;
layout(location = 1) in uint instance_run;
layout(location = 2) in vec2 instance_turn;
layout(location = 3) in vec4 instance_bends;
layout(location = 4) in vec3 instance_stance;
layout(location = 5) in vec4 instance_look;

uniform usampler2DArray pool_map;
uniform float first_pool_row; // the row of the pool at which pool_map starts
uniform float layer_rows;     // in each layer of pool_map
uniform float on_ground;      // 1 in the world, 0 in a bake
uniform float flutters;       // 1 for leaves and cards, 0 for wood

const float FLUTTER_METRES = 0.011;

struct Instance {
    highp vec2 bend, bend_before; // metres in x and z, at the top
    highp vec2 lean;              // the same for each metre of height
    highp float draped;           // 1 if it follows the ground
    highp float random, gust;     // 0 to 1
    highp vec2 kept;              // the part of the dither's range that this level of detail covers
};

struct Vertex {
    highp vec3 position; // in shares of the model's extent as fetched, and relative once placed
    highp vec3 before;   // relative, in the last frame
    highp vec3 normal;
    highp vec2 steps;   // texture coordinates, as packed
    highp float height; // above the plant's foot
    highp int material;
    highp float tint, openness, sway, phase; // as in vertex_t
};

Instance read_instance() {
    Instance instance;
    instance.bend = instance_bends.xy * BEND_RANGE;
    instance.bend_before = instance_bends.zw * BEND_RANGE;
    instance.lean = instance_stance.xy * (127.0 * PLANT_LEAN_STEP);
    instance.draped = instance_stance.z;
    instance.random = instance_look.x;
    instance.gust = instance_look.y;
    instance.kept = instance_look.zw;
    return instance;
}

ivec3 pool_texel() {
    int first = int(instance_run >> 8), count = int(instance_run & 255u);
    // The spare patches of a cluster all land on its first vertex, and so cover nothing.
    int index = first + (gl_VertexID < count ? gl_VertexID : 0);
    float row = float(index >> POOL_ROW_BITS) - first_pool_row;
    float layer = floor((row + 0.5) / layer_rows);
    return ivec3(index & ((1 << POOL_ROW_BITS) - 1), row - layer * layer_rows, layer);
}

// The inverse of vertex_pack().
Vertex unpack_vertex(ivec4 words) {
    Vertex vertex;
    vertex.position = vec3(words.x & 65535, words.x >> 16 & 65535, words.y & 65535) / 32767.0 - 1.0;
    vertex.normal = octahedral_unpack(vec2(words.y >> 16 & 255, words.y >> 24 & 255) / 127.0 - 1.0);
    vertex.steps = vec2(words.z & 4095, words.z >> 12 & 16383);
    vertex.phase = float(words.z >> 26 & 63) / 63.0;
    vertex.material = words.w & 255;
    vertex.tint = float(words.w >> 8 & 255) / 255.0;
    vertex.openness = float(words.w >> 16 & 255) / 255.0;
    vertex.sway = float(words.w >> 24 & 255) / 255.0;
    return vertex;
}

// Metres by which a point must rise to follow the ground. `rest` is from the plant's foot.
float drape(vec3 rest) {
    float ground = ground_height(camera.xz + instance_position.xz + rest.xz);
    float rise = ground - camera.y - instance_position.y;
    float limit = STEEPEST_DRAPE * length(rest.xz);
    return clamp(rise, -limit, limit) * ramp(DRAPED_METRES, WHOLLY_DRAPED_METRES, rest.y);
}

// A stem keeps its length, so its top sinks as it bends.
vec3 bent(vec2 push, vec3 rest) {
    float sink = 0.4 * dot(push, push) / (length(rest) + 0.2);
    return vec3(push.x, -sink, push.y);
}

// How far a full gust carries a vertex with its branch, and as a leaf. `phases` are as wind_phases.
vec3 shaken(vec3 phases, Vertex vertex, vec3 rest) {
    float slow = sin(phases.x + TAU * vertex.phase);
    float quick = sin(phases.y + 3.0 * TAU * vertex.phase);
    vec3 branch = vec3(0.7 * slow, 0.55 * quick + 0.3 * slow, 0.45 * (quick - slow));
    float flutter = FLUTTER_METRES * flutters * vertex.steps.y / float(SHEET_V_STEPS); // most at the tip
    vec3 leaf = vertex.normal * flutter * sin(phases.z + dot(rest, vec3(11, 7, 13)));
    return branch * (SWAY_METRES * vertex.sway) + leaf;
}

Vertex place_vertex(Instance instance) {
    Vertex vertex = unpack_vertex(ivec4(texelFetch(pool_map, pool_texel(), 0)));
    vec3 local = vertex.position;

    float extent = length(instance_turn);
    mat2 turn = mat2(instance_turn.x, instance_turn.y, -instance_turn.y, instance_turn.x);
    vec3 rest = vec3(turn * local.xz, local.y * extent).xzy;
    vertex.normal = vec3(turn * vertex.normal.xz / extent, vertex.normal.y).xzy;
    vertex.height = rest.y;
    rest.xz += instance.lean * rest.y;

    vec3 placed = instance_position + rest;
    placed.y += instance.draped * drape(rest);

    float limberness = dot(local, local) * saturate(4.0 * rest.y);
    vec3 bend = bent(instance.bend * limberness, rest);
    vec3 bend_before = bent(instance.bend_before * limberness, rest);
    vertex.position = placed + (bend + shaken(wind_phases, vertex, rest) * instance.gust);
    vertex.before = placed + (bend_before + shaken(wind_phases_before, vertex, rest) * instance.gust);
    return vertex;
}

// Beyond the light volume, a plant's own height stands in for it: the lower a point, the more is over it.
float unshaded_afar(Vertex vertex) {
    float own = mix(0.16, 1.0, saturate((vertex.height - 3.0) / 17.0));
    float is_tree = ramp(3.0, 8.0, length(instance_turn));
    return mix(1.0, own, beyond_light_volume(vertex.position) * is_tree * (1.0 - solo));
}

vec2 sheet_uv(Vertex vertex) {
    return vertex.steps / vec2(SHEET_U_STEPS, SHEET_V_STEPS);
}

// How far the vertex itself has moved across the frame, in frame widths and heights.
vec2 own_motion(Vertex vertex, vec4 clip) {
    const float NEAREST =
        0.2; // metres; a vertex beside the eye would fling its triangle's motion to infinity
    vec4 before = view * vec4(vertex.before, 1);
    return 0.5 * (clip.xy / max(clip.w, NEAREST) - before.xy / max(before.w, NEAREST));
}
