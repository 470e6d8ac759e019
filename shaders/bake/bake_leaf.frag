// Paints one kind of leaf: its colour, normals and thickness, and the order in which its spots wear away.
#include "bake/needles.glsl"

uniform vec3 leaf_colour;    // linear albedo
uniform float leaf_stripes;  // how pale the bands along the side veins are, 0 to 1
uniform float vein_paleness; // negative for a dark midrib, and side veins that do not show

in vec2 uv;
layout(location = 0) out vec4 colour_out; // the root of the albedo times the coverage, and the coverage
layout(location = 1) out vec4 detail_out; // the normal's x and y, translucency, and durability

const vec3 STRIPE = vec3(0.13, 0.22, 0.09);
const vec3 PALE_VEIN = vec3(0.22, 0.3, 0.08);
const vec3 DARK_VEIN = vec3(0.02, 0.018, 0.008);
const vec3 PALE_RIM = vec3(0.3, 0.34, 0.04);
const vec3 BRACT_BASE = vec3(0.4, 0.2, 0.02);
const float BRACT_RED = 0.3; // a leaf with more red than this is a flower's bract

// What lies at one texel of the blade.
struct Blade {
    highp float depth;              // as from inside_blade()
    highp float outward;            // as from toward_margin()
    highp float from_vein;          // 0 on a side vein, and 0.5 midway between two
    highp float rib, vein, veinlet; // how much of the texel each covers
};

// Periods for noise whose cells are square on the leaf, although its texture is not.
vec2 square_cells() {
    return vec2(max(floor(leaf_width * 10.0), 1.0), 10);
}

Blade blade_here() {
    Blade blade;
    float phase = vein_phase(uv);
    blade.depth = inside_blade(uv, phase);
    blade.outward = toward_margin(uv);
    blade.from_vein = abs(fract(phase + 0.5) - 0.5);
    blade.rib = midrib(uv);

    // Side veins thin and fade toward the margin, but are always a texel wide.
    float half_width = 1.3 * fwidth(phase) + 0.018 * (1.1 - blade.outward);
    blade.vein = ramp(half_width, 0.0, blade.from_vein) * (1.0 - 0.5 * blade.outward);

    float netted = step(vein_count, SPARSE_VEINS) * step(vein_slant, PARALLEL_SLANT);
    blade.veinlet = ramp(0.12, 0.0, cell_at(uv, square_cells() * 5.0, seed(0)).to_edge) * netted;
    return blade;
}

vec3 albedo_of(Blade blade) {
    float mottle = fbm(uv, square_cells(), 4, 0.6, seed(2));
    vec3 colour = leaf_colour * (1.0 + mottle * vec3(0.6, 0.42, 0.3) + 0.1 * blade.veinlet);

    float stripe = leaf_stripes * ramp(0.3, 0.2, blade.from_vein) * ramp(0.85, 0.6, blade.outward);
    colour = mix(colour, STRIPE, 0.7 * stripe);

    vec3 vein_colour = vein_paleness < 0.0 ? DARK_VEIN : mix(leaf_colour, PALE_VEIN, 0.7);
    float veined = max(0.7 * blade.rib, 0.6 * max(vein_paleness, 0.0) * blade.vein);
    colour = mix(colour, vein_colour, veined);
    colour *= 0.86 + 0.22 * safe_sqrt(2.0 * blade.from_vein); // the furrows along the veins are shaded

    bool is_bract = leaf_colour.r > BRACT_RED;
    if (is_bract) {
        float yellowed = 0.7 * ramp(0.45, 0.0, uv.y) + 0.3 * blade.outward;
        colour = mix(colour, BRACT_BASE, yellowed) * (1.0 - 0.5 * uv.y);
    }
    // A bract has a yellow-green keel, and a leaf a slightly paler rim.
    float rim = ramp(0.05, 0.01, blade.depth);
    return mix(colour, PALE_RIM, (is_bract ? 0.8 : 0.12) * rim);
}

vec3 normal_here(vec2 texel) {
    vec2 rise = vec2(relief(uv + vec2(texel.x, 0)), relief(uv + vec2(0, texel.y))) - relief(uv);
    vec2 slope = rise / (texel * vec2(leaf_width, 1));
    return unit(vec3(-clamp(slope, -1.0, 1.0), 1));
}

// An ageing leaf loses first the spots where this is least: margins and tips. Where its holes lie is left to
// each leaf, and this only frays their edges.
float durability(Blade blade) {
    float fraying = fbm(uv, square_cells() * 2.0, 3, 0.7, seed(3));
    float at_margin = ramp(0.07, 0.0, blade.depth) * (1.0 - leaf_lobes);
    float at_tip = ramp(0.85, 1.0, uv.y);
    return max(0.66 + 0.4 * fraying - 0.2 * at_margin - 0.2 * at_tip + 0.4 * blade.rib, 0.03);
}

// A twig with its needles. They are paler toward their ends, and do not wear away.
void paint_shoot(vec2 texel) {
    const vec3 TWIG = vec3(0.09, 0.06, 0.028);
    const float TRANSLUCENCY = 0.32;
    Needle needle = needle_at(uv, texel.y);
    float twig = midrib(uv) * step(uv.y, 0.95 - 0.4 * leaf_width) * (1.0 - 0.7 * needle.coverage);
    vec3 colour = leaf_colour * (0.7 + 0.6 * needle.random) * mix(0.65, 1.25, needle.along);
    colour_out = vec4(safe_sqrt(mix(colour, TWIG, twig)), 1) * max(needle.coverage, twig);
    detail_out = vec4(0.5 + 0.5 * needle.tilt, TRANSLUCENCY, 1);
}

void main() {
    vec2 texel = vec2(dFdx(uv.x), dFdy(uv.y));
    Blade blade = blade_here();
    // The midrib holds together a blade that is cut right down to it.
    float coverage = max(saturate(0.5 + blade.depth / texel.x), blade.rib * step(uv.y, 0.9));
    float translucency = (1.0 - 0.7 * blade.rib) * (1.0 - 0.35 * blade.vein - 0.12 * blade.veinlet);
    colour_out = vec4(safe_sqrt(albedo_of(blade)), 1) * coverage;
    detail_out = vec4(0.5 + 0.5 * normal_here(texel).xy, translucency, durability(blade));
    // The blade takes derivatives, so it cannot be skipped.
    if (needle_count > 0.0) paint_shoot(texel);
}
