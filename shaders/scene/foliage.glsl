// What leaves and cards have in common: cutting out, and the colours of a leaf's life.
#include "scene/material.glsl"

in vec3 position, normal;
in vec3 texel; // u, v and layer
in vec2 motion;
in vec2 kept;      // the part of the dither's range that this level of detail covers
in float leaf_age; // 0 to 1; see AGE_MATURE
in float openness;
in float plant_random; // 0 to 1
in float roughness;    // of this kind of leaf

// A threshold that varies evenly keeps, on average, exactly the coverage that a mip has averaged.
bool is_cut_out(float coverage) {
    float threshold = mix(0.2, 0.8, fract(dither(gl_FragCoord.xy) + 3.7 * plant_random));
    float level_dither = other_dither(gl_FragCoord.xy) * 0.999;
    return coverage < threshold || level_dither < kept.x || level_dither >= kept.y;
}

// Colours are stored as square roots, times coverage, so that empty texels do not darken an edge.
vec3 stored_colour(vec4 stored) {
    vec3 root = stored.rgb / max(stored.a, 0.01);
    return root * root;
}

// 0 while a leaf lives, and 1 once it is dry.
float deadness() {
    return ramp(AGE_YELLOW, AGE_DEAD, leaf_age);
}

// A leaf's colour through its life. `green` is how it was baked, and its veins show at every age.
vec3 aged(vec3 green, float age, float random) {
    const vec3 FRESH_TINT = vec3(1.38, 1.24, 0.95), WORN_TINT = vec3(0.74, 0.8, 0.95);
    const vec3 BRONZE = vec3(0.125, 0.075, 0.04), LIME = vec3(0.17, 0.22, 0.035);
    const vec3 YELLOW = vec3(0.26, 0.225, 0.04), RUSSET = vec3(0.175, 0.092, 0.043);
    const vec3 STRAW = vec3(0.22, 0.165, 0.095), ROTTEN = vec3(0.038, 0.026, 0.017);
    const float USUAL_GREEN = 0.12;

    float veins = safe_sqrt(green.g / USUAL_GREEN);
    float worn = saturate((age - AGE_MATURE) / (AGE_WORN - AGE_MATURE));
    vec3 young = mix(BRONZE, LIME, ramp(0.04, 0.15, age));
    vec3 dry = mix(1.15 * mix(RUSSET, STRAW, random), ROTTEN, ramp(AGE_DEAD - 0.04, 1.0, age));

    vec3 colour = green * mix(FRESH_TINT, WORN_TINT, worn);
    colour = mix(colour, young * veins, ramp(AGE_MATURE, 0.12, age));
    colour = mix(colour, YELLOW * veins, ramp(AGE_WORN + 0.06, AGE_YELLOW, age));
    return mix(colour, dry * veins, ramp(AGE_YELLOW + 0.02, AGE_DEAD, age));
}

// No two plants of a species are quite one colour.
vec3 plant_tint() {
    float warmth = plant_random - 0.5;
    float lightness = fract(plant_random * 7.0) - 0.5;
    // One in ten is ailing, or about to shed its leaves.
    vec3 health = mix(vec3(1), vec3(1.35, 0.95, 0.8), ramp(0.86, 1.0, fract(plant_random * 37.0)));
    return (1.0 + warmth * vec3(0.55, 0.14, -0.3)) * (1.0 + 0.6 * lightness) * health;
}

// The underside has no wax, and is paler.
void turn_over(inout Surface surface) {
    surface.normal = -surface.normal;
    surface.albedo = surface.albedo * 1.12 + 0.04 * luminance(surface.albedo);
    surface.roughness = 0.62;
    surface.specular *= 0.35;
}
