// The sharp shadows of things close to the camera, from the map that is drawn every frame.
#include "light/shadow/near_space.glsl"

uniform sampler2DShadow near_shadow_map;

// The share of the sun that the near map lets through. `spoke` is a random unit vector.
float sharp_sun(vec3 relative, vec3 normal, vec2 spoke) {
    const float NORMAL_BIAS = 3.0, DEPTH_BIAS = 4.0, TAP_RADIUS = 0.7; // each a multiple of `texel`
    float texel = 1.0 / float(textureSize(near_shadow_map, 0).x);
    vec3 near = near_space(relative + sunward(normal) * (NORMAL_BIAS * texel * near_shadow_half_span));
    vec3 at = 0.5 + 0.5 * near - vec3(0, 0, DEPTH_BIAS * texel);
    vec3 spread = vec3(spoke * TAP_RADIUS * texel, 0);
    float weight = near_weight(near);
    float seen = 1.0;
    if (weight > 0.0) {
        float one_side = textureLod(near_shadow_map, at + spread, 0.0);
        float other_side = textureLod(near_shadow_map, at - spread, 0.0);
        seen = 0.5 * (one_side + other_side);
    }
    return mix(1.0, seen, weight);
}
