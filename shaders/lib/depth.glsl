// The scene's depth, and the way from a pixel to a position and back.
#include "lib/common.glsl"

uniform sampler2D depth_map;

// The unit of a depth that is kept in a half float, which could not hold the furthest in metres.
const float STORED_DEPTH_METRES = 8.0;

// Metres ahead of the camera. It solves the quadratic that projected() makes, by whichever form loses no
// digits.
float linear_depth(float stored) {
    float short_of_end = max(2.0 - 2.0 * stored, DEPTH_KNEE / FAR_PLANE);
    float b = (2.0 * stored - 1.0) * DEPTH_KNEE + NEAR_PLANE;
    float sum = abs(b) + safe_sqrt(b * b + 4.0 * short_of_end * (NEAR_PLANE * DEPTH_KNEE));
    return (b < 0.0 ? 2.0 * NEAR_PLANE * DEPTH_KNEE : sum) / (b < 0.0 ? sum : 2.0 * short_of_end);
}

float depth_at(ivec2 pixel) {
    return linear_depth(texelFetch(depth_map, pixel, 0).r);
}
bool is_sky(float depth) {
    return depth > 0.9 * FAR_PLANE;
}

// The ray through a point of the unjittered frame, one metre deep.
vec3 ray_through(vec2 uv) {
    return view_ahead + (2.0 * uv.x - 1.0) * view_right + (2.0 * uv.y - 1.0) * view_up;
}

vec3 pixel_ray(vec2 pixel) {
    return ray_through((pixel - jitter) * scene_pixel);
}

// Where a relative position is in the unjittered frame, 0 to 1.
vec2 frame_place(vec3 position) {
    float rightward = dot(position, view_right) / dot(view_right, view_right);
    float upward = dot(position, view_up) / square(tan_half_fov);
    float ahead = max(dot(position, view_ahead), 0.01);
    return 0.5 + 0.5 * vec2(rightward, upward) / ahead;
}

// How far a still point has crossed the frame since the last one, through the camera's own movement.
vec2 camera_motion(vec2 uv, float depth) {
    vec4 clip_before = reproject * vec4(ray_through(uv) * depth, 1);
    return uv - 0.5 - 0.5 * clip_before.xy / max(clip_before.w, 0.001);
}
