// Raises a figure's vertices by the painted relief, and skins them for this frame and the last.
#include "scene/figure_vertex.glsl"

uniform usampler2D poses_map;
uniform sampler2D figure_relief_map;
uniform mat4 view;
uniform vec4 args; // from the view's origin to that of the poses, and the first instance's row

out vec3 position, before, rest;
out vec4 texel; // place in the atlas, the height that it is wet to, and how wet
out mat3 turn;
out vec2 look; // how thin it is, and whether it is blue

vec4 pose(int column) { return uintBitsToFloat(texelFetch(poses_map, ivec2(column, int(args.w) + gl_InstanceID), 0)); }

mat3x4 skin(int first) {
    mat3x4 sum = mat3x4(0);
    for (int i = 0; i < 4; i++) {
        int at = first + 3 * int(bones[i]);
        sum += mat3x4(pose(at), pose(at + 1), pose(at + 2)) * (weights[i] / 255.0);
    }
    return sum;
}

void main() {
    float relief = textureLod(figure_relief_map, atlas_place.zy, 0.0).w * 2.0 - 1.0;
    rest = rest_position + rest_normal * (RELIEF_RANGE * relief * abs(relief));
    mat3x4 now = skin(0);
    position = vec4(rest, 1) * now;
    before = vec4(rest, 1) * skin(POSE_BEFORE);
    turn = mat3(now);
    texel = vec4(atlas_place.xy, pose(POSE_LOOK).xy);
    look = pose(POSE_LOOK).zw;
    gl_Position = view * vec4(position + args.xyz, 1);
}
