// Ground with no trees on it: grass, moor, scree, rock, snow, gravel and sand. It is the same at any
// distance, but for the patterns that have become too small to see.
#include "land/fields.glsl"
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

// Sand and snow, which the wind has rippled.
Coat drifts(Layout on, vec3 colour, vec4 fine) {
    on.metres *= mat2(WIND_X, -WIND_Z, 0.45 * WIND_Z, 0.45 * WIND_X);
    Tile grains = pattern_of(on, TILE_SANDSTONE, 1.1, vec2(0)),
         waves = pattern_of(on, TILE_RIPPLES, 7.0, 0.1 * fine.zw);
    return Coat(colour * mix(1.0, luminance(grains.colour), 0.35) * (1.0 + 0.2 * fine.z),
                0.6 * grains.slope + waves.slope * (0.22 + 0.7 * fine.y) + 0.25 * fine.xw, 1.0);
}

Surface open_ground(vec3 position, vec3 normal, Cover cover, float wetness) {
    const vec3 SNOW = vec3(0.7, 0.73, 0.78), SAND = vec3(0.42, 0.36, 0.26), GRAVEL = vec3(0.175, 0.16, 0.135);
    const float BEACH_TOP = 3.6; // metres over the sea
    vec3 world = position + camera;
    float distance = length(position), slant = max(abs(dot(normal, position)) / distance, 0.15);
    float footprint = distance * 2.0 * tan_half_fov * scene_pixel.y / safe_sqrt(slant);
    Layout on = layout_on(world, normal, footprint);
    vec4 broad = blotches(world, 1300.0) - 0.5;
    vec4 middling = blotches(world, 130.0) - 0.5;
    vec4 small = (blotches(world, 17.0) - 0.5) * ramp(3.5, 1.0, footprint), fine = middling + 0.7 * small;

    // Soil holds on what is less steep, and less of it the higher that is. Snow lies in gullies and on
    // ledges.
    Jointing joints = Jointing(vec3(0), 0.0, 0.0);
    float exposed = ramp(0.06, 0.2, 1.0 - normal.y);
    if (exposed > 0.0)
        joints = jointing_at(world + 6.0 * middling.xyz + 0.6 * small.xyz, 260.0, footprint,
                             1.2 * broad.xyz + 0.04 * middling.zwx);
    joints.tilt = exposed * (joints.tilt - normal * dot(normal, joints.tilt));
    joints.height *= exposed;
    // The finest grain that can be seen from here frays every border.
    float octave = floor(max(safe_log2(footprint * 100.0), 0.0) / 2.0 + other_dither(gl_FragCoord.xy));
    Tile grain = pattern_of(on, TILE_ROCK, 5.3 * exp2(2.0 * octave), 0.015 * middling.xy);
    float frayed = 0.5 * (grain.colour.g - 1.0) + grain.height - 0.5;
    float steepness = 0.13 * frayed * exposed + 1.0 - mix(normal.y, unit(normal + joints.tilt).y, 0.33) +
                      0.22 * joints.height + 0.1 * fine.z;
    float barren = ramp(TREE_LINE, SNOW_LINE, world.y + 500.0 * broad.w);
    float rocky = ramp(0.0, 0.035, steepness - mix(0.47, 0.24, barren) - 0.12 * (cover.hollow - 0.5));
    float sliding = 0.6 * ramp(0.15, 0.26, steepness) * ramp(TREE_LINE - 350.0, TREE_LINE + 50.0, world.y);
    float scree =
        ramp(0.0, 0.25, max(barren, sliding) + 0.9 * (cover.hollow - 0.55) + fine.w + 1.9 * steepness - 1.0);
    float shingly = ramp(0.04, 0.3, cover.shingle * (1.0 + 1.5 * fine.x));
    float lying = 0.72 * cover.snow - 0.24 + 0.6 * (cover.hollow - 0.5) - 1.7 * max(steepness - 0.1, 0.0) +
                  0.2 * fine.y - 0.15 * frayed;
    float snowy = ramp(-0.03, 0.07, lying) * ramp(0.02, 0.1, cover.snow);
    // Old snow is grey with dust where it is thin, and leaves the ground dark as it melts.
    vec3 snow = SNOW * mix(vec3(0.62, 0.58, 0.52), vec3(1), ramp(0.0, 0.26, lying + 0.3 * small.w));
    float thawed = ramp(-0.16, 0.0, lying) * ramp(0.02, 0.1, cover.snow);
    bool sandy = world.y < BEACH_TOP + fine.y && shingly > 0.0;

    vec3 stone = rock_colour(world, joints, cover.hollow, broad, fine);
    float loose = max(scree, shingly), drifted = sandy ? shingly : snowy;
    Coat coat = Coat(stone, vec2(0), 1.0);
    if (max(max(loose, rocky), drifted) < 1.0) coat = turf(on, world, distance, cover.dryness, broad, fine);
    if (loose > 0.0 && !sandy)
        coat = mix_coats(coat,
                         stones(on, position / distance,
                                mix(0.9 * stone, GRAVEL, 0.4 + 0.6 * shingly) *
                                    mix(1.0, 0.5, shingly * ramp(40.0, 400.0, distance)),
                                fine),
                         loose);
    if (rocky > 0.0) {
        vec3 colour = stone * safe_pow(grain.colour, vec3(0.8)) *
                      max(1.0 + 0.7 * joints.height + 0.45 * joints.shade + 0.9 * small.z, 0.2);
        coat = mix_coats(coat, Coat(colour, 1.3 * grain.slope, ramp(-0.55, 0.1, joints.height)), rocky);
    }
    coat.colour *= 1.0 - 0.35 * thawed;
    // Tides have sorted a beach into bands, and left lines of weed along it.
    vec4 bands = blotches(vec3(world.x, 260.0 * world.y, world.z), 420.0);
    vec3 sand = SAND * (0.6 + 0.6 * bands.x + 0.4 * middling.z) *
                (1.0 - 0.7 * ramp(0.2, 0.3, bands.y - 0.5 + small.x - 0.4 * frayed));
    if (drifted > 0.0) coat = mix_coats(coat, drifts(on, sandy ? sand : snow, fine), drifted);
    coat.slope += snowy * (0.3 * grain.slope + 0.22 * small.xy);
    // What lies on the rock still shows a little of its shape.
    float jointed =
        mix(mix(0.15 * ramp(0.1, 0.3, steepness), 0.8, rocky), 0.4 * ramp(0.1, 0.3, steepness), drifted);

    float soaked = ramp(0.72, 0.97, wetness);
    Surface surface;
    surface.albedo = coat.colour * (1.0 - (sandy ? 0.45 : 0.62) * soaked);
    surface.normal = unit(normal + tilt_of(on, coat.slope) + jointed * joints.tilt);
    surface.roughness = mix(0.85, 0.5, max(snowy, soaked));
    surface.specular = mix(0.04, 0.2, max(snowy, soaked));
    surface.translucency = 0.0;
    surface.openness = coat.openness * mix(1.0, 0.7, cover.hollow) * (0.6 + 0.4 * normal.y);
    surface.emission = 0.0;
    return surface;
}

Surface mix_surfaces(Surface a, Surface b, float t) {
    return Surface(mix(a.albedo, b.albedo, t), unit(mix(a.normal, b.normal, t)),
                   mix(a.roughness, b.roughness, t), mix(a.specular, b.specular, t),
                   mix(a.translucency, b.translucency, t), mix(a.openness, b.openness, t), 0.0);
}
