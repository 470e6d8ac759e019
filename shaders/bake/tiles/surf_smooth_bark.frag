// Thin bark that flakes in patches, with short splits along it, corky pores and specks of algae.
#include "bake/tiles/surf.glsl"

vec4 surf(vec2 p) {
    vec2 warped = p + 0.012 * vec2(fbm(p, vec2(14), 3, 0.6, 6), fbm(p, vec2(14), 3, 0.6, 7));
    float rough = fbm(warped, vec2(20, 13), 6, 0.82, 1), flakes = fbm(warped, vec2(9, 4), 5, 0.66, 3);
    float shed = ramp(0.07, 0.085, flakes) + ramp(-0.13, -0.115, flakes);
    vec4 plate = worley(warped, vec2(36, 7), 2), cell = worley(warped, vec2(44, 56), 5);
    float split = ramp(0.13, 0.0, plate.y - plate.x) * ramp(-0.05, 0.25, fbm(p, vec2(12, 5), 2, 0.6, 8));
    float pore = ramp(0.32, 0.1, cell.x) * step(cell.z, 0.22),
          speck = ramp(0.14, 0.26, fbm(p, vec2(40), 4, 0.8, 4));
    vec3 colour = mix(vec3(0.19, 0.2, 0.18), vec3(0.34, 0.32, 0.28), 0.5 * shed);
    colour *= max(1.0 + 2.5 * rough + 0.6 * pore, 0.2) * (1.0 - 0.6 * split) *
              (1.0 - speck * vec3(0.5, 0.42, 0.55));
    // Young colonies of lichen are round.
    vec4 colony = worley(warped, vec2(17), 9);
    float spot =
        ramp(0.03, 0.0, colony.x + 0.5 * rough - 0.1 - 0.3 * colony.w * colony.w) * step(colony.z, 0.35);
    colour = mix(colour, vec3(0.46, 0.56, 0.6) * (1.0 + rough), 0.75 * spot);
    return vec4(colour, 0.65 + 0.22 * rough + 0.5 * fbm(warped, vec2(16, 3), 4, 0.6, 10) - 0.09 * shed +
                            0.16 * pore - 0.3 * split);
}
