// The hiker's cloth hat. Its rings run out under the brim, back over it, and up the crown.
#include "bake/figures/hiker/cloth.glsl"

const vec3 HAT = vec3(0.16, 0.135, 0.095);

void paint_hat() {
    float crown = ramp(4.5, 5.5, part_ring);
    dye(HAT);
    drape(0.007 * crown, 0.003 + 0.004 * crown);
    float brim_stitching = (1.0 - crown) * (0.5 + 0.5 * sin(part_metres * 600.0));
    lay(brim_stitching, 0.85 * colour, -0.0005);
    seam(0.015 * (part_ring - 6.6)); // round the top

    float sweat_stain = ramp(0.5, 0.2, abs(part_ring - 5.0) + 0.15 * pucker);
    colour *= 1.0 - 0.3 * sweat_stain;
    float band = line(0.06 * (part_ring - 5.18), 0.011);
    lay(band, colour * (0.55 + 0.1 * pucker), 0.002);
    float eyelet = disc(vec2(abs(p.z) - 0.018, p.y - 1.755), 0.004);
    tint(eyelet, WEBBING);
    openness = mix(0.6, 1.0, ramp(1.0, 2.5, part_ring)); // less under the brim
}
