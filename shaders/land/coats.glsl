// What open ground may wear: rock, turf, loose stones, and drifts of snow.
#include "lib/joints.glsl"
#include "lib/tiles.glsl"

// Patterns are laid along the axis that the ground faces most, and dithered where that changes.
struct Layout {
    highp vec2 metres;
    highp vec3 along_u, along_v;
    highp float footprint; // the metres that a pixel covers
};

Layout layout_on(vec3 world, vec3 normal, float footprint) {
    vec3 facing = abs(normal) * vec3(1, 0.9, 1) +
                  0.14 * vec3(dither(gl_FragCoord.xy), other_dither(gl_FragCoord.xy), 0.5);
    if (facing.y > max(facing.x, facing.z))
        return Layout(plan_of(world), vec3(1, 0, 0), vec3(0, 0, -1), footprint);
    if (facing.x > facing.z) return Layout(world.zy, vec3(0, 0, 1), vec3(0, 1, 0), footprint);
    return Layout(world.xy, vec3(1, 0, 0), vec3(0, 1, 0), footprint);
}

float pattern_mip(Layout on, float metres) {
    return one_mip(safe_log2(on.footprint / metres * float(textureSize(tile_map, 0).x)) + mip_bias - 0.7);
}

// A tile that is `metres` wide, as a pattern about 1 and a tilt. One that is too small to see is not read.
Tile pattern_of(Layout on, int layer, float metres, vec2 warp) {
    float shown = ramp(0.06, 0.025, on.footprint / metres);
    if (shown == 0.0) return Tile(vec3(1), 0.5, vec2(0));
    float mip = pattern_mip(on, metres);
    vec2 uv = on.metres / metres + warp;
    Tile tile = read_tile_mip(uv, float(layer), mip);
    vec3 mean = read_tile_mip(uv, float(layer), 12.0).colour;
    return Tile(mix(vec3(1), tile.colour / mean, shown), mix(0.5, tile.height, shown),
                tile_slope(uv, float(layer), mip) * shown);
}

vec3 tilt_of(Layout on, vec2 slope) {
    return slope.x * on.along_u + slope.y * on.along_v;
}

vec3 rock_colour(vec3 world, Jointing joints, float hollow, vec4 broad, vec4 fine) {
    const vec3 DARK = vec3(0.06, 0.06, 0.063), PALE = vec3(0.17, 0.155, 0.135);
    // Beds run nearly level, and water has stained the gullies that cross them.
    float beds =
        blotches(world * vec3(0.06, 1, 0.06) + vec3(0, 160.0 * broad.x + 14.0 * joints.shade, 0), 420.0).y;
    float paleness = beds + 0.6 * broad.z + 0.2 * fine.z + 0.25 * joints.shade - 0.35 * (hollow - 0.5);
    // In the warm and wet lowlands, algae blacken it.
    vec3 algae = mix(vec3(0.26, 0.32, 0.22), vec3(1), ramp(250.0, CONIFER_LINE, world.y + 900.0 * fine.w));
    return safe_pow(stone_tint, vec3(0.3)) * algae * mix(DARK, PALE, ramp(0.2, 0.85, paleness));
}

// One kind of open ground.
struct Coat {
    highp vec3 colour;
    highp vec2 slope;
    highp float openness;
};

Coat mix_coats(Coat a, Coat b, float t) {
    return Coat(mix(a.colour, b.colour, t), mix(a.slope, b.slope, t), mix(a.openness, b.openness, t));
}

