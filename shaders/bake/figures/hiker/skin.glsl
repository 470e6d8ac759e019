// The hiker's bare skin, over which arms, hands and head are painted.
#include "bake/figures/hiker/mottles.glsl"

const vec3 SKIN = vec3(0.3, 0.185, 0.135);
const vec3 FLUSH = vec3(0.29, 0.138, 0.11); // where blood shows through
const vec3 HAIR = vec3(0.022, 0.014, 0.009);

void paint_skin() {
    float flushed = 0.26 + 0.3 * middling.z + 0.16 * fine.x;
    float brightness = 1.0 + 0.13 * broad.x + 0.08 * middling.y + 0.07 * fine.y;
    float freckle = ramp(0.75, 1.1, fine.z);
    colour = mix(SKIN, FLUSH, flushed) * brightness * (1.0 - 0.12 * freckle);
    roughness = 0.5 + 0.13 * middling.w;
    relief += 0.00012 * fine.x;
}
