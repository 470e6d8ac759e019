// The depth test for what is drawn over the resolved picture, which has no depth buffer. Spray and particles
// are drawn there to keep them out of the history.
#include "lib/depth.glsl"

uniform sampler2D history_map; // the size of the canvas; alpha is one over the scene's depth

// Metres from a relative position back to the scene, along the view's axis. Negative if it is hidden.
float clearance(vec3 relative) {
    float inverse_depth = texelFetch(history_map, ivec2(gl_FragCoord.xy), 0).a;
    return 1.0 / max(inverse_depth, 1e-4) - dot(relative, view_ahead);
}

// The test against each of the scene's four nearest pixels, blended.
float filtered_clearness(vec3 relative, float soft) {
    vec2 at = gl_FragCoord.xy * canvas_pixel * scene_size + jitter - 0.5;
    vec4 clear;
    for (int i = 0; i < 4; i++) {
        ivec2 pixel = clamp(ivec2(at) + ivec2(i & 1, i >> 1), ivec2(0), ivec2(scene_size) - 1);
        clear[i] = ramp(0.0, soft, depth_at(pixel) - dot(relative, view_ahead));
    }
    vec2 blend = fract(at);
    return mix(mix(clear.x, clear.y, blend.x), mix(clear.z, clear.w, blend.x), blend.y);
}

// The share of this pixel in which nothing is in front, fading in over `soft` metres of clearance. The
// history alone would leave a dark rim round leaves.
float unhidden(vec3 relative, float soft) {
    float share = ramp(0.0, soft, clearance(relative));
    if (share < 1.0) share = max(share, filtered_clearness(relative, soft));
    return share;
}
