// Ground with no trees on it: grass, moor, scree, rock, snow, gravel and sand. It is the same at any
// distance, but for the patterns that have become too small to see.
#include "land/fields.glsl"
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

// A tile that is `metres` wide, as a pattern about 1 and a tilt. One that is too small to see is not read.
Tile pattern_of(Layout on, int layer, float metres, vec2 warp) {
    float texels = float(textureSize(tile_map, 0).x), shown = ramp(0.06, 0.025, on.footprint / metres);
    if (shown == 0.0) return Tile(vec3(1), 0.5, vec2(0));
    float mip = one_mip(safe_log2(on.footprint / metres * texels) + mip_bias);
    vec2 uv = on.metres / metres + warp;
    Tile tile = read_tile_mip(uv, float(layer), mip);
    vec3 mean = read_tile_mip(uv, float(layer), 12.0).colour;
    return Tile(mix(vec3(1), tile.colour / mean, shown), mix(0.5, tile.height, shown),
                tile_slope(uv, float(layer), mip) * shown);
}

vec3 tilt_of(Layout on, vec2 slope) {
    return slope.x * on.along_u + slope.y * on.along_v;
}

// Rock breaks in the same way at every scale, so one tile serves for crags, blocks and flakes.
Tile crags(Layout on, vec4 broad, vec4 fine) {
    Tile large = pattern_of(on, TILE_ROCK, 830.0, 0.04 * broad.xy);
    Tile middling = pattern_of(on, TILE_ROCK, 97.0, 0.35 * broad.zw);
    Tile small = pattern_of(on, TILE_ROCK, 7.3, 0.08 * fine.xy);
    return Tile(safe_sqrt(large.colour * middling.colour) * small.colour,
                0.35 * (large.height + middling.height) + 0.3 * small.height,
                0.7 * large.slope + middling.slope + small.slope);
}

vec3 rock_colour(vec3 world, vec4 broad, vec4 fine) {
    const vec3 DARK = vec3(0.1, 0.098, 0.097), PALE = vec3(0.23, 0.2, 0.165);
    // Beds run nearly level, and water streaks across them.
    float beds = blotches(world * vec3(0.06, 1, 0.06) + vec3(0, 160.0 * broad.x, 0), 520.0).y;
    return mix(DARK, PALE, ramp(0.3, 0.72, beds + 0.4 * broad.z + 0.25 * fine.z));
}

vec3 turf_colour(float height, float dryness, vec4 broad, vec4 fine) {
    const vec3 LUSH = vec3(0.062, 0.1, 0.024), STRAW = vec3(0.17, 0.145, 0.062);
    const vec3 HEATH = vec3(0.06, 0.05, 0.028), BUSHES = vec3(0.025, 0.045, 0.015);
    vec3 colour = mix(LUSH, STRAW, saturate(0.1 + 0.8 * dryness + 1.3 * broad.y + 0.7 * fine.y));
    float high = ramp(TREE_LINE - 400.0, TREE_LINE + 100.0, height);
    colour = mix(colour, HEATH, high * ramp(-0.1, 0.12, broad.w + 0.6 * fine.w));
    return mix(colour, BUSHES, 0.8 * ramp(0.1, 0.2, fine.x + 0.5 * broad.x));
}

Surface open_ground(vec3 position, vec3 normal, Cover cover, float wetness) {
    const vec3 SNOW = vec3(0.72, 0.74, 0.77), SAND = vec3(0.4, 0.33, 0.22), GRAVEL = vec3(0.2, 0.185, 0.16);
    vec3 world = position + camera;
    float slant = max(abs(dot(normal, unit(position))), 0.15);
    float footprint = length(position) * 2.0 * tan_half_fov * scene_pixel.y / safe_sqrt(slant);
    Layout on = layout_on(world, normal, footprint);
    vec4 broad = blotches(world, 1300.0) - 0.5;
    vec4 fine =
        (blotches(world, 110.0) - 0.5) + 0.7 * (blotches(world, 11.0) - 0.5) * ramp(1.5, 0.3, footprint);

    // Soil holds on what is less steep, and less of it the higher that is.
    Tile rock = crags(on, broad, fine);
    vec3 rock_normal = unit(normal + tilt_of(on, rock.slope));
    float steepness = 1.0 - mix(normal.y, rock_normal.y, 0.35) + 0.25 * (rock.height - 0.5) + 0.08 * fine.z;
    float barren = ramp(TREE_LINE, SNOW_LINE, world.y + 500.0 * broad.w);
    float rocky = ramp(0.0, 0.035, steepness - mix(0.36, 0.2, barren) - 0.1 * (cover.hollow - 0.5));
    float scree =
        ramp(0.0, 0.2, barren + 1.2 * (cover.hollow - 0.55) + 1.2 * fine.w + 1.5 * steepness - 0.95);

    bool stony = max(scree, cover.shingle) + fine.x > 0.5,
         sandy = cover.shingle > 0.3 && world.y < 2.6 + 3.0 * fine.y;
    Tile grain = pattern_of(on,
                            sandy   ? TILE_SANDSTONE
                            : stony ? TILE_COBBLES
                                    : TILE_MOSS,
                            stony ? 2.6 : 1.3, 0.1 * fine.zw);
    vec3 stone = rock_colour(world, broad, fine);
    vec3 colour = turf_colour(world.y, cover.dryness, broad, fine);
    colour = mix(colour, 0.6 * stone + 0.5 * GRAVEL, scree);
    colour = mix(colour, (sandy ? SAND : GRAVEL) * (1.0 + fine.z), ramp(0.35, 0.65, cover.shingle + fine.x));
    colour *= mix(vec3(1), grain.colour, sandy ? 0.4 : 1.0) * mix(1.0, 0.45, ramp(0.72, 0.97, wetness));
    vec3 soil_normal =
        normal + tilt_of(on, (sandy ? 0.4 : 1.0) * grain.slope + (0.1 + 0.25 * barren) * rock.slope);

    // Snow lies in gullies and on ledges, and slides off what is steep.
    float lying = cover.snow * 0.8 - 0.25 + 0.45 * (cover.hollow - 0.5) - 1.6 * max(steepness - 0.14, 0.0) +
                  0.25 * fine.y + 0.1 * (0.5 - grain.height);
    float snowy = ramp(0.0, 0.04, lying) * ramp(0.02, 0.1, cover.snow);
    vec3 snow_normal = normal + tilt_of(on, 0.12 * rock.slope) + 0.2 * vec3(fine.x, 0, fine.w);

    Surface surface;
    surface.albedo = mix(mix(colour, stone * rock.colour, rocky), SNOW, snowy);
    surface.normal = unit(mix(mix(soil_normal, rock_normal, rocky), snow_normal, snowy));
    surface.roughness = mix(0.85, 0.55, snowy);
    surface.specular = mix(0.04, 0.2, snowy);
    surface.translucency = 0.0;
    surface.openness = mix(1.0, 0.7, cover.hollow) * (0.6 + 0.4 * normal.y);
    surface.emission = 0.0;
    return surface;
}

Surface mix_surfaces(Surface a, Surface b, float t) {
    return Surface(mix(a.albedo, b.albedo, t), unit(mix(a.normal, b.normal, t)),
                   mix(a.roughness, b.roughness, t), mix(a.specular, b.specular, t),
                   mix(a.translucency, b.translucency, t), mix(a.openness, b.openness, t), 0.0);
}
