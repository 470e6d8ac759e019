// A street has been paved and mended piecemeal: with setts, with stones from the river, and with flags.
#include "props/walls.glsl"

const Bond RIVER_STONES = Bond(vec2(0.16, 0.125), 1.1, 0.005, 0.025, 0.8);
const vec2 BAY = vec2(23, 17);
const Bond FLAGS = Bond(vec2(0.42, 0.3), 0.4, 0.008, 0.03, 0.6);

// Dust, dung and straw gather between the stones, most of all by the walls and in the gutter, and rain lies
// in the hollows. A piece with a drip has a gutter down its middle. Returns 1 in a puddle.
float pave(inout Coat coat, Spot spot, vec3 ray, float openness) {
    const vec3 DUST = vec3(0.09, 0.07, 0.048), STRAW = vec3(0.25, 0.2, 0.1);
    // It was laid in bays, with a row of flags between one and the next.
    vec2 bays = pattern.xy / BAY + vec2(0.37 * floor(pattern.y / BAY.y), 0);
    vec2 from_border = BAY * (0.5 - abs(fract(bays) - 0.5));
    vec4 patches = blotches(weathered_at, 5.3);
    float from_gutter = abs(on_face.y) + 9.0 * (1.0 - traits.z), gutter = ramp(0.45, 0.0, from_gutter);
    float kind = hash3(ivec3(floor(bays), 5)).x;
    bool is_border = from_gutter < 0.22 || min(from_border.x, from_border.y) < 0.16;
    Bond bond = BONDS[MATERIAL_COBBLES];
    bond.size *= 0.8 + 0.6 * kind;
    if (kind < 0.8) bond = RIVER_STONES;
    if (is_border) bond = FLAGS;
    lay_courses(coat, spot, ray, bond);

    float low = 0.45 * spot.broad.x + 0.35 * patches.z + 0.2 * spot.fine.y + 0.09 * gutter;
    // Earth spills over its sides.
    low += 0.3 * traits.z * ramp(2.1, 1.0, on_face.w - abs(on_face.y));
    float buried = ramp(0.62, 0.66,
                        low + 0.16 * coat.hollow + 0.12 * (0.75 - openness) - 0.08 * spot.grain.height +
                            0.1 * (spot.fine.w - 0.5));
    float damp = ramp(0.52, 0.6, 0.6 * patches.w + 0.4 * spot.broad.y + 0.12 * gutter);
    coat.colour *= (0.5 + 0.7 * spot.broad.y) * vec3(0.95, 0.93, 0.9);
    coat.colour = mix(coat.colour, DUST * (0.45 + 0.55 * spot.grain.colour / PATTERN_GREY), 0.85 * buried);
    coat.colour *=
        (1.0 - 0.4 * damp) * (1.0 - 0.6 * ramp(0.6, 0.64, 0.7 * spot.fine.x + 0.3 * spot.grain.height));
    // Wisps of straw.
    vec2 wisps = blotches(vec3(pattern.xy, 0), 0.6).xy;
    coat.colour =
        mix(coat.colour, STRAW, ramp(0.012, 0.0, abs(wisps.x - 0.5)) * ramp(1.1, 1.22, wisps.y + patches.x));
    coat.slope = mix(coat.slope, 1.2 * spot.grain.slope, 0.7 * buried) + 0.45 * (patches.xy - 0.5);
    coat.hollow *= 1.0 - buried;
    return ramp(1.8, 2.2, spot.edge) *
           ramp(0.0, 0.02, low + 0.06 * coat.hollow - 0.74 + 0.19 * puddle_fullness);
}
