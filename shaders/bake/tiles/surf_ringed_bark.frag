// The stem of a palm or a bamboo: fibres along it, and a scar round it where each leaf was.
#include "bake/tiles/surf.glsl"

const float SCARS = 8.0; // up one tile
const vec3 STEM = vec3(0.25);
const vec3 BAND = vec3(0.33, 0.31, 0.31);
const vec3 SCAR = vec3(0.11, 0.09, 0.08);

// Runs from 0 to 1 up each length of stem, with its scar at 0.5.
float along_internode(vec2 p) {
    float seasons = perlin(vec2(0.5, p.y), vec2(1, 3), 5); // good and bad ones space the scars unevenly
    float slant = perlin(p, vec2(1, SCARS), 1);
    float raggedness = fbm(p, vec2(10, SCARS), 3, 0.7, 2);
    return fract(SCARS * p.y + 0.9 * seasons + 0.3 * slant + 0.07 * raggedness);
}

vec4 surf(vec2 p) {
    float along = along_internode(p);
    float unworn = ramp(-0.35, 0.15, fbm(p, vec2(4, SCARS), 2, 0.6, 6));
    float scar = ramp(0.07, 0.02, abs(along - 0.5)) * unworn;
    float band = ramp(0.22, 0.04, abs(along - 0.62)) * unworn; // a pale swelling just above the scar
    float fibre = fbm(p, vec2(70, 18), 4, 0.75, 3);
    float stain = fbm(p, vec2(14), 5, 0.85, 4);
    float split = ramp(0.2, 0.32, fbm(p, vec2(60, 6), 2, 0.6, 7));

    vec3 colour = mix(STEM, BAND, band) * max(1.0 + fibre + 1.8 * stain, 0.2) * (1.0 - 0.5 * split);
    colour = mix(colour, SCAR, 0.4 * scar);
    float height = 0.45 + 0.3 * fibre + 0.25 * stain + 0.13 * band - 0.1 * scar - 0.2 * split;
    return vec4(colour, height);
}
