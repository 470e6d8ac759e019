// Raises a figure's vertices by the painted relief and by its fur, and skins them for this frame and the
// last. figure.frag describes what it hands on.
#include "lib/projection.glsl"
#include "scene/figure_vertex.glsl"

uniform usampler2D poses_map;
uniform sampler2D figure_map, figure_relief_map;
uniform vec3 pose_origin;     // what the poses are measured from, relative to the view's origin
uniform float first_pose_row; // that of the first instance
uniform float shells;         // of fur on one figure, and each an instance; 0 for the skins of many

out vec3 position, before, rest;
out mat3 turn;
out vec2 uv;
out vec4 look, guise;
out vec4 fur, cover, lie;

vec4 pose(int column) {
    int row = int(first_pose_row) + (shells > 0.0 ? 0 : gl_InstanceID);
    return uintBitsToFloat(texelFetch(poses_map, ivec2(column, row), 0));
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

// From a hair's root to a share of its length. It stands up, and then lies down along the part.
vec3 along_hair(float share) {
    vec3 way = unit(rest_along.xyz) * sign(atlas_place.w) - vec3(0, 0.15, 0);
    way -= rest_normal.xyz * dot(way, rest_normal.xyz);
    return fur.x * share * (rest_normal.xyz * (0.95 - 0.2 * share) + way * (0.25 + 0.5 * share));
}

// Hair and scales lie along a part, but a wing's feathers lie across it.
void describe_cover() {
    bool wing = int(part_place.w + 0.5) == PAINT_WING && int(rest_along.w) == COVER_FEATHERS;
    vec2 on_part = vec2((part_place.x - 0.5) * rest_across.w, part_place.z);
    cover = vec4(wing ? vec2(abs(rest.x), -rest.z) : on_part, rest_along.w, part_place.y);
    // A trunk's hair parts at the spine, and slants down the flanks.
    if (int(rest_along.w) == COVER_HAIR && int(part_place.w + 0.5) == PAINT_BODY && atlas_place.w > 0.0)
        cover.xy = mat2(0.8, 0.6, -0.6, 0.8) * vec2(abs(on_part.x), on_part.y);
    if (int(rest_along.w) == COVER_VANE) cover.x = 2.0 * part_place.x - 1.0;
    vec3 way = wing ? vec3(0, 0, -1) : unit(rest_along.xyz) * vec3(rest_normal.w, 1, 1);
    lie = vec4(way, 1.0 / max(length(rest_along.xyz), 0.01));
}

void main() {
    uv = atlas_place.xy;
    vec2 seamless_uv = atlas_place.zy;
    rest = rest_position + rest_normal.xyz * relief_metres(seamless_uv);
    look = pose(POSE_LOOK);
    guise = vec4(pose(POSE_LOOK + 1).xyz, part_place.w);

    float roughness = textureLod(figure_map, seamless_uv, 0.0).a;
    // The outermost shell comes first, and so hides what it can of the rest.
    float share = shells > 0.0 ? 1.0 - (float(gl_InstanceID) + 0.3) / shells : 0.0;
    fur = vec4(abs(atlas_place.w) * saturate((roughness - BARE_ROUGHNESS) / (1.0 - BARE_ROUGHNESS)), share,
               abs(atlas_place.w), pose(POSE_LOOK + 1).w);
    describe_cover();
    vec4 raised = vec4(rest + along_hair(share), 1);

    mat3x4 now = skin(0);
    position = raised * now;
    before = raised * skin(POSE_BEFORE);
    turn = mat3(rest_normal.w, 0, 0, 0, 1, 0, 0, 0, 1) * mat3(now);
    gl_Position = projected(position + pose_origin);
}
