// The carver's repertoire. Each motif is a height from 0, the ground, to 1, the block's own face.
#include "bake/tiles/surf.glsl"

// A rounded rise, where `inside` is the distance in from an outline as a share of the rise's half-width.
float dome(float inside) {
    return safe_sqrt(1.0 - square(1.0 - saturate(inside)));
}
float bead(vec2 p, vec2 radii) {
    return dome(1.0 - length(p / radii));
}
float roll(float at, float centre, float radius) {
    return dome(1.0 - abs(at - centre) / radius);
}

float limb(vec2 p, vec2 from, vec2 to, float thick, float thin) {
    float t = saturate(dot(p - from, to - from) / dot(to - from, to - from));
    return dome(1.0 - distance(p, mix(from, to, t)) / mix(thick, thin, t));
}

// The place within one of a row of cells, from -0.5 to 0.5.
float within(float at) {
    return fract(at) - 0.5;
}

float rosette(vec2 p, float petals) {
    float r = length(p), petal = abs(cos(0.5 * petals * safe_atan(p.y, p.x)));
    return max(bead(p, vec2(0.22)), 0.85 * dome(3.0 * (0.6 + 0.4 * petal - r)) * ramp(0.2, 0.32, r) *
                                        (0.45 + 0.55 * safe_sqrt(petal)));
}

// Small curls that fill whatever ground is left.
float foliage(vec2 p, vec2 cells) {
    vec4 cell = worley(p, cells, 3);
    return dome(4.0 * (cell.y - cell.x) - 0.25) * (0.72 + 0.28 * cos(15.0 * cell.x));
}

// Negative inside a pointed arch that is 1 high and has this half-width.
float arch(vec2 p, float half_width) {
    float up = saturate((p.y - 0.55) / 0.45);
    return max(abs(p.x) - half_width * (1.0 - up * up) * (1.0 + 0.1 * sin(14.0 * up)), p.y - 1.0);
}

float head(vec2 p) {
    float face = bead(p, vec2(0.85, 1.05));
    face *= 1.0 - 0.3 * bead(vec2(abs(p.x) - 0.36, p.y - 0.15), vec2(0.26, 0.1)) -
            0.25 * bead(p + vec2(0, 0.5), vec2(0.36, 0.07));
    face += 0.16 * limb(p, vec2(0, 0.3), vec2(0, -0.2), 0.08, 0.17);
    float crown = max(limb(p, vec2(0, 1.0), vec2(0, 2.7), 0.62, 0.08),
                      0.8 * limb(vec2(abs(p.x), p.y), vec2(0.7, 0.9), vec2(1.1, 2.0), 0.36, 0.06));
    float ears = 0.7 * limb(vec2(abs(p.x), p.y), vec2(0.92, 0.2), vec2(1.0, -1.2), 0.15, 0.22);
    return max(max(0.88 * face, crown * (0.8 + 0.14 * sin(17.0 * p.y))), ears);
}

// Cross-legged with joined hands, 1 high.
float sage(vec2 p) {
    vec2 q = vec2(abs(p.x), p.y);
    float body = max(0.85 * limb(q, vec2(0, 0.16), vec2(0, 0.46), 0.11, 0.14),
                     limb(q, vec2(0, 0.07), vec2(0.29, 0.11), 0.075, 0.085));
    float arms = max(0.8 * limb(q, vec2(0.15, 0.52), vec2(0.23, 0.3), 0.055, 0.045),
                     limb(q, vec2(0.23, 0.3), vec2(0.01, 0.41), 0.045, 0.035));
    return max(max(body, arms), head((p - vec2(0, 0.69)) / 0.1));
}

// A stem that winds in to a flower, with a leaf curling off it at every turn. It fills the unit circle.
// `cell` tells it from its neighbours.
float volute(vec2 p, vec2 cell) {
    vec3 lot = hash3(ivec3(cell + 64.0, 5));
    float r = length(p), turn = safe_atan(p.y, p.x) / TAU,
          coil = fract(mix(0.9, 1.6, lot.x) * r - turn + lot.y);
    float leaf = within(floor(7.0 + 7.0 * lot.z) * turn + 2.2 * coil * coil);
    float leaves = bead(vec2(leaf, coil - 0.56), vec2(0.5, 0.38)) * (0.7 + 0.3 * ramp(0.0, 0.14, abs(leaf)));
    float heart = rosette(p / 0.3, 4.0 + 2.0 * floor(3.0 * lot.y));
    // Every third holds a small figure instead of a flower.
    if (lot.x > 0.67 && r < 0.62) return max(sage(p / 1.1 + vec2(0, 0.48)), roll(r, 0.58, 0.05));
    return max(heart, max(roll(coil, 0.11, 0.11), 0.88 * leaves) * ramp(0.26, 0.32, r) * ramp(1.04, 0.96, r));
}

// Standing, with a flower held up in one hand, 1 high.
float devata(vec2 p) {
    p.x += 0.016 * sin(7.0 * p.y); // she stands with her weight on one hip
    vec2 q = vec2(abs(p.x), p.y);
    float skirt = limb(p, vec2(0, 0.44), vec2(0, 0.12), 0.092, 0.066) *
                  (0.8 + 0.05 * sin(210.0 * p.x + 40.0 * p.y) - 0.15 * ramp(0.012, 0.0, q.x));
    float belt = roll(p.y + 2.0 * p.x * p.x, 0.47, 0.02) * step(q.x, 0.088) * (0.88 + 0.1 * sin(260.0 * p.x));
    float torso = 0.8 * max(limb(p, vec2(0, 0.5), vec2(0, 0.64), 0.05, 0.072),
                            limb(q, vec2(0, 0.695), vec2(0.085, 0.68), 0.034, 0.03));
    torso = max(torso, 0.62 * step(0.01, bead(q - vec2(0.035, 0.635), vec2(0.033))) +
                           0.38 * bead(q - vec2(0.035, 0.635), vec2(0.033)));
    float lowered = max(limb(p, vec2(-0.095, 0.675), vec2(-0.125, 0.55), 0.025, 0.02),
                        limb(p, vec2(-0.125, 0.55), vec2(-0.13, 0.4), 0.02, 0.015));
    float raised = max(limb(p, vec2(0.095, 0.675), vec2(0.14, 0.57), 0.025, 0.02),
                       limb(p, vec2(0.14, 0.57), vec2(0.15, 0.72), 0.02, 0.014));
    float feet = max(limb(q, vec2(0.035, 0.1), vec2(0.035, 0.03), 0.024, 0.02),
                     limb(q, vec2(0.035, 0.018), vec2(0.1, 0.014), 0.02, 0.012));
    float sash = limb(p, vec2(-0.08, 0.44), vec2(-0.15, 0.14), 0.012, 0.028),
          flower = rosette((p - vec2(0.155, 0.775)) / 0.04, 6.0);
    float limbs = max(max(lowered, raised), max(feet, max(0.7 * sash, flower)));
    return max(max(max(skirt, belt), max(torso, 0.72 * limbs)), head((p - vec2(0, 0.785)) / 0.053));
}

// Centuries of rain have softened it. Deep cuts hold dirt.
vec4 weathered(vec2 p, float height) {
    height *= 0.95 + 0.22 * fbm(p, vec2(24), 5, 0.7, 9);
    // Here and there a bead or a petal has been knocked off.
    height = min(height, 1.6 - 1.3 * ramp(0.2, 0.26, fbm(p, vec2(19), 3, 0.5, 10)));
    return vec4(vec3(mix(0.36, 1.0, ramp(0.0, 0.6, height))), min(height, 1.0));
}
