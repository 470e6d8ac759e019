// The hiker's checked shirt, open at the neck and with its sleeves rolled up.
#include "bake/figures/hiker/cloth.glsl"

const vec3 SHIRT = vec3(0.105, 0.13, 0.158);
const vec3 SHIRT_BUTTON = vec3(0.26, 0.25, 0.22);
const vec3 UNDERSHIRT = vec3(0.04, 0.042, 0.04);
const float CHECK_SIZE = 0.04;
const float BUTTON_SPACING = 0.085;

// Broad dark stripes and fine pale ones, woven along the part and round its `girth`. Folds pull them aside.
void weave_check(float girth) {
    vec2 on_cloth = vec2(part_turn * girth, part_metres) + 0.4 * wander.xy + 0.7 * relief;
    vec2 in_check = fract(on_cloth / CHECK_SIZE) - 0.5;
    vec2 from_middle = CHECK_SIZE * in_check;
    vec2 from_edge = CHECK_SIZE * (abs(in_check) - 0.5);
    float dark = line(from_middle.x, 0.008) + line(from_middle.y, 0.008);
    float pale = line(from_edge.x, 0.001) + line(from_edge.y, 0.001);
    colour *= 1.2 - dark * vec3(0.3, 0.28, 0.24) + pale * vec3(0.5, 0.35, 0.15);
}

void paint_shirt_front() {
    const float PLACKET_HALF_WIDTH = 0.015;
    pocket(p.xy - vec2(0.078, 1.29), vec2(0.05, 0.06), 0.003);
    relief += 0.002 * line(p.x, PLACKET_HALF_WIDTH);
    seam(PLACKET_HALF_WIDTH - p.x);
    lay(disc(vec2(p.x, mod(p.y, BUTTON_SPACING) - 0.04), 0.0052), SHIRT_BUTTON, 0.002);
}

// Sweat soaks it under the arms, the pack and the straps, which also keep off the light.
void paint_sweat(float under_strap) {
    float armpit = bump(p.xy - vec2(0.18, 1.29), vec2(0.06, 0.09));
    float under_pack = (1.0 - step(0.0, p.z)) * bump(p.xy - vec2(0, 1.2), vec2(0.17, 0.25));
    float damp = armpit + under_pack + 0.45 * under_strap;
    colour *= 1.0 - 0.35 * ramp(0.35, 0.6, damp + 0.2 * broad.y);
    openness = 1.0 - 0.5 * saturate(damp);
}

// It shows in the V of the open neck, shaded along the edge.
void paint_undershirt() {
    float inside_neck = p.y - 1.395 - 1.9 * p.x;
    float shown = ramp(0.0, 0.004, inside_neck) * step(-0.06, p.z);
    relief = mix(relief, -0.004, shown);
    tint(shown, UNDERSHIRT * mix(0.4, 1.0, ramp(0.0, 0.02, inside_neck)));
}

void paint_shirt() {
    float under_strap = bell(p.x - 0.115, 0.045) * ramp(1.2, 1.28, p.y); // where it is pressed flat
    float slack = 0.007 + 0.012 * ramp(1.3, 1.07, p.y);
    float at_waist = bell(p.y - 1.08, 0.06);
    float at_sides = ramp(0.1, 0.17, p.x);
    float gathered = 0.01 * (0.3 + at_waist + 0.7 * at_sides);
    dye(SHIRT);
    drape(slack * (1.0 - under_strap), gathered * (1.0 - under_strap));
    weave_check(1.0);
    relief -= 0.003 * under_strap;
    if (p.z > 0.0) paint_shirt_front();
    seam(p.z + 0.02); // down the side
    paint_sweat(under_strap);
    paint_undershirt();
}

void paint_sleeve() {
    float rolled = ramp(4.2, 3.7, part_ring);
    float below_shoulder = ramp(1.46, 1.38, p.y);
    float at_elbow = bell(p.y - 1.18, 0.09);
    dye(SHIRT);
    drape(0.011 * (1.0 - rolled) * below_shoulder, 0.006 + 0.01 * at_elbow);
    weave_check(0.32);
    float turns = sin(p.y * 260.0 + 2.0 * waves(position * 14.0));
    lay(rolled, colour * 1.3, 0.003 * turns);
    seam(p.x - 0.185 + 0.18 * (p.y - 1.45)); // round the shoulder
    openness = mix(1.0, 0.55, ramp(0.0, -0.8, facing_out()));
}

void paint_collar() {
    dye(SHIRT);
    drape(0.002, 0.003);
    weave_check(0.44);
    seam(part_metres - 0.028);
    colour *= mix(0.4, 1.1, ramp(0.7, 1.7, part_ring)); // its inside is shaded
}
