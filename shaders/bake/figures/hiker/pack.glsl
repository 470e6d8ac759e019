// The hiker's backpack, with its straps and its bottle, and the lantern.
#include "bake/figures/hiker/cloth.glsl"

const vec3 PACK = vec3(0.125, 0.036, 0.024);
const vec3 PACK_LABEL = vec3(0.2, 0.19, 0.16);
const vec3 STRAP = vec3(0.032, 0.03, 0.028);
const vec3 BOTTLE_STEEL = vec3(0.2, 0.21, 0.21);

// What is seen from behind: a zipped pocket with a cord laced over it, under a label.
void paint_pack_pocket(float outside_pocket) {
    lay(ramp(0.004, -0.03, outside_pocket), 0.85 * colour, 0.02);
    seam(outside_pocket);
    float zip = line(p.y - 1.31, 0.004) * step(outside_pocket, -0.006);
    float zigzag = abs(mod(p.y, 0.06) - 0.03) - 0.4 * p.x;
    float cord = line(zigzag, 0.002) * line(p.y - 1.2, 0.06);
    float label = line(max(box(p.xy - vec2(0, 1.4), vec2(0.02, 0.011), 0.003), 0.0), 0.001);
    lay(zip, WEBBING, -0.002);
    lay(cord, 2.0 * WEBBING, 0.003);
    lay(label, PACK_LABEL, 0.001);
}

void paint_pack() {
    dye(PACK);
    drape(0.006, 0.007);
    float outside_pocket = box(p.xy - vec2(0, 1.235), vec2(0.095, 0.125), 0.05);
    if (p.z < -0.2) paint_pack_pocket(outside_pocket);

    float from_zip = p.z + 0.205 - 0.12 * (p.y - 1.3); // the main one, over the top and down the sides
    seam(abs(from_zip) - 0.008);
    lay(line(from_zip, 0.004), WEBBING, -0.002);
    float base = ramp(1.112, 1.108, p.y);
    lay(base, 1.8 * WEBBING, 0.001);

    float from_cinch = p.y - 1.34 + 0.2 * (p.z + 0.2); // a strap that draws in each side
    relief -= 0.009 * bell(from_cinch, 0.03) * ramp(0.07, 0.12, p.x);
    lay(line(from_cinch, 0.009) * step(0.0, outside_pocket), WEBBING, 0.002);
    float back_pad = ramp(-0.135, -0.13, p.z);
    tint(back_pad, 1.5 * WEBBING);
    roughness = 0.68;
}

// Bound at the edges, with a tape down its middle and bars of stitching across.
void paint_strap() {
    const float HALF_WIDTH = 0.03;
    float toward_edge = abs(sin(TAU * part_turn));
    dye(STRAP);
    seam(HALF_WIDTH * (toward_edge - 0.85));
    float tape = line(HALF_WIDTH * toward_edge, 0.008) * step(part_ring, 3.6);
    lay(tape, 0.7 * WEBBING, 0.002);
    float stitching = line(mod(part_metres, 0.085) - 0.04, 0.004);
    lay(stitching, 2.0 * colour, 0.002);
}

// Steel shows between the holder and the cap.
void paint_bottle() {
    const float HOLDER_TOP = 1.19;
    const float CAP_BOTTOM = 1.275;
    colour = mix(BOTTLE_STEEL, WEBBING, max(step(p.y, HOLDER_TOP), step(CAP_BOTTOM, p.y)));
    roughness = p.y < HOLDER_TOP ? 0.9 : 0.3;
}

// Tarnished tin, and glass of the colour of the flame in it.
void paint_lantern() {
    const vec3 TIN = vec3(0.035, 0.03, 0.024), FLAME = vec3(0.8, 0.4, 0.11);
    colour = part == PAINT_LANTERN && p.y > GLASS_BOTTOM && p.y < GLASS_TOP ? FLAME : TIN;
    roughness = 0.35;
}
