// The hiker's skin: arms, hands and head.
#include "bake/paint.glsl"

const vec3 SKIN = vec3(0.3, 0.185, 0.135), FLUSH = vec3(0.29, 0.138, 0.11), HAIR = vec3(0.022, 0.014, 0.009);

void paint_arm(vec3 p, vec4 fine) {
    float back = ramp(-0.3, 0.5, normal.x * sign(position.x)), hand = ramp(0.88, 0.85, p.y);
    colour *= mix(vec3(1.15, 1.17, 1.25), vec3(0.8, 0.75, 0.7), back);
    // Tendons fan out to the knuckles, and veins wander over them.
    float tendons = cos((p.z - 0.004) * TAU / mix(0.0205, 0.011, ramp(0.78, 0.88, p.y)));
    relief -= back * hand * tendons * (0.0009 + 0.0024 * bell(p.y - 0.787, 0.011));
    colour *= 1.0 - 0.12 * back * hand * tendons;
    lay(0.6 * bell(waves(p * vec3(25, 7, 25)), 0.09) * ramp(0.79, 0.83, p.y) * ramp(1.06, 0.9, p.y),
        colour * vec3(0.8, 0.9, 0.95), 0.0012);
    lay(0.5 * ramp(0.81, 0.77, p.y), FLUSH, 0.0);
    lay(0.5 * back * (1.0 - hand) * ramp(0.1, 0.9, mottle(position * vec3(60, 22, 60)).w), HAIR, 0.0002);
    if (position.x < 0.0) return;
    float dial = length(vec2(p.y - 0.9, p.z)) + step(p.x, 0.255);
    lay(max(line(p.y - 0.9, 0.009), line(dial, 0.018)), vec3(0.012), 0.003);
    lay(line(dial - 0.015, 0.0015), vec3(0.2), 0.003);
    roughness -= 0.3 * line(dial, 0.015);
}

void paint_finger() {
    float back = ramp(0.2, 0.7, normal.x * sign(position.x));
    float joints = bell(place.y - 2.0, 0.2) + bell(place.y - 3.0, 0.25);
    lay(0.4 + 0.3 * joints, FLUSH, 0.0);
    colour *= 1.0 - 0.17 * back;
    lay(0.3 * joints * sin(place.z * 2200.0), 0.6 * FLUSH, -0.0006);
    float nail = back * line(place.z - 0.013, 0.006);
    lay(nail, vec3(0.38, 0.23, 0.19), 0.0004);
    roughness -= 0.2 * nail;
    // Dirt and shade gather between them.
    colour *= 1.0 - 0.45 * ramp(0.55, 0.95, abs(normal.z));
    openness = mix(0.6, 1.0, back);
}

void paint_eye(vec2 from) {
    // The lids are two arcs over the ball.
    float across = 1.0 - square(from.x / 0.0145), tilt = 0.04 * from.x;
    float upper = 0.005 * across + tilt - from.y, lower = from.y + 0.004 * across - tilt;
    float open = ramp(-0.0003, 0.0005, min(upper, lower)), iris = length(from - vec2(-0.0005, 0.0012));
    relief += 0.0055 * bump(from, vec2(0.014, 0.0105));
    lay(0.55 * bell(upper + 0.0042, 0.0011) * ramp(-0.5, 0.3, across), 0.4 * FLUSH, -0.0012);
    lay(0.3 * bell(lower + 0.006, 0.0018) * ramp(-0.5, 0.5, across), 0.6 * FLUSH, -0.0012);
    vec3 ball = mix(vec3(0.4, 0.34, 0.31) * (0.6 + 0.4 * across),
                    vec3(0.035, 0.02, 0.01) * ramp(0.0015, 0.003, iris), ramp(0.0062, 0.0052, iris));
    lay(open, ball * mix(0.35, 1.0, ramp(0.0, 0.004, upper)), -0.001);
    lay(0.9 * bell(upper, 0.001) * ramp(-0.2, 0.2, across), HAIR, 0.0006);
    roughness = mix(roughness, 0.15, open);
}

