// Long ridges that part and join, broken across into scales.
#include "bake/tiles/surf.glsl"

vec4 surf(vec2 p) {
    vec2 warped = p + vec2(0.02, 0.03) * vec2(fbm(p, vec2(9, 8), 4, 0.6, 1), fbm(p, vec2(20, 8), 3, 0.6, 2));
    vec4 ridge = worley(warped, vec2(24, 7), 3), scale = worley(warped, vec2(40, 22), 4);
    float fibre = fbm(p, vec2(60, 30), 5, 0.85, 5), rise = ramp(0.0, 0.42, ridge.y - ridge.x);
    float chink = ramp(0.1, 0.0, scale.y - scale.x);
    float height = 0.15 + rise * (0.42 + 0.2 * ridge.z + 0.12 * scale.z - 0.2 * chink) + 0.2 * fibre;
    vec3 colour = mix(vec3(0.19, 0.16, 0.135), vec3(0.29, 0.29, 0.285), rise) * (0.8 + 0.4 * scale.w);
    return vec4(colour * (1.0 + 1.6 * fibre), height);
}
