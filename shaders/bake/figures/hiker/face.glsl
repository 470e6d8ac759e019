// The features of the hiker's face, which are all relief on a smooth head. `face` is a place seen from the
// front: x is out from the middle, and y is up from the eyes.
#include "bake/figures/hiker/skin.glsl"

const vec3 SOCKET_SHADE = vec3(0.16, 0.08, 0.062);
const vec3 LIP = vec3(0.22, 0.1, 0.088);
const vec3 EYE_WHITE = vec3(0.4, 0.34, 0.31);
const vec3 IRIS = vec3(0.035, 0.02, 0.01);

void sculpt_nose(vec2 face) {
    float toward_tip = ramp(0.014, -0.036, face.y);
    float above_lip = ramp(-0.05, -0.03, face.y - 0.25 * face.x);
    float below_brow = ramp(0.03, 0.0, face.y);
    float section = bell(face.x, mix(0.0085, 0.0125, toward_tip));
    relief += mix(0.003, 0.02, toward_tip) * above_lip * below_brow * section;
    float tip = bump(face - vec2(0, -0.037), vec2(0.009, 0.007));
    float wing = bump(face - vec2(0.0135, -0.0395), vec2(0.0058, 0.0065));
    relief += 0.0045 * tip + 0.008 * wing;
}

void sculpt_bones(vec2 face) {
    float brow_ridge = bump(face - vec2(0.025, 0.019), vec2(0.03, 0.009));
    float socket = bump(face - vec2(0.028, 0.001), vec2(0.02, 0.014));
    float cheekbone = bump(face - vec2(0.05, -0.025), vec2(0.02, 0.015));
    float cheek_hollow = bump(face - vec2(0.052, -0.06), vec2(0.015, 0.02));
    float chin = bump(face - vec2(0, -0.102), vec2(0.022, 0.012));
    float under_lip = bump(face - vec2(0, -0.087), vec2(0.02, 0.005));
    float over_teeth = bump(face - vec2(0, -0.067), vec2(0.025, 0.014));
    float larynx = bump(face - vec2(0, -0.15), vec2(0.01, 0.014));
    relief += 0.004 * brow_ridge - 0.0115 * socket;
    relief += 0.004 * cheekbone - 0.003 * cheek_hollow;
    relief += 0.005 * chin - 0.002 * under_lip;
    relief += 0.004 * over_teeth + 0.004 * larynx;
}

void paint_complexion(vec2 face) {
    float cheek = bump(face - vec2(0.042, -0.028), vec2(0.022, 0.016));
    float nose = bump(face - vec2(0, -0.033), vec2(0.016));
    float socket = bump(face - vec2(0.024, -0.002), vec2(0.02, 0.013));
    float smile_line = bell(face.x - 0.021 + 0.5 * (face.y + 0.04), 0.003) * bell(face.y + 0.052, 0.016);
    float nostril = bump(face - vec2(0.0095, -0.045), vec2(0.0036, 0.002));
    tint(0.5 * cheek + 0.6 * nose, FLUSH);
    tint(0.35 * socket, SOCKET_SHADE);
    lay(0.3 * smile_line, 0.5 * FLUSH, -0.004);
    lay(0.85 * nostril, 0.1 * FLUSH, -0.002);
}

void paint_mouth(vec2 face) {
    // The line where the lips meet curves up to the corners, and dips in the middle.
    float above_line = face.y + 0.0695 - 1.5 * face.x * face.x + 0.0008 * bell(face.x, 0.005);
    float fullness = 1.0 - square(face.x / 0.026); // 0 at the corners
    float lips = ramp(0.002, -0.002, abs(above_line + 0.002) - 0.0066 * fullness);
    tint(lips * ramp(-0.1, 0.3, fullness), LIP);
    float upper_lip = bell(above_line - 0.0035, 0.003);
    float lower_lip = bell(above_line + 0.005, 0.004);
    relief += 0.0022 * max(fullness, 0.0) * (upper_lip + lower_lip);
    float parting = bell(above_line, 0.0009) * ramp(-0.2, 0.1, fullness);
    lay(0.85 * parting, 0.12 * FLUSH, -0.001);
}

void paint_wrinkles(vec2 face) {
    float forehead = sin(700.0 * (face.y + 2.0 * face.x * face.x)) * bell(face.y - 0.036, 0.012);
    float rays = sin(14.0 * face.y / (abs(face.x - 0.04) + 0.004));
    float crows_feet = rays * bump(face - vec2(0.055, 0), vec2(0.008));
    lay(0.3 * max(forehead + crows_feet, 0.0), 0.55 * FLUSH, -0.001);
}

// The lids are two arcs over the ball.
void paint_eye(vec2 face) {
    vec2 from_centre = face - vec2(0.032, 0);
    float arc = 1.0 - square(from_centre.x / 0.0145); // 0 at the corners
    float tilt = 0.04 * from_centre.x;
    float below_upper_lid = 0.005 * arc + tilt - from_centre.y;
    float above_lower_lid = from_centre.y + 0.004 * arc - tilt;
    relief += 0.0055 * bump(from_centre, vec2(0.014, 0.0105));

    float upper_crease = bell(below_upper_lid + 0.0042, 0.0011) * ramp(-0.5, 0.3, arc);
    float lower_crease = bell(above_lower_lid + 0.006, 0.0018) * ramp(-0.5, 0.5, arc);
    lay(0.55 * upper_crease, 0.4 * FLUSH, -0.0012);
    lay(0.3 * lower_crease, 0.6 * FLUSH, -0.0012);

    float from_pupil = length(from_centre - vec2(-0.0005, 0.0012));
    vec3 iris = IRIS * ramp(0.0015, 0.003, from_pupil);
    vec3 ball = mix(EYE_WHITE * (0.6 + 0.4 * arc), iris, ramp(0.0062, 0.0052, from_pupil));
    float lid_shade = mix(0.35, 1.0, ramp(0.0, 0.004, below_upper_lid));
    float open = ramp(-0.0003, 0.0005, min(below_upper_lid, above_lower_lid));
    lay(open, ball * lid_shade, -0.001);
    roughness = mix(roughness, 0.15, open);

    float lashes = bell(below_upper_lid, 0.001) * ramp(-0.2, 0.2, arc);
    lay(0.9 * lashes, HAIR, 0.0006);
}
