// A spotted deer: rufous above and white below, with a dark stripe down its spine.
#include "bake/figures/animals/features.glsl"

const vec3 DEER_RUFOUS = vec3(0.17, 0.085, 0.036);
const vec3 DEER_GREY = vec3(0.17, 0.115, 0.068);
const vec3 DEER_WHITE = vec3(0.5, 0.45, 0.37);
const vec3 DEER_DARK = vec3(0.03, 0.02, 0.013);
const vec3 DEER_SHANK = vec3(0.07, 0.05, 0.03);
const vec3 DEER_INNER_EAR = vec3(0.07, 0.045, 0.035);
const vec3 ANTLER_BASE = vec3(0.09, 0.055, 0.03);
const vec3 ANTLER_TIP = vec3(0.3, 0.24, 0.16);

// Spots lie in rows beside the spine, and scatter down the flank.
void paint_deer_spots(float raggedness) {
    const vec2 SPACING = vec2(0.043, 0.04);
    float round_back = safe_atan(p.x, p.y - 0.62) * 0.15;
    float from_spine = round_back + max(0.6 - p.y, 0.0) * 0.35 + 0.012 * sin(7.0 * p.z);
    float other_side = 9.0 * step(position.x, 0.0); // so that the two flanks differ
    vec2 cells = vec2(p.z, from_spine) / SPACING + vec2(other_side, 0);
    Spot spot = nearest_spot(cells, vec2(0.8, 0.2 + 3.0 * from_spine));
    float outside = spot.distance + 0.07 * raggedness - 0.1 - 0.17 * spot.random;
    float on_flank = ramp(0.47, 0.54, p.y) * ramp(0.4, 0.28, p.z) * ramp(0.015, 0.025, p.x);
    tint(0.85 * on_flank * ramp(0.1, -0.06, outside), DEER_WHITE);
}

void paint_deer_underside() {
    float inner_leg = ramp(0.1, -0.5, facing_out()) * ramp(0.2, 0.4, p.y) * ramp(0.6, 0.5, p.y);
    float belly = ramp(0.53, 0.46, p.y);
    float throat = ramp(0.3, 0.8, normal.z) * ramp(0.88, 0.97, p.y);
    float rump = bell(p.x, 0.05) * ramp(-0.42, -0.47, p.z) * ramp(0.45, 0.55, p.y) * ramp(0.74, 0.68, p.y);
    float white = (part == PAINT_LEG ? inner_leg : belly + throat) + rump;
    tint(0.85 * saturate(white), DEER_WHITE);
}

void sculpt_deer_muscles() {
    float hip = bump(p.zy - vec2(-0.27, 0.76), vec2(0.04));
    float flank_hollow = bump(p.zy - vec2(-0.2, 0.68), vec2(0.05, 0.07));
    float ribs = sin(130.0 * (p.z + 0.3 * p.y)) * bump(p.zy - vec2(0, 0.62), vec2(0.12, 0.1));
    float neck_groove = bell(p.z - 0.43 - 0.62 * (p.y - 0.8), 0.015) * bell(p.y - 0.85, 0.12);
    float lumps = waves(position * 14.0) * ramp(0.35, 0.5, p.y);
    relief += 0.006 * hip - 0.016 * flank_hollow + 0.0007 * ribs - 0.005 * neck_groove + 0.003 * lumps;

    // Shoulder and haunch stand out, each with a shaded furrow where it meets the barrel.
    float shoulder = bump(p.zy - vec2(0.25, 0.6), vec2(0.07, 0.1));
    float haunch = bump(p.zy - vec2(-0.34, 0.62), vec2(0.08, 0.1));
    float behind_shoulder = bell(p.z - 0.13 - 2.0 * square(p.y - 0.62), 0.022);
    float before_haunch = bell(p.z + 0.215 + 2.5 * square(p.y - 0.6), 0.022);
    float furrows = (behind_shoulder + before_haunch) * bell(p.y - 0.6, 0.11);
    relief += 0.009 * (shoulder + haunch) - 0.007 * furrows;
    colour *= 1.0 - 0.3 * furrows;
}

