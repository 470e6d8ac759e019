// Trodden earth, with grit, pebbles and crumbs of leaf pressed into it.
#include "bake/tiles/surf.glsl"

const vec3 DAMP_EARTH = vec3(0.055, 0.037, 0.021);
const vec3 DRY_EARTH = vec3(0.165, 0.115, 0.064);
const vec3 DARK_STONE = vec3(0.07, 0.058, 0.046);
const vec3 PALE_STONE = vec3(0.34, 0.28, 0.2);
const vec3 ROTTEN_LEAF = vec3(0.025, 0.016, 0.01);
const vec3 DRY_LEAF = vec3(0.16, 0.085, 0.035);

// In cells. Only a `share` of the cells hold a stone.
float stone_height(Cell stone, float share) {
    float radius = mix(0.14, 0.42, square(stone.size));
    float dome = hemisphere(stone.to_centre / radius) * ramp(0.0, 0.15, stone.to_edge);
    return dome * radius * step(stone.pick, share);
}

vec4 surf(vec2 p) {
    float swell = fbm(p, vec2(5), 3, 0.5, 1);
    float clods = fbm(p, vec2(24), 5, 0.68, 2);
    float grain = perlin(p, vec2(400), 3);
    vec2 warped = p + 0.006 * perlin_warp(p, vec2(50), 4);
    float crumbly = ramp(-0.2, 0.3, fbm(p, vec2(4), 2, 0.5, 6)); // 0 where it is trodden smooth

    float height = 0.45 + 0.42 * swell + mix(0.16, 0.4, crumbly) * clods + 0.008 * grain;
    float dryness = saturate(0.5 + 0.9 * swell + 1.7 * clods);
    vec3 colour = mix(DAMP_EARTH, DRY_EARTH, dryness) * (1.0 + 0.3 * grain);

    // Stones of three grades, from pebbles down to grit.
    for (int grade = 0; grade < 3; grade++) {
        float cells = grade == 0 ? 19.0 : grade == 1 ? 53.0 : 131.0;
        float share = (0.1 + 0.09 * float(grade)) * (0.4 + crumbly);
        Cell stone = cell_at(warped, vec2(cells), 7 + grade);
        float rise = stone_height(stone, share);
        vec3 stone_colour = mix(DARK_STONE, PALE_STONE, square(stone.pick / share)) * (1.0 + 0.8 * clods);
        colour = mix(colour, stone_colour, ramp(0.02, 0.12, rise));
        height += rise * 9.0 / cells;
    }

    Cell scrap = cell_at(warped, vec2(61), 11);
    float crumb = step(scrap.pick, 0.05 + 0.14 * crumbly) * ramp(0.25, 0.32, scrap.to_edge);
    colour = mix(colour, mix(ROTTEN_LEAF, DRY_LEAF, square(scrap.size)), crumb);
    return vec4(colour, height + 0.02 * crumb);
}
