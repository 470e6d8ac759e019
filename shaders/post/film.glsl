// From exposed light to code values: the one tone map.
#include "lib/common.glsl"

// The curve nears this and never reaches it, which leaves room for grain below a code value of 245.
const float WHITE = 0.948;

// Each dye layer catches a little of its neighbours' light.
const mat3 CROSSTALK = mat3(0.93, 0.035, 0.02, 0.055, 0.94, 0.05, 0.015, 0.025, 0.93);
// The ASC colour decision list.
const vec3 SLOPE = vec3(1.0, 1.02, 1.0), OFFSET = vec3(0.0), POWER = vec3(1.0, 1.0, 0.985);
const float SATURATION = 1.06;

vec3 grade_light(vec3 light) {
    light = safe_pow(max(CROSSTALK * light * SLOPE + OFFSET, 1e-7), POWER);
    return max(mix(vec3(luminance(light)), light, SATURATION), 0.0);
}

// A shoulder that rolls off over many stops, then the sRGB encoding.
vec3 tone_curve(vec3 light) {
    // A very bright colour spills into the other channels, and so pales instead of clipping to a primary.
    light += 0.035 * square(luminance(light)) / (1.0 + 0.25 * luminance(light));
    vec3 shown = light / safe_sqrt(0.62 + light * (0.75 + light));
    return mix(12.92 * shown, 1.055 * safe_pow(shown, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, shown));
}

// Toe, contrast and split tone. None of them moves black or white.
vec3 grade_print(vec3 code) {
    code = mix(code, code * code / (code + 0.03) * 1.03, 0.6);
    code = mix(code, code * code * (3.0 - 2.0 * code), 0.26);
    return code + code * (1.0 - code) * mix(vec3(-0.035, 0.0, 0.035), vec3(0.02, 0.005, -0.03), ramp(0.15, 0.7, luminance(code)));
}

vec3 develop(vec3 light, vec2 pixel) {
    bool graded = EFFECT(EFFECT_GRADE) > 0.5;
    vec3 code = tone_curve(graded ? grade_light(light) : light);
    code = WHITE * (graded ? grade_print(code) : code);
    // The sum of three even draws is near enough to a bell, with a deviation of one half.
    vec3 lots = hash3(ivec3(pixel, frames_since_cut));
    float level = luminance(code), strength = 0.3 + 1.05 * ramp(0.0, 0.3, level) * ramp(WHITE, 0.55, level);
    return code + (dot(lots, vec3(1)) - 1.5) * (2.0 / 255.0) * strength * EFFECT(EFFECT_GRAIN);
}
