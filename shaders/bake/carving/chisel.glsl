// The plain forms that carvings are made of, and their weathering. Each form is a height from 0, the ground
// that has been cut back, to 1, the block's own face. Where forms overlap, the highest shows.
#include "bake/tiles/surf.glsl"

float highest(float a, float b, float c) {
    return max(max(a, b), c);
}
float highest(float a, float b, float c, float d) {
    return max(max(a, b), max(c, d));
}

// A rounded rise, where `inside` is the distance in from an outline as a share of the rise's half-width.
float dome(float inside) {
    return safe_sqrt(1.0 - square(1.0 - saturate(inside)));
}
// An oval boss round the origin.
float bead(vec2 p, vec2 radii) {
    return dome(1.0 - length(p / radii));
}
// A half-round moulding along the line where `at` equals `centre`.
float roll(float at, float centre, float radius) {
    return dome(1.0 - abs(at - centre) / radius);
}

// A tapering rod with round ends.
float limb(vec2 p, vec2 from, vec2 to, float from_radius, float to_radius) {
    float along = saturate(dot(p - from, to - from) / dot(to - from, to - from));
    return dome(1.0 - distance(p, mix(from, to, along)) / mix(from_radius, to_radius, along));
}

// Not a height: it is negative inside a pointed arch that is 1 high, and whose head is cusped.
float arch(vec2 p, float half_width) {
    float up_head = saturate((p.y - 0.55) / 0.45);
    float cusps = 1.0 + 0.1 * sin(14.0 * up_head);
    return max(abs(p.x) - half_width * (1.0 - up_head * up_head) * cusps, p.y - 1.0);
}

// The place within one of a row of unit cells, from -0.5 to 0.5.
float within(float at) {
    return fract(at) - 0.5;
}
// The offset from the nearest copy, in a row that has `count` copies in a unit.
float repeated(float at, float count) {
    return within(count * at) / count;
}
// -1 and 1 by turns, for whole numbers.
float alternate(float index) {
    return mod(index, 2.0) * 2.0 - 1.0;
}
// Folds the left half onto the right, so that a form drawn once appears on both sides.
vec2 mirrored(vec2 p) {
    return vec2(abs(p.x), p.y);
}

// A petalled flower that fills the unit circle.
float rosette(vec2 p, float petal_count) {
    float radius = length(p);
    float on_petal = abs(cos(0.5 * petal_count * safe_atan(p.y, p.x))); // 0 between two
    float inside = 0.6 + 0.4 * on_petal - radius;
    float petals = 0.85 * dome(3.0 * inside) * ramp(0.2, 0.32, radius) * (0.45 + 0.55 * safe_sqrt(on_petal));
    return max(bead(p, vec2(0.22)), petals);
}

// What surf() gives for a carving of this height, after centuries of rain. Its colour only darkens the stone.
vec4 weathered(vec2 tile, float height) {
    height *= 0.95 + 0.22 * fbm(tile, vec2(24), 5, 0.7, 9);
    float knocked_off = ramp(0.2, 0.26, fbm(tile, vec2(19), 3, 0.5, 10)); // here and there, a bead or a petal
    height = min(height, 1.6 - 1.3 * knocked_off);
    float cleanness = mix(0.36, 1.0, ramp(0.0, 0.6, height)); // deep cuts hold dirt
    return vec4(vec3(cleanness), min(height, 1.0));
}
