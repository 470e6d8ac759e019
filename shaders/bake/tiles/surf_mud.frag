// Trodden earth, with grit, pebbles and crumbs of leaf pressed into it.
#include "bake/tiles/surf.glsl"

// Rounded stones in a share of the cells: their height, 0 between them, and a random number.
vec2 stones(vec2 p, float cells, float share, int seed) {
    vec4 cell = worley(p, vec2(cells), seed);
    float radius = mix(0.14, 0.42, cell.w * cell.w);
    float dome = safe_sqrt(saturate(1.0 - square(cell.x / radius))) * ramp(0.0, 0.15, cell.y - cell.x);
    return vec2(dome * radius * step(cell.z, share), cell.z / share);
}

vec4 surf(vec2 p) {
    float swell = fbm(p, vec2(5), 3, 0.5, 1), clods = fbm(p, vec2(24), 5, 0.68, 2),
          grain = perlin(p, vec2(400), 3);
    vec2 warped = p + 0.006 * vec2(perlin(p, vec2(50), 4), perlin(p, vec2(50), 5));
    float crumbly = ramp(-0.2, 0.3, fbm(p, vec2(4), 2, 0.5, 6));
    float height = 0.45 + 0.42 * swell + mix(0.16, 0.4, crumbly) * clods + 0.008 * grain;
    vec3 colour =
        mix(vec3(0.055, 0.037, 0.021), vec3(0.165, 0.115, 0.064), saturate(0.5 + 0.9 * swell + 1.7 * clods));
    colour *= 1.0 + 0.3 * grain;

    for (int i = 0; i < 3; i++) {
        float cells = i == 0 ? 19.0 : i == 1 ? 53.0 : 131.0;
        vec2 stone = stones(warped, cells, (0.1 + 0.09 * float(i)) * (0.4 + crumbly), 7 + i);
        vec3 stone_colour =
            mix(vec3(0.07, 0.058, 0.046), vec3(0.34, 0.28, 0.2), square(stone.y)) * (1.0 + 0.8 * clods);
        colour = mix(colour, stone_colour, ramp(0.02, 0.12, stone.x));
        height += stone.x * 9.0 / cells;
    }
    vec4 scrap = worley(warped, vec2(61), 11);
    float crumb = step(scrap.z, 0.05 + 0.14 * crumbly) * ramp(0.25, 0.32, scrap.y - scrap.x);
    colour = mix(colour, mix(vec3(0.025, 0.016, 0.01), vec3(0.16, 0.085, 0.035), square(scrap.w)), crumb);
    return vec4(colour, height + 0.02 * crumb);
}
