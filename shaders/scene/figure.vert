// Raises a figure's vertices by the painted relief, and skins them for this frame and the last. figure.frag
// describes what it hands on.
#include "lib/projection.glsl"
#include "scene/figure_vertex.glsl"

uniform usampler2D poses_map;
uniform sampler2D figure_relief_map;
uniform vec3 pose_origin;     // what the poses are measured from, relative to the view's origin
uniform float first_pose_row; // that of the first instance

out vec3 position, before, rest;
out mat3 turn;
out vec2 uv;
out float wet_below, wetness, thinness, blue;
out float is_lantern;

vec4 pose(int column) {
    return uintBitsToFloat(texelFetch(poses_map, ivec2(column, int(first_pose_row) + gl_InstanceID), 0));
}

// Linear blend skinning, with the bones whose matrices start at a column of the pose.
mat3x4 skin(int first) {
    mat3x4 sum = mat3x4(0);
    for (int i = 0; i < 4; i++) {
        int at = first + 3 * int(bones[i]);
        sum += mat3x4(pose(at), pose(at + 1), pose(at + 2)) * (weights[i] / 255.0);
    }
    return sum;
}

// It is stored as a signed square root, so that shallow folds have more steps.
float relief_metres(vec2 relief_uv) {
    float root = textureLod(figure_relief_map, relief_uv, 0.0).w * 2.0 - 1.0;
    return RELIEF_RANGE * root * abs(root);
}

void main() {
    uv = atlas_place.xy;
    float relief_u = atlas_place.z;
    rest = rest_position + rest_normal * relief_metres(vec2(relief_u, uv.y));

    mat3x4 now = skin(0);
    position = vec4(rest, 1) * now;
    before = vec4(rest, 1) * skin(POSE_BEFORE);
    turn = mat3(now);

    vec4 look = pose(POSE_LOOK);
    wet_below = look.x;
    wetness = look.y;
    thinness = look.z;
    blue = look.w;
    is_lantern = float(int(part_place.w + 0.5) == PAINT_LANTERN);
    gl_Position = projected(position + pose_origin);
}
