#include "bake/tiles/surf.glsl"

vec4 surf(vec2 p) {
    float cushions = fbm(p, vec2(7), 5, 0.8, 1), browned = ramp(0.0, 0.3, fbm(p, vec2(5), 4, 0.7, 4));
    vec4 tuft = worley(p, vec2(34), 2), shoot = worley(p, vec2(110), 3);
    float height = 0.9 + 1.3 * cushions - 0.4 * tuft.x - 0.45 * shoot.x;
    vec3 colour = mix(vec3(0.014, 0.02, 0.008), vec3(0.095, 0.135, 0.03), ramp(0.1, 0.95, height));
    return vec4(colour * mix(vec3(0.85, 1, 1), vec3(1.3, 0.9, 0.9), max(square(tuft.z), browned)), height);
}
