// What paints a figure. Its shader defines paint(), which is run once for each texel of the atlas.
in vec3 position, normal;
in float part_turn;   // round the part: 0 and 1 at the back, 0.5 at the front, and the side at 0.25
in float part_ring;   // the index of the part's ring, with a fraction
in float part_metres; // from its first ring, over the surface
in float part_paint;
in float part_girth;                      // at its thickest
layout(location = 0) out vec4 colour_out; // the root of the albedo, and the roughness
layout(location = 1) out vec4 relief_out; // the relief and the openness

#include "bake/figures/brush.glsl"

void paint();

void main() {
    p = vec3(abs(position.x), position.yz);
    part = int(part_paint + 0.5);
    paint();
    colour_out = vec4(safe_sqrt(colour), roughness);
    relief_out = vec4(clamp(relief, -RELIEF_RANGE, RELIEF_RANGE), openness, 0, 0);
}
