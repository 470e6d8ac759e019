// Fits and skins one person of a crowd, for this frame and the last. crowd.frag says what it hands on.
#include "lib/projection.glsl"
#include "scene/figure_vertex.glsl"

uniform vec3 pose_origin;   // what places are measured from, relative to the view's origin
uniform float first_person; // that of the first instance

out vec3 position, normal, relative, posed_normal;
out vec4 moving;

#include "people/fitting.glsl"

mat3x4 matrix_at(ivec2 texel) {
    return mat3x4(crowd_floats(texel), crowd_floats(texel + ivec2(1, 0)), crowd_floats(texel + ivec2(2, 0)));
}

// A skirt hangs from the pelvis, then from both thighs, and under the knees from both shins.
void hang_skirt(inout vec4 which, inout vec4 shares) {
    const float TO_THE_RIGHT = float(HUMAN_PAIRED_BONES);
    float left = ramp(-0.34, 0.34, position.x);
    bool is_low = position.y < 0.62;
    float lower = is_low ? 0.7 * ramp(0.62, 0.35, position.y) : ramp(1.02, 0.72, position.y);
    vec2 thighs = bones.y + vec2(0, TO_THE_RIGHT);
    which = is_low ? vec4(thighs, thighs + 1.0) : vec4(bones.xx, thighs);
    shares = vec4(left, 1.0 - left, left, 1.0 - left) * vec2(1.0 - lower, lower).xxyy;
}

mat3x4 skin(float row, vec4 which, vec4 shares) {
    mat3x4 sum = mat3x4(0);
    for (int i = 0; i < 4; i++) sum += matrix_at(ivec2(3.0 * which[i], row)) * shares[i];
    return sum;
}

vec2 frame_place_of(vec3 at) {
    vec4 clip = view * vec4(at, 1);
    return 0.5 * clip.xy / max(clip.w, 0.2);
}

void main() {
    int index = int(first_person) + gl_InstanceID;
    read_wearer(index);
    position = rest_position;
    normal = rest_normal.xyz;
    p = vec3(abs(position.x), position.yz);
    part = int(part_place.w + 0.5);
    vec4 at = vec4(fitted(part_place.y), 1), state = wearer_floats(PERSON_STATE);
    vec4 which = bones, shares = weights / 255.0;
    if (part == PAINT_SKIRT) hang_skirt(which, shares);

    mat3x4 now = skin(state.x, which, shares), place = matrix_at(first_texel);
    relative = vec4(at * now, 1) * place + pose_origin;
    posed_normal = normal * mat3(now) * mat3(place);
    vec3 before =
        vec4(at * skin(state.y, which, shares), 1) * matrix_at(first_texel + ivec2(PERSON_PLACE_BEFORE, 0));
    moving = vec4(frame_place_of(relative) - frame_place_of(before + pose_origin), index, part);
    gl_Position = projected(relative);
}
