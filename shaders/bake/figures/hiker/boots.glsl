// The hiker's laced boots, of leather and canvas. Their rings are slices from the sole up.
#include "bake/figures/hiker/cloth.glsl"

const vec3 BOOT_LEATHER = vec3(0.05, 0.028, 0.015);
const vec3 BOOT_CANVAS = vec3(0.022, 0.02, 0.016);
const vec3 BOOT_EYELET = vec3(0.15, 0.13, 0.1);
const vec3 BOOT_LACE = vec3(0.13, 0.075, 0.035);
const vec3 BOOT_RUBBER = vec3(0.012, 0.011, 0.01);
const vec3 BOOT_MIDSOLE = vec3(0.08, 0.065, 0.045);
const float BOOT_AXIS_X = 0.11;

// Canvas fills the space between the leather of heel and toe, and goes round the ankle.
void paint_boot_upper(float from_axis) {
    float outside_panel = box(vec2(p.z - 0.04, p.y - 0.082 + 0.3 * p.z), vec2(0.05, 0.022), 0.012);
    float below_cuff = 0.125 - p.y + 0.4 * p.z;
    lay(ramp(0.001, -0.001, min(outside_panel, below_cuff)), BOOT_CANVAS, -0.002);
    seam(outside_panel);
    relief += 0.001 * bell(p.z - 0.135, 0.02) * sin(p.z * 500.0 + 3.0 * middling.y); // where the toes bend
    seam(p.z - 0.165 + 14.0 * from_axis * from_axis);                                // the toecap
    seam(p.y - 0.1 - 1.1 * (p.z + 0.05));                                            // the heel
}

void paint_laces(float from_axis) {
    const float HALF_PITCH = 0.012; // of the eyelets
    float up_instep = 0.75 * p.y - 0.66 * p.z;
    float laced = step(0.0, p.z) * ramp(-0.042, -0.036, up_instep);
    if (laced > 0.0) seam(0.034 - from_axis);
    float tongue = line(from_axis, 0.016);
    float from_crossing = abs(mod(up_instep, 2.0 * HALF_PITCH) - HALF_PITCH);
    float eyelet = disc(vec2(from_axis - 0.023, from_crossing - HALF_PITCH), 0.004);
    float lace = line(from_crossing - 0.5 * from_axis, 0.0023) * step(from_axis, 0.024);
    lay(laced * tongue, 0.3 * colour, -0.004);
    lay(laced * eyelet, BOOT_EYELET, 0.002);
    lay(laced * lace, BOOT_LACE, 0.005);
}

void paint_sole(float from_axis) {
    float over_toe = 1.1 * ramp(0.16, 0.2, p.z); // in rings
    float rubber = ramp(4.1, 3.9, part_ring - over_toe);
    float tread = ramp(-0.3, 0.3, sin(230.0 * (p.z + 0.6 * from_axis))) * ramp(2.6, 2.3, part_ring);
    lay(rubber, BOOT_RUBBER, -0.003 * tread);
    tint(line(part_ring - 2.85, 0.15), BOOT_MIDSOLE);
}

void paint_boot() {
    float from_axis = abs(p.x - BOOT_AXIS_X);
    colour = BOOT_LEATHER * (1.0 + 0.25 * middling.x);
    roughness = 0.72;
    paint_boot_upper(from_axis);
    paint_laces(from_axis);
    paint_sole(from_axis);
}
