// The needles of a conifer's shoot, which is painted in place of a leaf and has that leaf's outline.
#include "bake/leaf_shape.glsl"

uniform float needle_count; // 0 for a blade
uniform float needle_width; // in lengths of the shoot

const float FIRST_END = 0.1, LAST_END = 0.985; // where along the shoot its needles end

// The uppermost needle at a point.
struct Needle {
    highp float coverage; // by any needle
    highp float along;    // 0 at its base, and 1 at its end
    highp float random;
    highp vec2 tilt; // of its normal
};

// Needles stand all round the twig, so some are seen at their full spread and some lie along it.
Needle needle_at(vec2 p, float texel) {
    Needle found = Needle(0.0, 0.5, 0.5, vec2(0));
    vec2 at = vec2((p.x - 0.5) * leaf_width, p.y);
    float depth = -1.0;
    // Only those that end ahead of the point, and within their longest run of it, can cross it.
    float longest_run = leaf_width * (0.65 * vein_slant + 0.2);
    vec2 span = (p.y + vec2(-needle_width, longest_run + needle_width) - FIRST_END) / (LAST_END - FIRST_END);
    for (int i = int(saturate(span.x) * needle_count); float(i) < saturate(span.y) * needle_count; i++) {
        vec3 random = hash3(ivec3(i, 0, seed(0)));
        float end_y = mix(FIRST_END, LAST_END, (float(i) + random.z) / needle_count);
        float spread = (1.0 - 0.9 * random.x * random.x) * (i % 2 == 0 ? 1.0 : -1.0);
        vec2 end = vec2(0.94 * spread * outline(end_y) * leaf_width, end_y);
        float run =
            0.5 * leaf_width * vein_slant * (0.7 + 0.6 * random.y) + 0.4 * (0.5 * leaf_width - abs(end.x));
        vec2 base = vec2(0, max(end_y - run, 0.08 * random.y));
        vec2 needle = end - base;
        float along = saturate(dot(at - base, needle) / dot(needle, needle));
        vec2 off = (at - base - along * needle) / (0.5 * needle_width * mix(1.0, 0.5, ramp(0.8, 1.0, along)));
        float coverage = saturate(0.5 + (1.0 - length(off)) * 0.5 * needle_width / texel);
        found.coverage = max(found.coverage, coverage);
        if (coverage < 0.3 || random.x < depth) continue;
        depth = random.x;
        found = Needle(found.coverage, along, random.y, 0.3 * off + 0.5 * (random.yz - 0.5));
    }
    return found;
}
