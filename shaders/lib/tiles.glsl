// The baked surfaces that tile.
#include "scene/material.glsl"

uniform sampler2DArray tile_map, tile_normal_map;
uniform sampler3D noise_map;

struct Tile {
    highp vec3 colour;
    highp float height;
    highp vec2 slope; // the normal's x and y
};

// tile_map holds the square root of the colour, and the height. This leaves the slope level.
Tile unpack_tile(vec4 stored) {
    return Tile(stored.rgb * stored.rgb, stored.a, vec2(0));
}

// For where a tile's normals are too fine to be worth a fetch.
Tile read_flat_tile(vec2 uv, float layer, float bias) {
    return unpack_tile(texture(tile_map, vec3(uv, layer), bias));
}

Tile read_tile(vec2 uv, float layer, float bias) {
    Tile tile = read_flat_tile(uv, layer, bias);
    tile.slope = texture(tile_normal_map, vec3(uv, layer), bias).xy * 2.0 - 1.0;
    return tile;
}

Tile mix_tiles(Tile a, Tile b, float t) {
    return Tile(mix(a.colour, b.colour, t), mix(a.height, b.height, t), mix(a.slope, b.slope, t));
}

// A finer mip for a surface that is seen at a slant. The temporal filter gathers along the view, which stands
// in for anisotropic filtering.
float slant_bias(vec3 normal, vec3 position) {
    const float LEAST_COSINE = 0.2, SHARPENING = 0.2;
    // Samplers are quickest with one bias for all four pixels of a quad, so it goes in small steps.
    const float STEPS_PER_MIP = 6.0, STEPS_PER_HALVING = 4.2;
    float cosine = max(abs(dot(normal, unit(position))), LEAST_COSINE);
    return dithered_mip_bias() - SHARPENING + round(STEPS_PER_HALVING * safe_log2(cosine)) / STEPS_PER_MIP;
}

// How much a pixel covers at a distance, in the same unit.
float pixel_width_at(float distance) {
    return distance * 2.0 * tan_half_fov * scene_pixel.y;
}

// The level for a tile this many of its own sides away.
float mip_at(float sides) {
    float sides_per_pixel = pixel_width_at(sides);
    return safe_log2(sides_per_pixel * float(textureSize(tile_map, 0).x));
}

// The level that texture() would choose. It is found before a branch, since derivatives are undefined inside
// one.
float tile_mip(vec2 uv, float bias) {
    return mip_of(uv * float(textureSize(tile_map, 0).x)) + bias;
}

// These two are for inside a branch. The first leaves the slope level.
Tile read_tile_mip(vec2 uv, float layer, float mip) {
    return unpack_tile(textureLod(tile_map, vec3(uv, layer), mip));
}
vec2 tile_slope(vec2 uv, float layer, float mip) {
    return textureLod(tile_normal_map, vec3(uv, layer), mip).xy * 2.0 - 1.0;
}

// Fetches the slope only where it can be seen. `span` is the half height of the frame at the surface, and
// mips have levelled the slopes before that reaches `metres`.
Tile read_fine_tile(vec2 uv, float layer, float bias, float span, float metres) {
    Tile tile = read_flat_tile(uv, layer, bias);
    float mip = tile_mip(uv, bias);
    if (span < metres) tile.slope = tile_slope(uv, layer, mip) * ramp(0.9 * metres, 0.6 * metres, span);
    return tile;
}

// Four fields, 0 to 1, that repeat only after `metres`.
vec4 blotches(vec3 world, float metres) {
    return textureLod(noise_map, world / metres, 0.0);
}

// Tiles of bark and rock hold a pattern around this grey, which a material's own colour multiplies.
const float PATTERN_GREY = 0.25;
