// The hiker's forearms, hands and fingers. At rest they hang with the palms toward the thighs.
#include "bake/figures/hiker/skin.glsl"

const vec3 UNTANNED_TINT = vec3(1.15, 1.17, 1.25);
const vec3 TANNED_TINT = vec3(0.8, 0.75, 0.7);
const vec3 VEIN_TINT = vec3(0.8, 0.9, 0.95);
const vec3 NAIL = vec3(0.38, 0.23, 0.19);
const vec3 WATCH = vec3(0.012);
const vec3 WATCH_BEZEL = vec3(0.2);

void paint_watch() {
    const float WRIST_Y = 0.9;
    const float DIAL_RADIUS = 0.015;
    float inner_wrist = step(p.x, 0.255); // counts as a metre from the dial
    float from_dial = length(vec2(p.y - WRIST_Y, p.z)) + inner_wrist;
    float strap = line(p.y - WRIST_Y, 0.009);
    lay(max(strap, line(from_dial, 0.018)), WATCH, 0.003);
    lay(line(from_dial - DIAL_RADIUS, 0.0015), WATCH_BEZEL, 0.003);
    roughness -= 0.3 * line(from_dial, DIAL_RADIUS);
}

void paint_arm() {
    float back = ramp(-0.3, 0.5, facing_out());
    float hand = ramp(0.88, 0.85, p.y);
    colour *= mix(UNTANNED_TINT, TANNED_TINT, back);

    // Tendons fan out to the knuckles, and veins wander over them.
    float tendon_spacing = mix(0.0205, 0.011, ramp(0.78, 0.88, p.y));
    float between_tendons = back * hand * cos((p.z - 0.004) * TAU / tendon_spacing);
    float knuckles = bell(p.y - 0.787, 0.011);
    relief -= between_tendons * (0.0009 + 0.0024 * knuckles);
    colour *= 1.0 - 0.12 * between_tendons;
    float vein = bell(waves(p * vec3(25, 7, 25)), 0.09) * ramp(0.79, 0.83, p.y) * ramp(1.06, 0.9, p.y);
    lay(0.6 * vein, colour * VEIN_TINT, 0.0012);
    tint(0.5 * ramp(0.81, 0.77, p.y), FLUSH);

    float hair = back * (1.0 - hand) * ramp(0.1, 0.9, mottle(position * vec3(60, 22, 60)).w);
    lay(0.5 * hair, HAIR, 0.0002);
    bool left = position.x >= 0.0;
    if (left) paint_watch();
}

// Its rings start at the tip.
void paint_finger() {
    float back = ramp(0.2, 0.7, facing_out());
    float joints = bell(part_ring - 2.0, 0.2) + bell(part_ring - 3.0, 0.25);
    tint(0.4 + 0.3 * joints, FLUSH);
    colour *= 1.0 - 0.17 * back;
    float wrinkles = joints * sin(part_metres * 2200.0);
    lay(0.3 * wrinkles, 0.6 * FLUSH, -0.0006);

    float nail = back * line(part_metres - 0.013, 0.006);
    lay(nail, NAIL, 0.0004);
    roughness -= 0.2 * nail;

    float between_fingers = ramp(0.55, 0.95, abs(normal.z)); // where dirt and shade gather
    colour *= 1.0 - 0.45 * between_fingers;
    openness = mix(0.6, 1.0, back);
}
