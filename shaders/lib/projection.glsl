// From a relative position to clip space.
#include "lib/common.glsl"

uniform mat4 view;

// The camera's matrix has a constant for depth, which fills the near half of the range as usual, with no far
// plane. A second curve is added to it that rises slowly through the far half, so one buffer holds from
// centimetres to the horizon. linear_depth() is the inverse.
vec4 projected(vec3 position) {
    vec4 clip = view * vec4(position, 1);
    bool is_camera = view[0].z == 0.0 && view[1].z == 0.0 && view[2].z == 0.0;
    float ahead = max(clip.w, 0.0);
    if (is_camera) clip.z += ahead * ahead / (ahead + DEPTH_KNEE);
    return clip;
}
