// A red dragonfly, with clear, netted wings.
#include "bake/figures/animals/features.glsl"

const vec3 DRAGONFLY_RED = vec3(0.4, 0.04, 0.025);
const vec3 DRAGONFLY_DARK = vec3(0.08, 0.01, 0.008);
const vec3 DRAGONFLY_MEMBRANE = vec3(0.2, 0.17, 0.14);
const vec3 DRAGONFLY_VEIN = vec3(0.04, 0.015, 0.01);
const vec3 DRAGONFLY_AMBER = vec3(0.12, 0.03, 0.01);

// 1 on a vein, which lies wherever `phase` is whole.
float dragonfly_vein(float phase) {
    return ramp(0.3, 0.45, abs(fract(phase) - 0.5));
}

void paint_dragonfly_wing() {
    float chord = wing_chord();
    float row = 5.0 * chord;
    float long_vein = dragonfly_vein(row);
    float cross_vein = dragonfly_vein(75.0 * p.x + 0.5 * floor(row)); // staggered like bricks
    float vein = max(long_vein, 0.6 * cross_vein);
    float tip_spot = line(p.x - 0.162, 0.011) * step(0.75, chord);
    float root = ramp(0.03, 0.01, p.x);
    float amber = max(tip_spot, root);
    colour = mix(mix(DRAGONFLY_MEMBRANE, DRAGONFLY_VEIN, vein), DRAGONFLY_AMBER, amber);
    float opacity = saturate(0.03 + 0.22 * vein + amber);
    roughness = CLEAR_ROUGHNESS * opacity;
}

void paint_dragonfly() {
    const float SEGMENT_LENGTH = 0.022; // of the abdomen
    float joint = line(fract(p.z / SEGMENT_LENGTH) - 0.5, 0.09) * step(p.z, -0.02);
    float thorax = ramp(-0.02, 0.05, p.z);
    colour = mix(DRAGONFLY_RED, DRAGONFLY_DARK, max(0.7 * joint, 0.6 * thorax));
    roughness = 0.35;
    if (part == PAINT_WING) paint_dragonfly_wing();
}
