// The form of one kind of leaf: its outline, veins and relief. A point `p` is a place in the leaf's texture:
// x runs across it with the midrib at 0.5, and y from the base at 0 to the tip at 1.
#include "bake/patterns.glsl"

// The fields of leaf_desc_t. Lengths are shares of the leaf's length.
uniform float leaf_outline[LEAF_OUTLINE_POINTS]; // from the midrib to the margin in x, from base to tip
uniform float leaf_width;
uniform float leaf_sinus;    // the depth of the notch at the base
uniform float vein_count;    // of side veins in each half
uniform float vein_slant;    // how far they run forward for each unit outward
uniform float vein_quilting; // how much the blade puffs up between them
// From 0 to 1 each.
uniform float leaf_teeth, leaf_lobes, leaf_slits, leaf_tears;
uniform float leaf_seed; // a whole number

const float PARALLEL_SLANT = 20.0; // above which veins run from base to tip, as in a grass
const float SPARSE_VEINS = 14.0;   // up to this many are unevenly spaced, and have a net between them
const float TEETH_A_SIDE = 26.0;

int seed(int stream) {
    return int(leaf_seed) + stream;
}
bool has_parallel_veins() {
    return vein_slant > PARALLEL_SLANT;
}
bool has_notch() {
    return leaf_sinus > 0.0;
}

float outline(float y) {
    float at = saturate(y) * float(LEAF_OUTLINE_POINTS - 1);
    int i = min(int(at), LEAF_OUTLINE_POINTS - 2);
    return mix(leaf_outline[i], leaf_outline[i + 1], at - float(i));
}

// In lengths of the leaf.
float from_midrib(vec2 p) {
    return abs(p.x - 0.5) * leaf_width;
}
// 0 on the midrib, and 1 at the margin.
float toward_margin(vec2 p) {
    return abs(p.x - 0.5) / max(outline(p.y), 0.02);
}

// Counts side veins: it is whole on each, and grows by one from each to the next.
float vein_phase(vec2 p) {
    float outward = toward_margin(p);
    if (has_parallel_veins()) return vein_count * outward;

    // Follow the vein through this point back to its root on the midrib. It curves forward near the margin.
    float across = from_midrib(p);
    float along = p.y - leaf_sinus;
    float curve = 0.65 + 0.5 * outward * outward;
    float clear_of_notch = has_notch() ? ramp(-0.25, 0.3, along) : 1.0;
    float root = along - vein_slant * across * curve * clear_of_notch;
    if (has_notch()) {
        // Round a notch, veins fan out backward from the stalk.
        float angle_back = min(safe_atan(along, across + 0.01), 0.0);
        root += 0.1 * angle_back * ramp(0.1, -0.05, along);
    }
    float unevenness = 0.012 * sin(31.0 * root) * step(vein_count, SPARSE_VEINS);
    float stagger = p.x > 0.5 ? 0.4 : 0.0; // the veins of the two halves alternate
    return vein_count * (root + unevenness) + stagger;
}

// 1 on the midrib, which starts at the notch and tapers to the tip.
float midrib(vec2 p) {
    float half_width = (0.002 + 0.011 * (1.0 - p.y)) * min(leaf_width * 3.5, 1.0);
    return ramp(1.5 * half_width, 0.4 * half_width, from_midrib(p)) * step(leaf_sinus - 0.01, p.y);
}

// From one side vein to the next, square to them, in lengths of the leaf.
float vein_spacing() {
    if (has_parallel_veins()) return 0.5 * leaf_width / vein_count;
    return 1.0 / (vein_count * safe_sqrt(1.0 + vein_slant * vein_slant));
}

// In lengths of the leaf. The blade puffs up between the veins, and dips to the midrib.
float relief(vec2 p) {
    float across = from_midrib(p);
    float between_veins = abs(sin(PI * vein_phase(p)));
    float pillow = safe_pow(between_veins + 0.004, 0.45);
    float puff = vein_quilting * 0.085 * vein_spacing() * pillow * ramp(0.0, 0.03 * leaf_width, across);
    float out_of_crease = 0.06 * leaf_width * (1.0 - exp(-across / (0.09 * leaf_width)));
    float warp = 0.012 * leaf_width * perlin(p, vec2(3, 7), seed(0));
    float wrinkles = 0.003 * leaf_width * vein_quilting * perlin(p, vec2(20, 44), seed(0));
    return puff + out_of_crease + warp + wrinkles;
}

// The outline, less teeth and lobes. `near_vein` is 1 on a side vein, and 0 midway between two.
float margin(vec2 p, float phase, float near_vein) {
    float tooth = 0.05 * leaf_teeth * fract(p.y * TEETH_A_SIDE);
    float waver = 0.035 * (1.0 + perlin(p, vec2(2, 11), seed(1)));
    float between_lobes = leaf_lobes * (1.0 - safe_sqrt(saturate(1.25 * near_vein - 0.2))) * 0.98;
    float torn_off_lobe = leaf_lobes * leaf_tears * hash3(ivec3(round(phase), p.x > 0.5, seed(0))).x;
    return outline(p.y) * (1.0 - tooth - waver) * (1.0 - between_lobes) * (1.0 - torn_off_lobe);
}

// Negative in the notch at the base.
float outside_notch(vec2 p) {
    float half_width = 0.2 * safe_pow(saturate(1.0 - p.y / leaf_sinus), 1.4);
    return max(abs(p.x - 0.5) - half_width, p.y - leaf_sinus);
}

// The share of a strip between two veins that is open: a slit from the margin, and in some a hole further in.
float slit_width(float outward, vec3 random) {
    float slit = ramp(0.25 + 0.25 * random.x, 0.6 + 0.2 * random.x, outward) * 0.34;
    float hole = 0.3 * ramp(0.08, 0.0, abs(outward - 0.2)) * step(0.4, random.y);
    return slit + hole;
}

// How far inside the blade a point is, in widths of the leaf; negative outside. `phase` is its vein_phase().
float inside_blade(vec2 p, float phase) {
    float across = abs(p.x - 0.5);
    float outward = across / max(outline(p.y), 0.001);
    float near_vein = abs(fract(phase) - 0.5) * 2.0;
    vec3 random = hash3(ivec3(floor(phase), p.x > 0.5, seed(0))); // for this strip between two veins

    float depth = margin(p, phase, near_vein) - across;
    if (has_notch()) depth = min(depth, outside_notch(p));
    // Parallel veins have their teeth across the tip.
    if (has_parallel_veins()) depth = min(depth, 1.0 - p.y - 0.045 * leaf_teeth * near_vein);

    float slit = slit_width(outward, random);
    if (leaf_slits > 0.0 && slit > 0.0 && p.y < 0.88) depth = min(depth, 0.1 * (near_vein - slit));

    // Wind tears some strips, and a tear gapes wider toward the margin.
    float torn_from = 0.08 + 0.7 * random.y * random.y;
    bool torn = leaf_lobes == 0.0 && random.z < 0.3 * leaf_tears && outward > torn_from;
    if (torn) depth = min(depth, 0.03 * (near_vein - 0.1 - 0.8 * random.x * (outward - torn_from)));
    return depth;
}
