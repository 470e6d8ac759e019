// Fine sandstone: faint beds, pits, and a skin that scales off.
#include "bake/tiles/surf.glsl"

const vec3 FRESH_STONE = vec3(0.29, 0.27, 0.235);
const vec3 WEATHERED_SKIN = vec3(0.23);
const float PITTED_SHARE = 0.07; // of the cells

vec4 surf(vec2 p) {
    float rough = fbm(p, vec2(9), 7, 0.72, 1);
    float beds = fbm(p, vec2(2, 30), 4, 0.7, 2);
    float grain = perlin(p, vec2(420), 3);
    float skin = ramp(-0.02, 0.0, fbm(p, vec2(5, 7), 6, 0.62, 4));
    Cell cell = cell_at(p + 0.01 * rough, vec2(38), 5);
    float pit = ramp(0.1 + 0.25 * cell.size, 0.0, cell.to_centre) * step(cell.pick, PITTED_SHARE);

    float brightness = max(1.0 + 1.8 * rough + 0.25 * beds + 0.25 * grain, 0.2);
    vec3 colour = mix(FRESH_STONE, WEATHERED_SKIN, skin) * brightness * (1.0 - 0.4 * pit);
    float height = 0.55 + 0.5 * rough + 0.07 * beds + 0.09 * skin - 0.25 * pit + 0.012 * grain;
    return vec4(colour, height);
}