void paint_head(vec3 p, vec4 fine, vec4 middling) {
    // The face is laid out from between the eyes. What is behind the ears lies far outside it.
    vec2 f = vec2(p.x + step(p.z, 0.0), p.y - 1.66);
    float nose = ramp(0.014, -0.036, f.y), under = ramp(-0.05, -0.03, f.y - 0.25 * f.x);
    relief += mix(0.003, 0.02, nose) * under * ramp(0.03, 0.0, f.y) * bell(f.x, mix(0.0085, 0.0125, nose));
    relief += 0.0045 * bump(f - vec2(0, -0.037), vec2(0.009, 0.007)) +
              0.008 * bump(f - vec2(0.0135, -0.0395), vec2(0.0058, 0.0065));
    relief += 0.004 * bump(f - vec2(0.025, 0.019), vec2(0.03, 0.009)) -
              0.0115 * bump(f - vec2(0.028, 0.001), vec2(0.02, 0.014));
    relief += 0.004 * bump(f - vec2(0.05, -0.025), vec2(0.02, 0.015)) -
              0.003 * bump(f - vec2(0.052, -0.06), vec2(0.015, 0.02));
    relief += 0.005 * bump(f - vec2(0, -0.102), vec2(0.022, 0.012)) -
              0.002 * bump(f - vec2(0, -0.087), vec2(0.02, 0.005));
    relief += 0.004 * bump(f - vec2(0, -0.067), vec2(0.025, 0.014)) +
              0.004 * bump(f - vec2(0, -0.15), vec2(0.01, 0.014));
    lay(0.5 * bump(f - vec2(0.042, -0.028), vec2(0.022, 0.016)) +
            0.6 * bump(f - vec2(0, -0.033), vec2(0.016)),
        FLUSH, 0.0);
    lay(0.35 * bump(f - vec2(0.024, -0.002), vec2(0.02, 0.013)), vec3(0.16, 0.08, 0.062), 0.0);
    lay(0.3 * bell(f.x - 0.021 + 0.5 * (f.y + 0.04), 0.003) * bell(f.y + 0.052, 0.016), 0.5 * FLUSH, -0.004);
    lay(0.85 * bump(f - vec2(0.0095, -0.045), vec2(0.0036, 0.002)), 0.1 * FLUSH, -0.002);

    // A short beard, below a line from the ear to the corner of the mouth, and a moustache.
    float cheek =
        mix(-0.056, -0.018, ramp(0.075, 0.0, p.z)) + 0.03 * ramp(0.025, 0.012, p.z) + 0.004 * middling.x;
    float beard = ramp(0.016, -0.02, f.y - cheek) * ramp(-0.012, 0.005, p.z) *
                  ramp(-0.145, -0.118, f.y - 0.3 * (0.06 - p.z));
    beard =
        max(beard, ramp(0.007, 0.0, box(f - vec2(0, -0.058 - 11.0 * f.x * f.x), vec2(0.033, 0.004), 0.004)));
    float mouth = f.y + 0.0695 - 1.5 * f.x * f.x + 0.0008 * bell(f.x, 0.005),
          wide = 1.0 - square(f.x / 0.026);
    float lips = ramp(0.002, -0.002, abs(mouth + 0.002) - 0.0066 * wide);
    float brow = bell(f.y - 0.018 + 14.0 * square(f.x - 0.034), 0.0042) * ramp(0.007, 0.016, f.x) *
                 ramp(0.062, 0.046, f.x);
    float hairline = mix(-0.09, -0.025, ramp(-0.06, -0.018, p.z)) + 0.04 * bell(p.z + 0.012, 0.018) +
                     0.075 * ramp(0.018, 0.05, p.z);
    float hair = ramp(-0.012, 0.012, f.y - hairline + 0.005 * middling.y);
    float strands = 0.6 * mottle(position * vec3(70, 9, 70)).z;
    float hairy =
        max(max(0.84 * beard * (1.0 - 0.7 * bump(f - vec2(0.014, -0.082), vec2(0.012, 0.007))), 0.85 * brow),
            hair);
    lay(saturate(hairy * (1.0 + 1.1 * (fine.w + strands) * (1.15 - hairy))),
        mix(HAIR, vec3(0.09, 0.075, 0.06), ramp(0.2, 1.0, fine.y + strands)) * (1.3 + strands),
        0.002 + 0.0008 * fine.w + hair * (0.002 + 0.0012 * strands));
    roughness += 0.4 * hairy;
    lay(lips * ramp(-0.1, 0.3, wide), vec3(0.22, 0.1, 0.088), 0.0);
    relief += 0.0022 * max(wide, 0.0) * (bell(mouth - 0.0035, 0.003) + bell(mouth + 0.005, 0.004));
    lay(0.85 * bell(mouth, 0.0009) * ramp(-0.2, 0.1, wide), 0.12 * FLUSH, -0.001);
    // Lines across the brow, and from the corners of the eyes.
    float lines = sin(700.0 * (f.y + 2.0 * f.x * f.x)) * bell(f.y - 0.036, 0.012) +
                  sin(14.0 * f.y / (abs(f.x - 0.04) + 0.004)) * bump(f - vec2(0.055, 0), vec2(0.008));
    lay(0.3 * max(lines, 0.0), 0.55 * FLUSH, -0.001);
    paint_eye(f - vec2(0.032, 0));
    // The brim shades the eyes, and the jaw the throat.
    openness = mix(0.9, 0.4, ramp(-0.06, 0.03, f.y)) * mix(0.65, 1.0, ramp(-0.15, -0.1, f.y));
}

void paint_skin(int part, vec3 p, vec4 fine, vec4 middling, vec4 broad) {
    colour = mix(SKIN, FLUSH, 0.26 + 0.3 * middling.z + 0.16 * fine.x) *
             (1.0 + 0.13 * broad.x + 0.08 * middling.y + 0.07 * fine.y);
    colour *= 1.0 - 0.12 * ramp(0.75, 1.1, fine.z);
    roughness = 0.5 + 0.13 * middling.w;
    relief += 0.00012 * fine.x;
    if (part == PAINT_ARM) paint_arm(p, fine);
    if (part == PAINT_FINGER) paint_finger();
    if (part == PAINT_HEAD) paint_head(p, fine, middling);
    if (part != PAINT_EAR) return;
    float outer = step(0.0, normal.x * position.x),
          from = length((p.yz - vec2(1.648, -0.013)) / vec2(0.026, 0.016));
    colour = mix(colour, FLUSH, 0.6);
    lay(outer * (0.8 * bump(p.yz - vec2(1.639, -0.007), vec2(0.009, 0.007)) + 0.45 * bell(from - 0.68, 0.13)),
        0.3 * FLUSH, -0.005);
    openness = 0.7;
}
