// From exposed light to code values: the one tone map.
#include "lib/common.glsl"

// The curve nears this and never reaches it, which leaves room for grain below a code value of 245.
const float WHITE = 0.948;

vec3 grade_light(vec3 light) {
    // Each dye layer catches a little of its neighbours' light.
    const mat3 CROSSTALK = mat3(0.93, 0.035, 0.02, 0.055, 0.94, 0.05, 0.015, 0.025, 0.93);
    // The ASC colour decision list.
    const vec3 SLOPE = vec3(1.0, 1.02, 1.0), OFFSET = vec3(0.0), POWER = vec3(1.0, 1.0, 0.985);
    const float SATURATION = 1.06;
    light = safe_pow(max(CROSSTALK * light * SLOPE + OFFSET, 1e-7), POWER);
    return max(mix(vec3(luminance(light)), light, SATURATION), 0.0);
}

// A very bright colour spills into the other channels, and so pales instead of clipping to a primary.
vec3 spilled(vec3 light) {
    float brightness = luminance(light);
    return light + 0.02 * square(brightness) / (1.0 + 0.25 * brightness);
}

// Rolls off over many stops, towards 1.
vec3 shoulder(vec3 light) {
    return light / safe_sqrt(0.62 + light * (0.75 + light));
}

vec3 srgb_encode(vec3 shown) {
    vec3 curved = 1.055 * safe_pow(shown, vec3(1.0 / 2.4)) - 0.055;
    return mix(12.92 * shown, curved, step(0.0031308, shown));
}

// Toe, contrast and split tone. None of them moves black or white.
vec3 grade_print(vec3 code) {
    const float TOE_WIDTH = 0.03, TOE = 0.6, CONTRAST = 0.26;
    const vec3 SHADOW_TINT = vec3(-0.035, 0.0, 0.035), HIGHLIGHT_TINT = vec3(0.02, 0.005, -0.03);
    code = mix(code, code * code / (code + TOE_WIDTH) * (1.0 + TOE_WIDTH), TOE);
    code = mix(code, code * code * (3.0 - 2.0 * code), CONTRAST);
    vec3 tint = mix(SHADOW_TINT, HIGHLIGHT_TINT, ramp(0.15, 0.7, luminance(code)));
    return code + code * (1.0 - code) * tint;
}

// To be added to a code value. It is strongest in the middle tones.
float grain(float level, vec2 pixel) {
    const float TWO_CODES = 2.0 / 255.0;
    // The sum of three even draws is near enough to a bell, with a deviation of one half.
    float bell = dot(hash3(ivec3(pixel, frames_since_cut)), vec3(1)) - 1.5;
    float deviation = 0.3 + 1.05 * ramp(0.0, 0.3, level) * ramp(WHITE, 0.55, level); // in codes of 255
    return bell * TWO_CODES * deviation * EFFECT(EFFECT_GRAIN);
}

vec3 develop(vec3 light, vec2 pixel) {
    bool graded = EFFECT(EFFECT_GRADE) > 0.5;
    vec3 code = srgb_encode(shoulder(spilled(graded ? grade_light(light) : light)));
    code = WHITE * (graded ? grade_print(code) : code);
    return code + grain(luminance(code), pixel);
}
