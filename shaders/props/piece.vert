// One piece of a prop. spot.glsl says what it hands on.
#include "lib/land.glsl"
#include "lib/projection.glsl"
#include "props/district.glsl"
#include "props/shapes.glsl"
#include "scene/casting.glsl"

// The members of piece_instance_t.
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 axis_x;
layout(location = 2) in vec3 axis_y;
layout(location = 3) in vec3 axis_z;
layout(location = 4) in vec3 anchor;
layout(location = 5) in vec4 piece_finish;
layout(location = 6) in vec4 profile;
layout(location = 7) in vec3 piece_traits;
layout(location = 8) in vec3 moved;
layout(location = 9) in vec3 spun;
layout(location = 10) in vec3 size_and_joint;

uniform vec3 grid;     // the columns and rows of a face, and the shape
uniform float casting; // 1 in a shadow map
uniform vec4 eye;      // in homogeneous coordinates, relative to the view's origin

out vec3 position, normal, weathered_at;
out vec4 finish, on_face, traits, pattern;

// Sets where the vertex is in the pattern, and on its face. Grain and planks run along the first coordinate.
void unroll(int shape, int face, vec2 at, vec3 point) {
    vec3 half_size = vec3(length(axis_x), length(axis_y), length(axis_z));
    vec2 reach = half_size.xy, start = anchor.xy;
    if (shape <= SHAPE_WEDGE) {
        mat3 frame = box_face(face);
        reach = abs(half_size * frame).xy;
        start = (anchor * frame).xy;
        at = (point * frame).xy;
    } else if (shape == SHAPE_SHEET) {
        at = point.xy;
    } else if (shape == SHAPE_HULL) {
        reach.y += half_size.z;
        at.x = point.x;
    } else if (face == 0) {
        reach.x *= PI;
        reach.y = length(vec2(reach.y, 0.5 * half_size.x * (profile.x - profile.z)));
    } else {
        reach = half_size.xz;
        at = point.xz;
    }
    on_face = vec4(at * reach, shape <= SHAPE_WEDGE ? reach : reach + 1.0);
    pattern.xy = start + on_face.xy;
    int material = int(piece_finish.w);
    bool is_wood = material == MATERIAL_PLANKS || material == MATERIAL_TIMBER || material == MATERIAL_PAINT;
    bool is_staved = shape >= SHAPE_ROUND && shape < SHAPE_HULL && face == 0;
    if (is_wood && (reach.y > reach.x || is_staved)) pattern.xy = pattern.yx;
    if (material == MATERIAL_STRIPES && shape == SHAPE_ROUND)
        pattern.x = 2.0 * at.x * ceil(1.2 * half_size.x);
}

void main() {
    const float NUDGE = 0.02, ALOFT = 100.0;
    ivec3 cells = ivec3(grid) + ivec3(1, 1, 0);
    int shape = cells.z, face = gl_VertexID / (cells.x * cells.y), material = int(piece_finish.w);
    vec2 at = 2.0 * vec2(gl_VertexID % cells.x, gl_VertexID / cells.x % cells.y) / grid.xy - 1.0;
    mat3 axes = mat3(axis_x, axis_y, axis_z);
    if (shape == SHAPE_BOX) {
        mat3 frame = axes * box_face(face);
        if (dot(eye.xyz - eye.w * centre, cross(frame[0], frame[1])) < 0.0) face += 3;
    }
    vec3 point = shape_point(shape, face, at, profile), offset = axes * point;
    // The normal is found a little way in, where even a tip has a width.
    vec2 inside = at * (1.0 - NUDGE);
    vec3 base = shape_point(shape, face, inside, profile);
    normal = unit(cross(unit(axes * (shape_point(shape, face, inside + vec2(NUDGE, 0), profile) - base)),
                        unit(axes * (shape_point(shape, face, inside + vec2(0, NUDGE), profile) - base))));
    position = centre + offset;
    if (shape == SHAPE_SHEET && (material == MATERIAL_CLOTH || material == MATERIAL_STRIPES)) {
        float flap = sin(wind_phases.y + 5.0 * point.x + 2.0 * point.y + 40.0 * piece_traits.x);
        position += unit(axis_z) * flap * (0.015 + 0.05 * wind_strength) * min(1.5 * length(axis_y), 1.0) *
                    (1.0 - point.y * sign(axis_y.y));
    }

    unroll(shape, face, at, point);
    float ground = ground_height(position.xz + camera.xz) - camera.y;
    // Paving lies on the ground, and further over it where that is drawn more coarsely.
    if (material == MATERIAL_COBBLES && shape == SHAPE_SHEET) {
        position.y = ground + PAVING_LIFT + 0.0015 * length(position.xz);
        pattern.xy = district_metres(position);
    }
    finish = vec4(piece_finish.zyx * piece_finish.zyx / 65025.0, material);
    // A roof is boarded underneath.
    if (material >= MATERIAL_TILES && material <= MATERIAL_SLATES && normal.y < -0.1)
        finish = vec4(0.05, 0.036, 0.025, MATERIAL_PLANKS);
    bool indoors = piece_traits.y > (face == 5 ? 0.25 : 0.75);
    traits = vec4(piece_traits.x, indoors, piece_traits.z, position.y - ground);
    weathered_at = position + camera;
    // What moves takes its stains along, and is out of the reach of damp and tide.
    if (size_and_joint.z > 0.0) {
        weathered_at = anchor + point * vec3(length(axis_x), length(axis_y), length(axis_z)) + ALOFT;
        traits.w = max(traits.w, 3.0);
    }

    gl_Position = projected(position);
    vec4 before = view * vec4(position - moved - cross(spun, offset), 1);
    pattern.zw = 0.5 * (gl_Position.xy / max(gl_Position.w, 0.2) - before.xy / max(before.w, 0.2));
    if (casting > 0.5) gl_Position = pancaked(gl_Position);
}
