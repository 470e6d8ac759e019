// The hiker's cargo trousers, and their belt.
#include "bake/figures/hiker/cloth.glsl"

const vec3 TROUSERS = vec3(0.118, 0.1, 0.072);
const vec3 BELT = vec3(0.035, 0.02, 0.011);
const vec3 BELT_LOOP = vec3(0.12, 0.1, 0.064);
const vec3 BUCKLE = vec3(0.22, 0.2, 0.16);

void paint_belt() {
    const float BELT_Y = 1.017;
    const float HALF_WIDTH = 0.016;
    float belt = line(p.y - BELT_Y, HALF_WIDTH);
    float loop = line(p.x - 0.085, 0.006) * step(0.993, p.y);
    float buckle = line(box(p.xy - vec2(0, BELT_Y), vec2(0.022, HALF_WIDTH), 0.005), 0.003) * step(0.0, p.z);
    lay(belt, BELT * (1.0 + 0.3 * middling.x), 0.004);
    lay(loop, BELT_LOOP, 0.003);
    lay(buckle, BUCKLE, 0.003);
    roughness -= 0.6 * buckle;
}

// They bunch at the ankle, the knee and the hip, and lie flat at the waist and along the middle seam.
void drape_trousers(float behind) {
    float ankle = 0.015 * bell(p.y - 0.2, 0.08);
    float knee = (0.006 + 0.008 * behind) * bell(p.y - 0.5, 0.08);
    float hip = 0.008 * bell(p.y - 0.83, 0.06);
    float loose = ramp(0.99, 0.9, p.y) * ramp(0.0, 0.03, p.x);
    drape(0.014 * ramp(0.92, 0.65, p.y), (0.003 + ankle + knee + hip) * loose);
}

void paint_trousers() {
    float behind = ramp(0.3, -0.5, normal.z);
    dye(TROUSERS);
    drape_trousers(behind);
    colour *= 1.0 + 0.25 * (1.0 - behind) * bell(p.y - 0.62, 0.15); // the thighs have worn pale

    seam(p.z + 0.005);                                                           // down the side
    seam(p.y - 0.168);                                                           // the hem
    if (p.x > 0.12) pocket(p.zy - vec2(0.005, 0.69), vec2(0.068, 0.085), 0.011); // on the thigh
    if (p.z < 0.0) pocket(p.xy - vec2(0.085, 0.915), vec2(0.055, 0.06), 0.002);  // on the seat
    if (p.z > 0.0) {
        float outside_fly = box(position.xy - vec2(0.012, 0.95), vec2(0.018, 0.09), 0.018);
        float outside_hip_pocket = length(p.xy - vec2(0.19, 1.02)) - 0.09;
        seam(min(outside_fly, outside_hip_pocket));
    }
    paint_belt();

    float inner_thigh = ramp(0.0, -0.9, facing_out()) * ramp(0.4, 0.75, p.y) * ramp(0.95, 0.85, p.y);
    openness = mix(1.0, 0.55, inner_thigh);
}