// Grass, with the tussocks and bushes that are too far off to be drawn. Those are domes, as cobbles are.
Coat turf(Layout on, vec3 world, float distance, float dryness, vec4 broad, vec4 fine) {
    const vec3 LUSH = vec3(0.048, 0.066, 0.022), STRAW = vec3(0.115, 0.098, 0.05);
    const vec3 HEATH = vec3(0.062, 0.048, 0.028), BUSHES = vec3(0.027, 0.035, 0.016);
    Tile tussocks = pattern_of(on, TILE_MOSS, 27.0, 0.06 * fine.zw);
    Tile bushes = pattern_of(on, TILE_COBBLES, 67.0, 0.3 * broad.zw);
    Tile blades = pattern_of(on, TILE_MOSS, 1.7, 0.1 * fine.zw);
    float afar = ramp(12.0, 40.0, distance);
    vec3 colour = mix(LUSH, STRAW, saturate(0.12 + 0.75 * dryness + 1.3 * broad.y + 1.1 * fine.y));
    float high = ramp(TREE_LINE - 400.0, TREE_LINE + 100.0, world.y);
    colour = mix(colour, HEATH, high * ramp(-0.14, 0.16, broad.w + 0.7 * fine.w));
    colour *= luminance(blades.colour * tussocks.colour) * mix(0.7, 0.6 + 0.7 * tussocks.height, afar) *
              (1.0 + 0.8 * fine.z);
    float thicket = 0.9 * fine.x + 0.9 * broad.x + 0.06 - 0.12 * dryness;
    float bushy = ramp(0.0, 0.14, 0.6 * bushes.height + 0.5 * tussocks.height - 0.66 + thicket) *
                  ramp(60.0, 110.0, distance);
    return Coat(mix(colour, BUSHES * (0.3 + 1.6 * bushes.height) * (0.5 + tussocks.height), bushy),
                0.7 * blades.slope + 1.2 * afar * tussocks.slope + bushy * bushes.slope, 1.0 - 0.3 * bushy);
}

// Loose stones of one size near by, and of another, the largest, far off. Each stands up, and so hides and
// shades what is behind it. `direction` is the eye's.
Coat stones(Layout on, vec3 direction, vec3 colour, vec4 fine) {
    const float RELIEF = 0.045; // in tiles
    float metres = other_dither(gl_FragCoord.xy) < ramp(0.012, 0.05, on.footprint) ? 7.0 : 1.25;
    vec2 away = vec2(dot(direction, on.along_u), dot(direction, on.along_v)) / max(abs(direction.y), 0.3);
    vec2 sunward = vec2(dot(sun, on.along_u), dot(sun, on.along_v));
    float mip = pattern_mip(on, metres), depth = 0.0;
    vec2 uv = on.metres / metres + 0.1 * fine.zw;
    // Four steps down the eye's ray find the stone, and a fifth looks towards the sun.
    float height = 0.0, sunward_height = 0.0;
    for (int i = 0; i < 5; i++) {
        height = sunward_height;
        sunward_height = read_tile_mip(uv + RELIEF * (away * depth + float(i / 4) * 0.45 * sunward),
                                       float(TILE_COBBLES), mip)
                             .height;
        if (i < 3) depth += 0.45 * (0.75 - sunward_height - depth);
    }
    Tile bed = pattern_of(on, TILE_COBBLES, metres, 0.1 * fine.zw + RELIEF * away * depth);
    float shaded = ramp(0.02, 0.16, sunward_height - height);
    return Coat(colour * mix(bed.colour, vec3(luminance(bed.colour)), 0.4) * (1.0 + 1.3 * fine.z) *
                    (0.55 + bed.height) * (1.0 - 0.65 * shaded),
                1.3 * bed.slope, mix(0.55, 1.0, ramp(0.2, 0.5, bed.height)));
}

// Snow, which the wind has rippled.
Coat drifts(Layout on, vec3 colour, vec4 fine) {
    on.metres *= mat2(WIND_X, -WIND_Z, 0.45 * WIND_Z, 0.45 * WIND_X);
    Tile grains = pattern_of(on, TILE_SANDSTONE, 1.1, vec2(0)),
         waves = pattern_of(on, TILE_RIPPLES, 7.0, 0.1 * fine.zw);
    return Coat(colour * mix(1.0, luminance(grains.colour), 0.35) * (1.0 + 0.2 * fine.z),
                0.6 * grains.slope + waves.slope * (0.22 + 0.7 * fine.y) + 0.25 * fine.xw, 1.0);
}
