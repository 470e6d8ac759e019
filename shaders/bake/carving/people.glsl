// Carved people, seen from the front. Each is 1 high, with the origin in the middle of its base.
#include "bake/carving/chisel.glsl"

// With a crown of three spires, and long ears. `p` is from the middle of the face, which is about 2 high.
float head(vec2 p) {
    vec2 side = mirrored(p);
    float eyes = bead(side - vec2(0.36, 0.15), vec2(0.26, 0.1));
    float mouth = bead(p + vec2(0, 0.5), vec2(0.36, 0.07));
    float nose = limb(p, vec2(0, 0.3), vec2(0, -0.2), 0.08, 0.17);
    float face = bead(p, vec2(0.85, 1.05)) * (1.0 - 0.3 * eyes - 0.25 * mouth) + 0.16 * nose;

    float spire = limb(p, vec2(0, 1.0), vec2(0, 2.7), 0.62, 0.08);
    float side_spires = limb(side, vec2(0.7, 0.9), vec2(1.1, 2.0), 0.36, 0.06);
    float tiers = 0.8 + 0.14 * sin(17.0 * p.y);
    float crown = max(spire, 0.8 * side_spires) * tiers;

    float ears = limb(side, vec2(0.92, 0.2), vec2(1.0, -1.2), 0.15, 0.22);
    return highest(0.88 * face, crown, 0.7 * ears);
}

// Cross-legged, with joined hands.
float sage(vec2 p) {
    const vec2 ELBOW = vec2(0.23, 0.3);
    vec2 side = mirrored(p);
    float trunk = limb(side, vec2(0, 0.16), vec2(0, 0.46), 0.11, 0.14);
    float legs = limb(side, vec2(0, 0.07), vec2(0.29, 0.11), 0.075, 0.085);
    float upper_arms = limb(side, vec2(0.15, 0.52), ELBOW, 0.055, 0.045);
    float forearms = limb(side, ELBOW, vec2(0.01, 0.41), 0.045, 0.035);
    float body = highest(0.85 * trunk, legs, 0.8 * upper_arms, forearms);
    return max(body, head((p - vec2(0, 0.69)) / 0.1));
}

// A pleated skirt, parted down the middle, under a beaded belt.
float devata_skirt(vec2 p) {
    float pleats = 0.05 * sin(210.0 * p.x + 40.0 * p.y);
    float parting = 0.15 * ramp(0.012, 0.0, abs(p.x));
    float skirt = limb(p, vec2(0, 0.44), vec2(0, 0.12), 0.092, 0.066) * (0.8 + pleats - parting);
    float beads = 0.88 + 0.1 * sin(260.0 * p.x);
    float belt = roll(p.y + 2.0 * p.x * p.x, 0.47, 0.02) * step(abs(p.x), 0.088) * beads;
    return max(skirt, belt);
}

float devata_torso(vec2 p) {
    vec2 side = mirrored(p);
    float trunk = limb(p, vec2(0, 0.5), vec2(0, 0.64), 0.05, 0.072);
    float shoulders = limb(side, vec2(0, 0.695), vec2(0.085, 0.68), 0.034, 0.03);
    float breasts = bead(side - vec2(0.035, 0.635), vec2(0.033));
    return max(0.8 * max(trunk, shoulders), 0.62 * step(0.01, breasts) + 0.38 * breasts);
}

float devata_arm(vec2 p, vec2 shoulder, vec2 elbow, vec2 hand, float hand_radius) {
    return max(limb(p, shoulder, elbow, 0.025, 0.02), limb(p, elbow, hand, 0.02, hand_radius));
}

// A goddess who stands with a flower held up in one hand.
float devata(vec2 p) {
    p.x += 0.016 * sin(7.0 * p.y); // her weight is on one hip
    float lowered_arm = devata_arm(p, vec2(-0.095, 0.675), vec2(-0.125, 0.55), vec2(-0.13, 0.4), 0.015);
    float raised_arm = devata_arm(p, vec2(0.095, 0.675), vec2(0.14, 0.57), vec2(0.15, 0.72), 0.014);
    float ankles = limb(mirrored(p), vec2(0.035, 0.1), vec2(0.035, 0.03), 0.024, 0.02);
    float feet = limb(mirrored(p), vec2(0.035, 0.018), vec2(0.1, 0.014), 0.02, 0.012);
    float sash = limb(p, vec2(-0.08, 0.44), vec2(-0.15, 0.14), 0.012, 0.028);
    float flower = rosette((p - vec2(0.155, 0.775)) / 0.04, 6.0);
    float limbs = highest(lowered_arm, raised_arm, ankles, feet);
    float shallow = 0.72 * highest(limbs, 0.7 * sash, flower);
    return highest(devata_skirt(p), devata_torso(p), shallow, head((p - vec2(0, 0.785)) / 0.053));
}
