// A box of so many cells a side, with its edges worn round and chipped in the block's own way.
#include "lib/land.glsl"

layout(location = 0) in vec4 block_centre; // relative; w is a random number
layout(location = 1) in vec4 block_along;  // w is the batter
layout(location = 2) in vec4 block_up;     // w is the wear
layout(location = 3) in vec3 block_half;
layout(location = 4) in vec4 block_carving; // tile, bottom, top, scale
layout(location = 5) in float block_carving_offset;

uniform sampler3D noise_map;
uniform mat4 view;
uniform vec4 args; // x: cells a side; y: 1 for a depth map
uniform vec4 table[1]; // the eye, as view_eye() gives it

out vec3 position;
out vec4 local;         // within the unworn box; w is the height above the ground
out vec4 half_size;     // w is the random number
out vec4 along, upward; // as the attributes
out vec4 carving;
out float sunk; // metres that wear has taken off
out vec4 face; // its normal within the box; w is the carving's offset

const float EDGE = 0.06; // metres from an edge to the first row of vertices

// Rows crowd at the edges, where the shape is.
float row_place(float index, float half_length) {
    float cells = args.x, inner = half_length - min(EDGE, 0.45 * half_length);
    if (index == 0.0 || index == cells) return index == 0.0 ? -half_length : half_length;
    return inner * (2.0 * (index - 1.0) / (cells - 2.0) - 1.0);
}

void main() {
    int row = int(args.x) + 1, side = gl_VertexID / (row * row);
    mat3 axes = mat3(block_along.xyz, block_up.xyz, cross(block_along.xyz, block_up.xyz));
    vec3 normal = vec3(equal(ivec3(side % 3), ivec3(0, 1, 2))), first = normal.zxy, second = normal.yzx;
    // The first three faces are those turned to the eye, and a plain box is drawn with no others.
    vec3 to_eye = (table[0].xyz - table[0].w * block_centre.xyz) * axes;
    to_eye.z += to_eye.y * block_along.w / (2.0 * block_half.y);
    float sense = dot(to_eye, normal) > 0.0 == side < 3 ? 1.0 : -1.0;
    vec3 p = sense * (normal * block_half + first * row_place(float(gl_VertexID % row), dot(first, block_half))) +
             second * row_place(float(gl_VertexID / row % row), dot(second, block_half));
    local.xyz = p;
    face = vec4(sense * normal, block_carving_offset);

    vec3 lot = hash3(ivec3(block_centre.w * 65536.0, 1, 2));
    vec4 noise = textureLod(noise_map, 0.55 * p + 9.0 * lot, 0.0);
    vec3 edge = min(vec3(EDGE), 0.45 * block_half), beyond = sign(p) * max(abs(p) - block_half + edge, 0.0) / edge;
    float corner = (dot(beyond, beyond) - 1.0) * step(2.0, args.x), wear = block_up.w;
    float loss = corner * (0.001 + 0.013 * wear * wear + (0.02 + 0.04 * wear) * ramp(1.3, 0.5, max(block_half.x, block_half.y)) * ramp(0.54 - 0.12 * wear, 0.74, noise.x)) + 0.02 * wear * wear * noise.y;
    sunk = 0.0;
    if (args.y > 0.5) {
        // As far in as wear may go, so that a block does not shade itself, but across its joints to close them.
        p += sign(p) * vec3(0.012, 0.004, -0.03);
    } else {
        // Deep in a joint the weather has not reached, so no light gets along it.
        loss = mix(-0.012, loss, max(ramp(0.15, 0.6, abs(p.z) / block_half.z), step(SHELTERED_WEAR + 0.01, wear)));
        p -= beyond * min(vec3(loss), 0.5 * block_half);
        // Some have lost a corner outright.
        vec3 corner_at = sign(fract(lot * 9.0) - 0.5) * vec3(1, 1, 0) * block_half + vec3(0, 0, block_half.z), inward = -sign(corner_at) * (0.4 + lot);
        float bite = ramp(0.75, 1.15, fract(lot.z * 23.0) + 0.45 * wear) * min(0.2, 0.9 * min(block_half.x, block_half.y));
        p += unit(inward) * max(bite * (0.6 + 0.8 * noise.z) - dot(p - corner_at, unit(inward)), 0.0) * step(2.0, args.x);
        sunk = length(p - local.xyz);
        p.y += 0.03 * wear * wear * (2.0 * lot.z - 1.0) * p.x / max(2.0 * block_half.x, 1.0);
        // No two blocks are quite flush.
        p.z += (0.004 + 0.06 * wear * wear) * (2.0 * lot.x - 1.0) + 0.09 * wear * wear * (2.0 * lot.y - 1.0) * p.x / max(2.0 * block_half.x, 1.0);
    }
    float rise = local.y / block_half.y * sign(block_along.w) * 0.5 + 0.5;
    p.z -= abs(block_along.w) * rise * (0.5 + 0.5 * local.z / block_half.z);

    position = block_centre.xyz + axes * p;
    // The whole building has settled unevenly, so that no long line in it is straight.
    vec3 settling = textureLod(noise_map, (position + camera) / 26.0, 0.0).xyz - 0.5;
    position += settling * vec3(0.26, 0.17, 0.26);
    local.w = position.y + camera.y - ground_height(position.xz + camera.xz);
    half_size = vec4(block_half, block_centre.w);
    along = block_along;
    upward = block_up;
    carving = block_carving;
    gl_Position = view * vec4(position, 1);
    if (args.y > 0.5) gl_Position.z = max(gl_Position.z, -1.0);
}
