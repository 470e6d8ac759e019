// What leaves and cards have in common.
#include "scene/material.glsl"

uniform vec4 args; // as in mesh.glsl

in vec3 position, normal, texel;
in vec4 look, passage;

// A threshold that varies evenly keeps, on average, exactly the coverage that a mip has averaged.
bool is_cut_out(float coverage) {
    float level_lot = other_dither(gl_FragCoord.xy) * 0.999;
    float threshold = mix(0.2, 0.8, fract(dither(gl_FragCoord.xy) + 3.7 * look.z));
    return coverage < threshold || level_lot < passage.z || level_lot >= passage.w;
}

// Colours are stored as square roots, times coverage, so that empty texels do not darken an edge.
vec3 stored_colour(vec4 stored) {
    vec3 root = stored.rgb / max(stored.a, 0.01);
    return root * root;
}

// A leaf's colour through its life. `green` is how it was baked, and its veins show at every age.
vec3 aged(vec3 green, float age, float lot) {
    float pattern = safe_sqrt(green.g / 0.12);
    vec3 colour = green * mix(vec3(1.38, 1.24, 0.95), vec3(0.74, 0.8, 0.95), saturate((age - AGE_MATURE) / (AGE_WORN - AGE_MATURE)));
    vec3 young = mix(vec3(0.125, 0.075, 0.04), vec3(0.17, 0.22, 0.035), ramp(0.04, 0.15, age));
    colour = mix(colour, young * pattern, ramp(AGE_MATURE, 0.12, age));
    colour = mix(colour, vec3(0.26, 0.225, 0.04) * pattern, ramp(AGE_WORN + 0.06, AGE_YELLOW, age));
    vec3 dry = mix(vec3(0.2, 0.11, 0.055), vec3(0.27, 0.21, 0.135), lot);
    dry = mix(1.15 * dry, vec3(0.04, 0.025, 0.016), ramp(AGE_DEAD - 0.04, 1.0, age));
    return mix(colour, dry * pattern, ramp(AGE_YELLOW + 0.02, AGE_DEAD, age));
}

// No two plants of a species are quite one colour.
vec3 plant_tint() {
    vec2 lot = vec2(look.z, fract(look.z * 7.0)) - 0.5;
    return (1.0 + lot.x * vec3(0.55, 0.14, -0.3)) * (1.0 + 0.6 * lot.y);
}

// The underside has no wax, and is paler.
void turn_over(inout Surface surface) {
    surface.normal = -surface.normal;
    surface.albedo = surface.albedo * 1.08 + 0.1 * luminance(surface.albedo);
    surface.roughness = 0.62;
    surface.specular *= 0.45;
}
