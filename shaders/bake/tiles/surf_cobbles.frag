// The bed of running water: rounded stones of three sizes, on sand.
#include "bake/tiles/surf.glsl"

const vec3 SAND = vec3(0.15, 0.115, 0.07);
const vec3 DARK_STONE = vec3(0.06, 0.058, 0.05);
const vec3 PALE_STONE = vec3(0.27, 0.22, 0.15);
const float STONE_FOOT = 0.16; // the height from which every stone rises

// `grade` is 0 for gravel, and 2 for the largest stones, which are the tallest and the fewest.
float stone_height(Cell stone, float grade) {
    float radius = mix(0.35, 0.62, stone.size);
    float clear_of_neighbours = ramp(0.0, 0.3, stone.to_edge);
    float dome = safe_sqrt(saturate(1.0 - square(stone.to_centre / radius)) * clear_of_neighbours);
    float present = step(stone.pick, 0.95 - 0.22 * grade);
    return STONE_FOOT + dome * (0.2 + 0.26 * grade) * present;
}

vec3 stone_colour(Cell stone) {
    float paleness = square(fract(13.0 * stone.pick));
    float redness = 0.85 + 0.35 * stone.size;
    return mix(DARK_STONE, PALE_STONE, paleness) * vec3(redness, 1, 1);
}

vec4 surf(vec2 p) {
    vec2 warped = p + 0.014 * fbm_warp(p, vec2(9), 2, 0.5, 1);
    float mottle = fbm(p, vec2(40), 4, 0.7, 3);
    float silt = fbm(p, vec2(4), 3, 0.6, 4);
    float grain = perlin(p, vec2(350), 5);

    vec3 colour = SAND * (1.0 + 0.5 * grain + silt);
    float height = 0.24 + 0.3 * silt;
    for (int grade = 0; grade < 3; grade++) {
        vec2 cells = grade == 0 ? vec2(58, 47) : grade == 1 ? vec2(21, 27) : vec2(11, 9);
        Cell stone = cell_at(warped, cells, 6 + grade);
        float top = stone_height(stone, float(grade));
        if (top > max(height, STONE_FOOT + 0.01)) {
            colour = stone_colour(stone) * (1.0 + 0.9 * mottle);
            height = top + 0.015 * mottle;
        }
    }
    return vec4(colour, height);
}