// The trunk, the neck and the legs.
void paint_deer_body(vec4 patches, vec4 hair) {
    paint_deer_spots(hair.x);
    float spine = bell(p.x, 0.02) * ramp(0.2, 0.8, normal.y) * ramp(0.9, 0.8, p.y);
    lay(0.8 * spine, DEER_DARK, 0.002);
    paint_deer_underside();
    sculpt_deer_muscles();
    colour *= 1.0 - 0.3 * ramp(0.3, 0.9, normal.y); // the coat is darkest where it faces up
    float shank = ramp(0.16, 0.03, p.y + 0.03 * patches.z);
    float hoof = ramp(0.04, 0.03, p.y);
    tint(shank, DEER_SHANK);
    tint(hoof, 0.6 * DEER_DARK);
}

void paint_deer_face() {
    float above_axis = p.y - 0.992 - 0.36 * (0.786 - p.z); // of the muzzle, which slopes down to the nose
    float forehead = ramp(0.3, 0.9, normal.y) * ramp(0.58, 0.68, p.z);
    float jaw = ramp(-0.012, -0.03, above_axis);
    float round_eye = bump(p.zy - vec2(0.644, 1.064), vec2(0.026, 0.018));
    float muzzle_band = bell(p.z - 0.755, 0.014) * ramp(-0.02, -0.005, above_axis);
    float mouth = line(above_axis + 0.013, 0.001) * step(0.72, p.z);
    float nose = ramp(0.771, 0.777, p.z) * step(-0.011, above_axis);
    tint(0.55 * forehead, 2.5 * DEER_DARK);
    tint(0.9 * jaw, DEER_WHITE);
    lay(0.3 * round_eye, DEER_WHITE, 0.002);
    tint(0.8 * muzzle_band, DEER_DARK);
    lay(0.8 * mouth, DEER_DARK, -0.001);
    lay(nose, 0.3 * DEER_DARK, 0.001);
    paint_eye((p.zy - vec2(0.643, 1.064)) * vec2(0.65, 1.1), 0.0095, 0.4 * DEER_DARK);
}

void paint_deer() {
    vec4 patches = mottle(position * 1.3);
    vec4 hair = mottle(position * vec3(17, 13, 3.5));
    float down_legs = ramp(0.7, 0.42, p.y);
    float up_neck = ramp(0.3, 0.5, p.z);
    colour = mix(DEER_RUFOUS, DEER_GREY, saturate(down_legs + 0.8 * up_neck + 0.2 * patches.y));
    roughness = 0.8;

    float from_front = abs(part_turn - 0.5);
    if (part == PAINT_BODY || part == PAINT_LEG) {
        paint_deer_body(patches, hair);
    } else if (part == PAINT_FACE) {
        paint_deer_face();
    } else if (part == PAINT_TUFT) { // an ear, whose hollow has a white fringe
        tint(ramp(0.0, 0.4, normal.z), mix(DEER_INNER_EAR, 0.8 * DEER_WHITE, ramp(0.04, 0.2, from_front)));
    } else if (part == PAINT_TAIL) {
        tint(ramp(0.1, 0.2, from_front), DEER_WHITE);
    } else {
        colour = mix(ANTLER_BASE, ANTLER_TIP, ramp(1.2, 1.7, p.y));
    }

    // The long hair of the neck parts into locks.
    float mane = ramp(0.25, 0.4, p.z) * ramp(0.55, 0.7, p.y) * float(part == PAINT_BODY);
    float locks = waves(position * vec3(60, 22, 45)) * mane;
    float dapple = mottle(position * 5.0).x;
    colour *= 1.0 + 0.3 * locks + 0.28 * patches.x + 0.2 * dapple + 0.4 * hair.y;
    relief += 0.003 * locks + 0.0004 * hair.z;
}
