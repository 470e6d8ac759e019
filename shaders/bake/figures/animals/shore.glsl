// A gull and a ghost crab.
#include "bake/figures/animals/features.glsl"

void paint_gull() {
    const vec3 WHITE = vec3(0.66), MANTLE = vec3(0.3, 0.32, 0.35), TIPS = vec3(0.015),
               BILL = vec3(0.5, 0.08, 0.02);
    colour = WHITE;
    roughness = 0.75;
    if (part == PAINT_WING) {
        tint(mix(0.35, 1.0, step(0.0, normal.y)) * ramp(0.02, 0.15, wing_chord()), MANTLE);
        tint(ramp(0.39, 0.43, p.x), TIPS);
        return;
    }
    tint(ramp(0.02, 0.032, p.y) * ramp(0.1, 0.07, abs(p.z)), MANTLE);
    tint(ramp(0.19, 0.197, p.z), BILL);
    tint(disc(p.zy - vec2(0.174, 0.02), 0.005), PUPIL);
}

void paint_crab() {
    const vec3 SANDY = vec3(0.42, 0.34, 0.22), MARKS = vec3(0.17, 0.09, 0.05), CLAWS = vec3(0.62, 0.56, 0.48);
    colour = part == PAINT_FACE ? CLAWS : SANDY;
    roughness = 0.5;
    tint(0.7 * ramp(0.0, 0.6, mottle(3.0 * p).x) * step(0.0, normal.y), MARKS);
    if (part == PAINT_HORN) tint(ramp(0.05, 0.07, p.y), PUPIL);
}
