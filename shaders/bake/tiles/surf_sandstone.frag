// Fine sandstone: faint beds, pits, and a skin that scales off.
#include "bake/tiles/surf.glsl"

vec4 surf(vec2 p) {
    float rough = fbm(p, vec2(9), 7, 0.72, 1), beds = fbm(p, vec2(2, 30), 4, 0.7, 2),
          grain = perlin(p, vec2(420), 3);
    float skin = ramp(-0.02, 0.0, fbm(p, vec2(5, 7), 6, 0.62, 4));
    vec4 cell = worley(p + 0.01 * rough, vec2(38), 5);
    float pit = ramp(0.1 + 0.25 * cell.w, 0.0, cell.x) * step(cell.z, 0.07);
    vec3 colour = mix(vec3(0.29, 0.27, 0.235), vec3(0.23), skin) *
                  max(1.0 + 1.8 * rough + 0.25 * beds + 0.25 * grain, 0.2);
    return vec4(colour * (1.0 - 0.4 * pit),
                0.55 + 0.5 * rough + 0.07 * beds + 0.09 * skin - 0.25 * pit + 0.012 * grain);
}
