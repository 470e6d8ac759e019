// The gullies that are too narrow for a level of relief, and wide enough for a pixel.
#include "erosion.h"
#include "lib/common.glsl"

// As stripe_at() in gullies.c: a height and a slope, each from -1 to 1.
vec2 stripe_at(uint seed, vec2 cells, vec2 across) {
    uvec2 cell = uvec2(ivec2(floor(cells)));
    uvec4 bits =
        (cell.x + uvec4(0, 1, 0, 1)) * 0x9e3779b1u + (cell.y + uvec4(0, 0, 1, 1)) * 0x85ebca77u + seed;
    bits = (bits ^ (bits >> 16)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
    bits ^= bits >> 16;
    vec4 x = fract(cells.x) - vec4(0, 1, 0, 1), z = fract(cells.y) - vec4(0, 0, 1, 1);
    vec4 angles = TAU * ((x * across.x + z * across.y) * STRIPES_PER_CELL + vec4(bits >> 8) / 16777216.0);
    vec4 near_x = 1.0 - abs(x), near_z = 1.0 - abs(z);
    vec4 weights = near_x * near_x * (3.0 - 2.0 * near_x) * near_z * near_z * (3.0 - 2.0 * near_z);
    float c = dot(weights, cos(angles)), s = dot(weights, sin(angles));
    float size = max(abs(c) + abs(s), 0.55);
    return vec2(c / size, -s / (abs(s) + 0.12 * size));
}

// Cuts them into a normal, and into the `hollow` of a Cover. `cell` is the metres between the samples that
// those came from, and `footprint` the metres that a pixel covers.
void cut_gullies(inout vec3 normal, inout float hollow, vec2 world, float cell, float footprint) {
    const int MOST_OCTAVES = 4;
    vec2 slope = -normal.xz / max(normal.y, 0.2);
    float depth = 0.55 * ramp(0.03, 0.6, length(slope));
    float first = max(ceil(safe_log2(GULLY_KEPT * cell / WIDEST_GULLY) / log2(GULLY_NARROWING)), 0.0);
    float spacing = WIDEST_GULLY * safe_pow(GULLY_NARROWING, first);
    depth *= safe_pow(GULLY_FADING, first);
    for (int i = int(first); i < min(int(first) + MOST_OCTAVES, GULLY_OCTAVES); i++) {
        float shown = ramp(GULLY_KEPT * cell, GULLY_LOST * cell, spacing) *
                      ramp(0.2 * cell, 0.4 * cell, spacing) * ramp(2.0, 5.0, spacing / footprint);
        vec2 across = vec2(-slope.y, slope.x) / (length(slope) + 0.1);
        vec2 cells = (world + world_origin) / spacing + GULLY_SHIFT * float(i);
        vec2 stripe = stripe_at(uint(gully_seed + i) * 0x68e31da5u, cells, across);
        slope += across * (stripe.y * depth * shown);
        hollow -= stripe.x * depth * shown * 0.5;
        spacing *= GULLY_NARROWING;
        depth *= GULLY_FADING;
    }
    normal = unit(vec3(-slope.x, 1, -slope.y));
    hollow = saturate(hollow);
}
