// A tiger butterfly: dark veins on orange, and white spots in a black border.
#include "bake/figures/animals/features.glsl"

const vec3 BUTTERFLY_BLACK = vec3(0.015, 0.011, 0.009);
const vec3 BUTTERFLY_WHITE = vec3(0.75, 0.72, 0.65);
const vec3 BUTTERFLY_RUST = vec3(0.36, 0.1, 0.025);
const vec3 BUTTERFLY_ORANGE = vec3(0.62, 0.26, 0.06);

// A wing is laid out round its root: by the distance from there, and the angle ahead of straight out.
void paint_butterfly_wing(bool fore) {
    vec2 from_root = vec2(p.x, p.z - 0.008);
    float radius = length(from_root);
    float angle = safe_atan(from_root.y, from_root.x);
    float fore_edge = mix(0.15, 0.236, ramp(-0.25, 0.45, angle));
    float hind_edge = 0.156 - 0.05 * ramp(-1.1, -1.55, angle);
    float inside = (fore ? fore_edge : hind_edge) - radius;
    float vein_phase = angle * (fore ? 7.0 : 5.0) + 2.0 * radius; // grows by one from each vein to the next

    colour = mix(BUTTERFLY_RUST, BUTTERFLY_ORANGE, ramp(0.02, 0.12, radius));
    float from_vein = (fract(vein_phase) - 0.5) * radius / 6.0;
    lay(line(from_vein, 0.003), BUTTERFLY_BLACK, 0.0003);

    float border = ramp(0.03, 0.025, inside);
    float tip = ramp(0.14, 0.15, radius + 0.03 * angle);
    float leading_edge = ramp(0.05, 0.02, 1.0 - wing_chord());
    tint(saturate(border + (fore ? tip + leading_edge : 0.0)), BUTTERFLY_BLACK);

    // Two rows of dots run along the border, and a broken bar crosses the tip.
    vec2 from_dot = vec2((fract(2.0 * vein_phase) - 0.5) * radius / 11.0, abs(inside - 0.014) - 0.0055);
    float bar_half_width = 0.009 * sin(PI * fract(1.5 * vein_phase));
    float bar = line(radius - 0.178 + 0.06 * (angle - 0.3), bar_half_width) * step(0.14, angle);
    tint(disc(from_dot, 0.0028), BUTTERFLY_WHITE);
    tint(bar, BUTTERFLY_WHITE);

    float scallop = 0.002 * cos(TAU * vein_phase);
    cut(scallop - inside);
}

void paint_butterfly() {
    colour = BUTTERFLY_BLACK;
    roughness = 0.8;
    // The hind wings have the tail's paint.
    if (part == PAINT_WING || part == PAINT_TAIL) paint_butterfly_wing(part == PAINT_WING);
}
