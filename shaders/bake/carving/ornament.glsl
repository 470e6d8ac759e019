// Carved plants, which fill the ground between mouldings and people.
#include "bake/carving/people.glsl"

// Small curls that fill whatever ground is left, this many across the tile.
float foliage(vec2 tile, float count) {
    Cell curl = cell_at(tile, vec2(count), 3);
    float rings = 0.72 + 0.28 * cos(15.0 * curl.to_centre);
    return dome(4.0 * curl.to_edge - 0.25) * rings;
}

// A stem that winds in to a flower, with leaves curling off it all the way. It fills the unit circle.
// `cell` tells it from its neighbours, so that no two are alike.
float volute(vec2 p, vec2 cell, bool may_hold_sage) {
    vec3 random = hash3(ivec3(cell + 64.0, 5));
    float coil_count = mix(0.9, 1.6, random.x);
    float petal_count = 4.0 + 2.0 * floor(3.0 * random.y);
    float leaves_a_turn = floor(7.0 + 7.0 * random.z);
    bool holds_sage = may_hold_sage && random.x > 0.67; // one in three does, in place of the flower

    float radius = length(p);
    float turn = safe_atan(p.y, p.x) / TAU;
    float across_coil = fract(coil_count * radius - turn + random.y); // from one pass of the stem to the next
    float across_leaf = within(leaves_a_turn * turn + 2.2 * across_coil * across_coil);
    float midrib_groove = 0.7 + 0.3 * ramp(0.0, 0.14, abs(across_leaf));
    float leaves = bead(vec2(across_leaf, across_coil - 0.56), vec2(0.5, 0.38)) * midrib_groove;
    float stem = roll(across_coil, 0.11, 0.11);
    float coils = max(stem, 0.88 * leaves) * ramp(0.26, 0.32, radius) * ramp(1.04, 0.96, radius);

    if (holds_sage && radius < 0.62) return max(sage(p / 1.1 + vec2(0, 0.48)), roll(radius, 0.58, 0.05));
    return max(rosette(p / 0.3, petal_count), coils);
}
