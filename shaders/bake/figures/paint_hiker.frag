// Paints the hiker. Every part is painted by its place on the body, so marks run across joins.
#include "bake/figures/paint.glsl"

#include "bake/figures/hiker/arms.glsl"
#include "bake/figures/hiker/boots.glsl"
#include "bake/figures/hiker/hat.glsl"
#include "bake/figures/hiker/head.glsl"
#include "bake/figures/hiker/pack.glsl"
#include "bake/figures/hiker/shirt.glsl"
#include "bake/figures/hiker/trousers.glsl"

const vec3 MUD = vec3(0.06, 0.038, 0.02);

// Mud cakes the boots, splashes the legs and smudges the rest. It dries pale at its edges.
void paint_mud() {
    float on_boots = 0.7 * ramp(0.13, -0.02, p.y);
    float on_shins = 0.85 * ramp(0.6, 0.1, p.y);
    float on_knees = 0.45 * bell(p.y - 0.53, 0.06) * normal.z;
    float exposure = part == PAINT_BOOT ? on_boots : on_shins + on_knees;
    float thickness = exposure + 0.4 * broad.z + 0.25 * middling.z + 0.1 * fine.z - 0.6;
    float caked = ramp(-0.08, 0.1, thickness) * ramp(0.8, 0.6, p.y);
    lay(0.75 * caked, MUD * mix(1.6, 0.65, ramp(0.0, 0.3, thickness)), 0.0008);
    float smudge = ramp(0.1, 1.0, broad.w + 0.5 * middling.y);
    tint(0.22 * smudge, 1.6 * MUD);
}

void paint() {
    find_mottles();
    find_folds();
    if (part == PAINT_SHIRT) paint_shirt();
    if (part == PAINT_SLEEVE) paint_sleeve();
    if (part == PAINT_COLLAR) paint_collar();
    if (part == PAINT_TROUSERS) paint_trousers();
    if (part == PAINT_HAT) paint_hat();
    if (part == PAINT_PACK) paint_pack();
    if (part == PAINT_BOOT) paint_boot();
    if (part == PAINT_STRAP || part == PAINT_WEBBING) paint_strap();
    if (part == PAINT_BOTTLE) paint_bottle();
    if (part >= PAINT_ARM) paint_skin();
    if (part == PAINT_ARM) paint_arm();
    if (part == PAINT_FINGER) paint_finger();
    if (part == PAINT_HEAD) paint_head();
    if (part == PAINT_EAR) paint_ear();
    paint_mud();
    if (part == PAINT_LANTERN || part == PAINT_WIRE) paint_lantern();
}
