// The net of sunlight that waves focus under them. The shader that includes it declares noise_map.
#include "shore.h"
#include "water/optics.glsl"

uniform sampler2DArray tile_map;

// Where the sun's light comes in through the surface, for a relative place so far under it.
vec2 sun_entry(vec3 position, float depth) {
    vec3 up = sunken_sun();
    return coast_place + position.xz + up.xz * (depth / up.y);
}

// A factor about 1. Two nets slide through each other, and the deeper they are, the wider and the softer.
float caustics_at(vec2 entry, float depth, float footprint) {
    const float METRES = COAST_PERIOD / 1100.0, MEAN_NET = 0.23;
    vec4 sway = textureLod(noise_map, vec3(entry / 4.0, water_seconds / 8.0), 0.0) - 0.5;
    float mip = round(safe_log2((footprint + 0.002 * depth) / METRES * float(textureSize(tile_map, 0).x)) +
                      dither(gl_FragCoord.xy) - 0.5);
    vec2 slide = vec2(3, -2) * (water_seconds / WATER_PERIOD);
    float first =
        square(textureLod(tile_map, vec3(entry / METRES + 0.16 * sway.xy - slide, TILE_RIPPLES), mip).y);
    float second = square(
        textureLod(tile_map, vec3(entry.yx * (0.7 / METRES) + 0.13 * sway.zw - slide.yx, TILE_RIPPLES), mip)
            .y);
    float net = 0.3 * (first + second) / MEAN_NET + 0.4 * first * second / square(MEAN_NET);
    return mix(1.0, net * (1.0 + 1.5 * sway.x),
               0.58 * ramp(0.03, 1.6, depth) * ramp(22.0, 3.0, depth) * ramp(0.12, 0.02, footprint));
}
