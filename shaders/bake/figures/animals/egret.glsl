// An egret: white, with a yellow bill and black legs.
#include "bake/figures/animals/features.glsl"

const vec3 EGRET_WHITE = vec3(0.62, 0.615, 0.59);
const vec3 EGRET_LEG = vec3(0.02);
const vec3 EGRET_BILL = vec3(0.7, 0.42, 0.04);
const vec3 EGRET_IRIS = vec3(0.5, 0.4, 0.05);
const float EGRET_WRIST = 0.25;

void paint_egret() {
    colour = EGRET_WHITE * (1.0 + 0.05 * mottle(position * vec3(9, 9, 2)).x);
    roughness = 0.75;
    if (part == PAINT_WING) paint_feathered_wing(EGRET_WRIST, colour);
    if (part == PAINT_LEG) colour = EGRET_LEG;
    if (part != PAINT_BODY) return;
    tint(ramp(0.296, 0.306, p.z), EGRET_BILL);
    paint_eye(p.zy - vec2(0.288, 0.04), 0.004, EGRET_IRIS);
}
