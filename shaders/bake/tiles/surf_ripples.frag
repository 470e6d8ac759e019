// Patterns for water, in place of an albedo: red is the lace of a river's foam, green the net of caustics,
// and blue the lace of the surf.
// The height is that of small waves.
#include "bake/tiles/surf.glsl"

// High along the strands between holes and bubbles, where foam lasts longest.
float lace(vec2 p, vec2 warped) {
    Cell hole = cell_at(warped, vec2(9), 3);
    Cell bubble = cell_at(warped, vec2(31), 4);
    float patches = fbm(p, vec2(7), 6, 0.75, 6);
    return saturate(0.12 + 0.45 * hole.to_centre + 0.3 * bubble.to_centre + 0.6 * patches);
}

// The same for the sea, whose holes are of every size, and grow until only threads are left between them.
float surf_lace(vec2 p, vec2 warped) {
    vec2 frayed = warped + 0.012 * fbm_warp(p, vec2(23), 3, 0.6, 11);
    float sum = 0.14 + 0.42 * fbm(p, vec2(5), 7, 0.78, 12), cells = 6.0, weight = 0.42;
    for (int i = ROLLED; i < 4; i++) {
        Cell hole = cell_at(frayed, vec2(cells), 13 + i);
        sum += weight * mix(exp(-(3.0 + 6.0 * hole.size) * hole.to_edge), 1.25 * hole.to_centre, 0.4);
        cells = floor(2.45 * cells);
        weight *= 0.62;
    }
    return saturate(0.85 * sum);
}

vec4 surf(vec2 p) {
    vec2 warped = p + 0.04 * fbm_warp(p, vec2(6), 3, 0.5, 1);
    vec2 half_warped = warped * 0.5 + p * 0.5;
    float caustics = exp(-7.0 * cell_at(warped, vec2(7), 5).to_edge);
    float height = 0.5 + 0.6 * fbm(half_warped, vec2(6), 3, 0.42, 7);
    return vec4(lace(p, warped), caustics, surf_lace(p, warped), height);
}
