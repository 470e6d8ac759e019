// Bark in long ridges that part and join, broken across into scales.
#include "bake/tiles/surf.glsl"

const vec3 FURROW = vec3(0.19, 0.16, 0.135);
const vec3 RIDGE = vec3(0.29, 0.29, 0.285);

vec4 surf(vec2 p) {
    vec2 waver = vec2(fbm(p, vec2(9, 8), 4, 0.6, 1), fbm(p, vec2(20, 8), 3, 0.6, 2));
    vec2 warped = p + vec2(0.035, 0.05) * waver;
    Cell ridge = cell_at(warped, vec2(34, 6), 3);
    Cell scale = cell_at(warped, vec2(40, 22), 4);
    float fibre = fbm(p, vec2(60, 30), 5, 0.85, 5);

    float on_ridge =
        ramp(0.0, 0.42, ridge.to_edge + 0.25 * fibre + 0.35 * max(fbm(p, vec2(7, 9), 3, 0.6, 6), 0.0));
    float chink = ramp(0.1, 0.0, scale.to_edge);
    float crest = 0.42 + 0.2 * ridge.pick + 0.12 * scale.pick - 0.2 * chink;
    float height = 0.15 + on_ridge * crest + 0.3 * fibre;

    float scale_shade = 0.8 + 0.4 * scale.size;
    vec3 colour = mix(FURROW, RIDGE, on_ridge) * scale_shade * (1.0 + 1.6 * fibre);
    return vec4(colour, height);
}
