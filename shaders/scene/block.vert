// A block of masonry: a box with its edges worn round and chipped in its own way. Within the box, x runs
// along the course, y up, and z out of the wall. block_face.glsl describes what it hands on.
#include "lib/projection.glsl"
#include "lib/land.glsl"
#include "scene/casting.glsl"

// The members of block_instance_t.
layout(location = 0) in vec4 centre_and_random;
layout(location = 1) in vec4 along_and_batter;
layout(location = 2) in vec4 up_and_wear;
layout(location = 3) in vec3 block_half;
layout(location = 4) in vec4 block_carving;
layout(location = 5) in float block_carving_offset;

uniform sampler3D noise_map;
uniform float cells;   // along each side of a face; 1 makes a plain box
uniform float casting; // 1 in a shadow map
uniform vec4 eye;      // in homogeneous coordinates, relative to the view's origin

out vec3 position, local, half_size, along, upward, face_axis;
out vec2 carving_rows;
out float block_random, batter, wear, over_ground, sunk, carving_tile, carving_scale, carving_offset;

const float EDGE_METRES = 0.06;         // from an edge to the first row of vertices, on an unworn block
const float JOINT_SWELL_METRES = 0.012; // by which stone deep in a joint stands proud, to close it
// A caster is as far in as wear may go, so that a block does not shade itself, but wider, to close its
// joints.
const vec3 CASTER_MARGIN = vec3(0.012, 0.004, -0.03); // metres

void read_block() {
    block_random = centre_and_random.w;
    along = along_and_batter.xyz;
    batter = along_and_batter.w;
    upward = up_and_wear.xyz;
    wear = up_and_wear.w;
    half_size = block_half;
    carving_tile = block_carving.x;
    carving_rows = block_carving.yz;
    carving_scale = block_carving.w;
    carving_offset = block_carving_offset;
}

float edge_metres() {
    return EDGE_METRES * (1.0 + 0.7 * wear);
}

// Rows crowd at the edges, where the shape is.
float row_place(float index, float half_length) {
    if (index == 0.0 || index == cells) return index == 0.0 ? -half_length : half_length;
    float inner = half_length - min(edge_metres(), 0.45 * half_length);
    return inner * (2.0 * (index - 1.0) / (cells - 2.0) - 1.0);
}

// This vertex on the unworn box, and the axis that its face looks along. `to_eye` is within the box. The
// first three faces are those turned to the eye, and a distant block is drawn with no others.
vec3 box_vertex(vec3 to_eye, out vec3 outward) {
    int row = int(cells) + 1, face = gl_VertexID / (row * row);
    vec3 axis = vec3(equal(ivec3(face % 3), ivec3(0, 1, 2))), first = axis.zxy, second = axis.yzx;
    to_eye.z += to_eye.y * batter / (2.0 * half_size.y); // the front slopes
    float sense = (dot(to_eye, axis) > 0.0) == (face < 3) ? 1.0 : -1.0;
    outward = sense * axis;
    float on_first = row_place(float(gl_VertexID % row), dot(first, half_size));
    float on_second = row_place(float(gl_VertexID / row % row), dot(second, half_size));
    return sense * (axis * half_size + first * on_first) + second * on_second;
}

// 0 for a plain box, which has no vertices to spare for wear.
float detailed() {
    return step(2.0, cells);
}

vec3 with_worn_edges(vec3 point, vec4 noise) {
    vec3 edge = min(vec3(edge_metres()), 0.45 * half_size);
    vec3 outermost = sign(point) * max(abs(point) - half_size + edge, 0.0) / edge; // -1, 0 or 1 on each axis
    float cornerness = (dot(outermost, outermost) - 1.0) * detailed(); // 1 on an edge, and 2 at a corner

    float small = ramp(1.3, 0.5, max(half_size.x, half_size.y));
    float chip = (0.008 + 0.05 * wear) * small * ramp(0.54 - 0.12 * wear, 0.74, noise.x);
    float loss = cornerness * (0.026 * wear * min(wear, 1.0) * (0.3 + 1.4 * noise.w) + chip) +
                 0.02 * wear * wear * noise.y;
    // Deep in a joint the weather has not reached, so no light gets along it.
    float exposed = max(ramp(0.15, 0.6, abs(point.z) / half_size.z), step(SHELTERED_WEAR + 0.01, wear));
    loss = mix(-JOINT_SWELL_METRES, loss, exposed);
    return point - outermost * min(vec3(loss), 0.8 * edge);
}

// Some have lost a corner along one plane. The more worn a block is, the likelier and the larger the loss.
vec3 with_broken_corner(vec3 point, vec3 random) {
    vec3 corner = sign(fract(random * 9.0) - vec3(0.5, 0.25, 0.2)) * half_size;
    vec3 inward = unit(-sign(corner) * (0.1 + random * random));
    float deepest = mix(0.25, 0.5, ramp(SHELTERED_WEAR, 1.2, wear)) * dot(abs(inward), min(half_size, 0.4));
    float bite = ramp(0.85, 1.3, fract(random.z * 23.0) + 0.6 * wear) * deepest;
    return point + inward * max(bite - dot(point - corner, inward), 0.0);
}

// No two blocks are quite flush, or quite level.
vec3 out_of_true(vec3 point, vec3 random) {
    vec3 chance = 2.0 * random - 1.0;
    float looseness = wear * wear;
    float from_middle = point.x / max(2.0 * half_size.x, 1.0);
    point.y += 0.03 * looseness * chance.z * from_middle;
    point.z += (0.004 + 0.06 * looseness) * chance.x + 0.09 * looseness * chance.y * from_middle;
    return point;
}

// Metres by which the slope of the front sets this vertex back.
float setback() {
    float rise = local.y / half_size.y * sign(batter) * 0.5 + 0.5;
    return abs(batter) * rise * (0.5 + 0.5 * local.z / half_size.z);
}

void main() {
    read_block();
    vec3 centre = centre_and_random.xyz;
    mat3 axes = mat3(along, upward, cross(along, upward));
    local = box_vertex((eye.xyz - eye.w * centre) * axes, face_axis);

    vec3 point = local;
    sunk = 0.0;
    vec3 random = hash3(ivec3(block_random * 65536.0, 1, 2));
    if (casting > 0.5)
        point += sign(point) * CASTER_MARGIN;
    else
        point = with_worn_edges(point, textureLod(noise_map, 0.55 * local + 9.0 * random, 0.0));
    // A plain box can only lose a corner by tapering, which would open a wall.
    if (detailed() > 0.5 || wear > SHELTERED_WEAR)
        point = with_broken_corner(with_broken_corner(point, random), fract(7.3 * random.zxy));
    if (casting < 0.5) {
        sunk = length(point - local);
        point = out_of_true(point, random);
    }
    point.z -= setback();

    position = centre + axes * point;
    over_ground = position.y + camera.y - ground_height(position.xz + camera.xz);
    gl_Position = projected(position);
    if (casting > 0.5) gl_Position = pancaked(gl_Position);
}
