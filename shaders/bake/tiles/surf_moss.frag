// Moss: cushions made of tufts, which are made of shoots. It is bright on top, and browned in patches.
#include "bake/tiles/surf.glsl"

const vec3 DEPTHS = vec3(0.014, 0.02, 0.008);
const vec3 TIPS = vec3(0.095, 0.135, 0.03);
const vec3 FRESH_TINT = vec3(0.85, 1, 1);
const vec3 DRY_TINT = vec3(1.3, 0.9, 0.9);

vec4 surf(vec2 p) {
    float cushions = fbm(p, vec2(7), 5, 0.8, 1);
    Cell tuft = cell_at(p, vec2(34), 2);
    Cell shoot = cell_at(p, vec2(110), 3);
    float height = 0.9 + 1.3 * cushions - 0.4 * tuft.to_centre - 0.45 * shoot.to_centre;

    float dry_patch = ramp(0.0, 0.3, fbm(p, vec2(5), 4, 0.7, 4));
    float dryness = max(square(tuft.pick), dry_patch);
    vec3 colour = mix(DEPTHS, TIPS, ramp(0.1, 0.95, height)) * mix(FRESH_TINT, DRY_TINT, dryness);
    return vec4(colour, height);
}
