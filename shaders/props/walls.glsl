// Walls, roofs and paving: how each is laid, and the plaster over some.
#include "props/courses.glsl"
#include "props/spot.glsl"

// By material. Plaster has that of the wall under it.
const Bond BONDS[MATERIAL_PLASTER + 1] =
    Bond[](Bond(vec2(0.27, 0.15), 1.0, 0.011, 0.022, 0.95), Bond(vec2(0.72, 0.33), 0.3, 0.005, 0.022, 0.6),
           Bond(vec2(0.23, 0.075), 0.12, 0.005, 0.008, 0.8), Bond(vec2(0.17, 0.125), 0.55, 0.007, 0.03, 0.8),
           Bond(vec2(0.21, 0.27), 0.08, 0.003, 0.012, 0.85), Bond(vec2(0.25, 0.17), 0.3, 0.003, 0.006, 0.6),
           Bond(vec2(1.3, 0.42), 1.0, -0.1, 0.01, 0.12), Bond(vec2(3.1, 0.15), 0.04, 0.004, 0.008, 0.45),
           Bond(vec2(3.7, 0.17), 0.03, 0.004, 0.012, 0.12), Bond(vec2(0.3, 0.13), 0.8, 0.009, 0.03, 0.9));

// Tiles, slates and thatch: each course lies on the one below, and shades it.
void overlap(inout Coat coat, Spot spot, Unit unit_here) {
    float under = ramp(0.72, 1.0, unit_here.within.y + 0.12 * unit_here.random.y);
    coat.hollow = max(coat.hollow, under);
    if (spot.material == MATERIAL_TILES) {
        // Pantiles roll from side to side.
        float roll = TAU * pattern.x / BONDS[MATERIAL_TILES].size.x;
        coat.slope.x += 0.5 * sin(roll) * spot.sharp;
        coat.hollow = max(coat.hollow, 0.8 * ramp(0.3, 1.0, -cos(roll)));
    }
    coat.colour *= 1.0 - (spot.material == MATERIAL_THATCH ? 0.15 : 0.68) * mix(0.3, coat.hollow, spot.sharp);
    if (spot.material != MATERIAL_THATCH) return;
    vec4 straws = blotches(vec3(pattern.xy * vec2(1, 0.14), 0), 0.4);
    coat.colour *= exp2(4.0 * (straws.x + spot.fine.x - 1.1));
    coat.slope = 2.0 * (straws.yz + spot.fine.yz - 1.0);
}

// `ray` is the eye's, in the frame of the pattern.
void lay_courses(inout Coat coat, Spot spot, vec3 ray, Bond bond) {
    vec2 at = pattern.xy;
    if (spot.material == MATERIAL_TILES) at.x += 0.5 * bond.size.x * floor(at.y / bond.size.y);
    float sag = is_wood(spot.material) || spot.material == MATERIAL_TILES ? 0.0 : spot.broad.z - 0.5;
    sag *= spot.material == MATERIAL_COBBLES ? 0.2 : 0.1;
    vec2 wobble = (spot.fine.xy - 0.5) * (spot.material == MATERIAL_COBBLES ? 0.4 : 0.7);
    Unit found = find_unit(at, bond, wobble, sag);
    // Close by, a ray that meets a joint or a sunken stone goes on to the side of the next.
    if (spot.pixel < 0.04 && spot.material <= MATERIAL_COBBLES) {
        float sunk = bond.rounded * (0.4 * ramp(bond.rounded, 0.0, found.inside) + 0.15 * found.random.z);
        found = find_unit(at + sunk * ramp(0.04, 0.025, spot.pixel) * ray.xy / max(-ray.z, 0.35), bond,
                          wobble, sag);
    }
    vec3 random = found.random - 0.5;
    coat.colour *= exp2(bond.varied * (1.5 * random.x + vec3(0.42, 0.08, -0.36) * random.y));
    coat.slope += found.slope * spot.sharp;
    // Each stone is worn pale on its crown.
    if (spot.material <= MATERIAL_COBBLES)
        coat.colour *= mix(
            1.0, 0.66 + 0.46 * ramp(0.0, 1.5 * bond.rounded, found.inside + 0.05 * (spot.grain.height - 0.5)),
            spot.sharp);
    float joint = bond.joint * (0.3 + 1.6 * spot.fine.z), blur = 0.002 + 0.5 * spot.pixel;
    coat.hollow =
        ramp(joint + blur, joint - blur, found.inside + 0.035 * bond.uneven * (spot.grain.height - 0.5)) *
        mix(0.5, 1.0, spot.sharp);
    if (is_roof(spot.material)) overlap(coat, spot, found);
    // Mortar has washed out of some joints.
    bool pointed = spot.material < MATERIAL_COBBLES || spot.material == MATERIAL_PLASTER;
    vec3 filling = pointed ? mix(1.5 * SOIL, MORTAR, ramp(0.25, 0.48, 0.6 * spot.broad.y + 0.4 * spot.fine.w))
                           : SOIL * (0.85 + 0.8 * ramp(0.4, 0.65, spot.broad.y)) *
                                 (0.4 + 0.6 * spot.grain.colour / PATTERN_GREY);
    // Elsewhere it has been smeared over the stones.
    float smeared = spot.material == MATERIAL_RUBBLE
                        ? 0.035 * ramp(0.4, 0.66, spot.broad.x) * (1.3 - spot.grain.height)
                        : 0.0;
    smeared = smeared > 0.0 ? ramp(0.0, 0.008, smeared - found.inside) : 0.0;
    coat.slope = mix(coat.slope, 0.7 * spot.grain.slope, smeared);
    coat.colour = mix(coat.colour, MORTAR * (0.55 + 0.45 * spot.grain.colour / PATTERN_GREY), smeared);
    coat.hollow *= 1.0 - smeared;
    if (!is_roof(spot.material)) coat.colour = mix(coat.colour, filling, coat.hollow);
}

// It has been patched, it has cracked, and it falls off where the wall is damp.
void plaster(inout Coat coat, Spot spot) {
    float weak = 0.7 * spot.broad.w + 0.13 * spot.fine.x + 0.14 * spot.grain.height +
                 0.13 * ramp(1.6, 0.2, traits.w) - traits.y;
    float kept = ramp(0.715, 0.708, weak), lip = ramp(0.02, 0.0, abs(weak - 0.715));
    float patched = ramp(0.62, 0.64, 0.7 * spot.broad.x + 0.22 * spot.fine.w + 0.12 * spot.grain.height);
    vec3 colour =
        mix(finish.rgb, 0.86 * mix(finish.rgb, 1.5 * MORTAR, 0.3), max(patched, ramp(0.66, 0.668, weak)));
    colour *= mix(vec3(1), spot.grain.colour / PATTERN_GREY, 0.35) * (0.76 + 0.48 * spot.fine.y);
    // Cracks follow the joints under it.
    float crack = coat.hollow * ramp(0.02, 0.005, abs(spot.broad.y - 0.5)) * ramp(0.45, 0.65, spot.runs.w);
    coat.colour = mix(coat.colour * (1.0 - 0.6 * lip), colour * (1.0 - 0.5 * crack), kept);
    // It is thin enough for the stones to show under it in a raking light.
    coat.slope =
        mix(coat.slope, 0.07 * coat.slope + 0.45 * spot.grain.slope + 0.3 * (spot.fine.zw - 0.5), kept);
    coat.hollow *= 1.0 - kept;
}
