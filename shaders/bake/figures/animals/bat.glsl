// A bat: brown fur, and dark skin stretched between its fingers.
#include "bake/figures/animals/features.glsl"

const vec3 BAT_FUR = vec3(0.05, 0.034, 0.023);
const vec3 BAT_SKIN = vec3(0.026, 0.018, 0.015);
const vec2 BAT_WRIST = vec2(0.15, 0.056); // in x and z

void paint_bat() {
    colour = BAT_FUR * (1.0 + 0.4 * mottle(position * vec3(9, 9, 3)).x);
    roughness = 0.9;
    if (part == PAINT_BODY) {
        paint_eye(p.zy - vec2(0.086, 0.009), 0.003, PUPIL);
        return;
    }
    colour = BAT_SKIN;
    roughness = 0.6;
    if (part != PAINT_WING) return;
    // The fingers fan out from the wrist, and the trailing edge sags between their tips.
    vec2 from_wrist = p.xz - BAT_WRIST;
    float finger = 1.3 * safe_atan(from_wrist.x, -from_wrist.y);
    float from_finger = abs(fract(finger + 0.5) - 0.5);
    lay(line(from_finger * length(from_wrist), 0.003), 1.8 * BAT_SKIN, 0.001);
    cut(0.5 * (0.22 * sin(PI * from_finger) - wing_chord()));
}
