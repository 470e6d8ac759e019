// Thin bark, split into shallow fissures along the stem and wrinkled across it, with flakes, corky pores,
// and specks of algae and lichen.
#include "bake/tiles/surf.glsl"

const vec3 OUTER_BARK = vec3(0.22, 0.22, 0.2);
const vec3 INNER_BARK = vec3(0.31, 0.29, 0.255);
const vec3 LICHEN = vec3(0.46, 0.56, 0.6);
const vec3 ALGAE_ABSORBS = vec3(0.3, 0.24, 0.35);
// The shares of their cells that hold a pore, and a colony of lichen.
const float PORE_SHARE = 0.22;
const float LICHEN_SHARE = 0.2;

// Young colonies are round, with an edge that the bark's roughness frays.
float lichen(vec2 p, float rough) {
    Cell colony = cell_at(p, vec2(17), 9);
    float outside = colony.to_centre + 0.5 * rough - 0.1 - 0.3 * colony.size * colony.size;
    return ramp(0.03, 0.0, outside) * step(colony.pick, LICHEN_SHARE);
}

vec4 surf(vec2 p) {
    vec2 warped = p + 0.008 * fbm_warp(p, vec2(14), 3, 0.6, 6);
    float rough = fbm(warped, vec2(40, 34), 4, 0.85, 1);
    float fluting = fbm(warped, vec2(13, 6), 4, 0.6, 10);
    float flakes = fbm(warped, vec2(10, 6), 5, 0.66, 3);
    float layers_shed = ramp(0.07, 0.085, flakes) + ramp(-0.13, -0.115, flakes); // 0, 1 or 2
    Cell plate = cell_at(warped, vec2(24, 7), 2);
    float split = ramp(0.26, 0.0, plate.to_edge) * ramp(-0.35, 0.2, fbm(p, vec2(9, 3), 2, 0.6, 8));
    float wrinkles = perlin(warped, vec2(7, 60), 11);
    Cell cork = cell_at(warped, vec2(44, 56), 5);
    float pore = ramp(0.32, 0.1, cork.to_centre) * step(cork.pick, PORE_SHARE);
    float algae = ramp(0.14, 0.26, fbm(p, vec2(40), 4, 0.8, 4));

    vec3 colour = mix(OUTER_BARK, INNER_BARK, 0.5 * layers_shed);
    float brightness = max(1.0 + 1.5 * rough + 0.25 * wrinkles + 0.7 * pore + 0.2 * (plate.pick - 0.5), 0.2) *
                       (1.0 - 0.35 * split);
    colour *= brightness * (1.0 - algae * ALGAE_ABSORBS);
    colour = mix(colour, LICHEN * (1.0 + rough), 0.55 * lichen(warped, rough));
    float height = 0.7 + 0.25 * rough + 0.55 * fluting + 0.09 * wrinkles;
    height += 0.16 * pore - 0.07 * layers_shed - 0.42 * split;
    return vec4(colour, height);
}
