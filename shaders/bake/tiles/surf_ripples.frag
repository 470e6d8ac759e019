// Patterns for water, in place of an albedo: red is the lace of foam, and green the net of caustics.
// The height is that of small waves.
#include "bake/tiles/surf.glsl"

// High along the strands between holes and bubbles, where foam lasts longest.
float lace(vec2 p, vec2 warped) {
    Cell hole = cell_at(warped, vec2(9), 3);
    Cell bubble = cell_at(warped, vec2(31), 4);
    float patches = fbm(p, vec2(7), 6, 0.75, 6);
    return saturate(0.12 + 0.45 * hole.to_centre + 0.3 * bubble.to_centre + 0.6 * patches);
}

vec4 surf(vec2 p) {
    vec2 warped = p + 0.04 * fbm_warp(p, vec2(6), 3, 0.5, 1);
    vec2 half_warped = warped * 0.5 + p * 0.5;
    float caustics = exp(-7.0 * cell_at(warped, vec2(7), 5).to_edge);
    float height = 0.5 + 0.6 * fbm(half_warped, vec2(6), 3, 0.42, 7);
    return vec4(lace(p, warped), caustics, 0, height);
}
