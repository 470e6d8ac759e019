// Lightning is inside the clouds, so it lights everything by way of the sky.
#include "lib/common.glsl"

// The factor on the sky's light from a direction. It is greatest towards the stroke, and pales a blue
// night.
vec3 flash_gain(vec3 direction) {
    const vec3 TINT = vec3(1.15, 1.0, 1.0);
    float toward = dot(direction, to_lightning);
    return 1.0 + TINT * (lightning * (0.35 + 1.6 * square(saturate(0.5 + 0.5 * toward))));
}

// A flash changes the picture without moving it, so the history counts for less. This is for lit_map's alpha.
float trust_in_flash() {
    return 1.0 / (1.0 + 600.0 * lightning * frame_seconds);
}
