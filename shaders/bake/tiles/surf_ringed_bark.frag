// The stem of a palm or a bamboo: fibres along it, and a scar round it where each leaf was.
#include "bake/tiles/surf.glsl"

vec4 surf(vec2 p) {
    // Good and bad seasons space the scars unevenly, and each slants its own way.
    float count = 8.0 * p.y + 0.9 * perlin(vec2(0.5, p.y), vec2(1, 3), 5) + 0.3 * perlin(p, vec2(1, 8), 1);
    float along = fract(count + 0.07 * fbm(p, vec2(10, 8), 3, 0.7, 2)),
          worn = ramp(-0.35, 0.15, fbm(p, vec2(4, 8), 2, 0.6, 6));
    float scar = ramp(0.07, 0.02, abs(along - 0.5)) * worn, band = ramp(0.22, 0.04, abs(along - 0.62)) * worn;
    float fibre = fbm(p, vec2(70, 18), 4, 0.75, 3), stain = fbm(p, vec2(14, 14), 5, 0.85, 4);
    float split = ramp(0.2, 0.32, fbm(p, vec2(60, 6), 2, 0.6, 7));
    vec3 colour = mix(vec3(0.25), vec3(0.33, 0.31, 0.31), band) * max(1.0 + fibre + 1.8 * stain, 0.2) *
                  (1.0 - 0.5 * split);
    return vec4(mix(colour, vec3(0.11, 0.09, 0.08), 0.4 * scar),
                0.45 + 0.3 * fibre + 0.25 * stain + 0.13 * band - 0.1 * scar - 0.2 * split);
}
