// Shows one part of the G-buffer.
#include "lib/gbuffer.glsl"

uniform float channel; // from 1, in the order of `views`
in vec2 uv;
out vec4 result;

void main() {
    const float MID_GREY_DEPTH = 12.0; // metres
    const float MOTION_GAIN = 40.0;
    ivec2 pixel = ivec2(uv * scene_size);
    Surface surface = read_surface(pixel);
    float metres = depth_at(pixel);
    vec3 albedo = safe_sqrt(surface.albedo);
    vec3 normal = 0.5 + 0.5 * surface.normal;
    vec3 roughness = vec3(surface.roughness);
    vec3 depth = vec3(metres / (metres + MID_GREY_DEPTH));
    vec3 motion = vec3(0.5 + MOTION_GAIN * (camera_motion(uv, metres) + read_motion(pixel)), 0.5);
    vec3 views[5] = vec3[](albedo, normal, roughness, depth, motion);
    result = vec4(views[int(channel) - 1], 1);
}
