// Shows one part of the G-buffer.
#include "lib/gbuffer.glsl"

uniform vec4 args; // x, from 1: albedo, normal, roughness, depth, motion
in vec2 uv;
out vec4 result;

void main() {
    ivec2 pixel = ivec2(uv * scene_size);
    Surface surface = read_surface(pixel);
    float depth = depth_at(pixel);
    vec2 motion = camera_motion(uv, depth) + texelFetch(motion_map, pixel, 0).xy;
    vec3 views[5] = vec3[](safe_sqrt(surface.albedo), 0.5 + 0.5 * surface.normal, vec3(surface.roughness), vec3(depth / (depth + 12.0)),
                           vec3(0.5 + 40.0 * motion, 0.5));
    result = vec4(views[int(args.x) - 1], 1);
}
