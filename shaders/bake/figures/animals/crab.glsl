// A ghost crab.
#include "bake/figures/animals/features.glsl"

void paint_crab() {
    const vec3 SANDY = vec3(0.42, 0.34, 0.22), MARKS = vec3(0.17, 0.09, 0.05), CLAWS = vec3(0.62, 0.56, 0.48);
    colour = part == PAINT_FACE ? CLAWS : SANDY;
    roughness = 0.5;
    tint(0.7 * ramp(0.0, 0.6, mottle(3.0 * p).x) * step(0.0, normal.y), MARKS);
    if (part == PAINT_HORN) tint(ramp(0.05, 0.07, p.y), PUPIL);
}
