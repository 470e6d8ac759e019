// For what is drawn over the resolved picture, to keep it out of the history.
#include "lib/depth.glsl"

uniform sampler2D history_map;

// Metres from a relative position back to the scene, along the view's axis.
float clearance(vec3 relative) {
    return 1.0 / max(texelFetch(history_map, ivec2(gl_FragCoord.xy), 0).a, 1e-4) - dot(relative, view_ahead);
}

// The share of this pixel in which nothing is in front, fading in over `soft` metres of clearance. The history
// alone would leave a dark rim round leaves.
float unhidden(vec3 relative, float soft) {
    float share = ramp(0.0, soft, clearance(relative));
    if (share < 1.0) {
        vec2 at = gl_FragCoord.xy * canvas_pixel * scene_size + jitter - 0.5, f = fract(at);
        vec4 clear;
        for (int i = 0; i < 4; i++) {
            float depth = depth_at(clamp(ivec2(at) + ivec2(i & 1, i >> 1), ivec2(0), ivec2(scene_size) - 1));
            clear[i] = ramp(0.0, soft, depth - dot(relative, view_ahead));
        }
        share = max(share, mix(mix(clear.x, clear.y, f.x), mix(clear.z, clear.w, f.x), f.y));
    }
    return share;
}
