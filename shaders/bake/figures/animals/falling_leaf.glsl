// A dead leaf on its way down, which moves and is drawn as the animals are.
#include "bake/figures/paint.glsl"

const vec3 FALLING_YELLOW = vec3(0.42, 0.3, 0.04);
const vec3 FALLING_BROWN = vec3(0.2, 0.08, 0.02);
const vec3 FALLING_VEIN = vec3(0.15, 0.08, 0.02);

void paint_falling_leaf() {
    const float VEIN_SPACING = 0.03;
    float blotch = ramp(-0.2, 0.6, mottle(position * 4.0).x);
    colour = mix(FALLING_YELLOW, FALLING_BROWN, blotch);
    float midrib = line(p.x, 0.0015);
    float from_vein = VEIN_SPACING * (fract((p.z - 0.8 * p.x) / VEIN_SPACING) - 0.5);
    lay(max(midrib, 0.5 * line(from_vein, 0.0008)), FALLING_VEIN, -0.0005);
    roughness = 0.55;
}
