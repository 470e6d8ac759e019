// One kind of leaf: outline, veins, relief, thickness, and the order in which its spots wear away.
#include "lib/noise.glsl"

uniform vec4 table[4 + LEAF_OUTLINE_POINTS];
in vec2 uv;
layout(location = 0) out vec4 colour_out;
layout(location = 1) out vec4 detail_out;

// The fields of leaf_desc_t.
#define COLOUR table[0].rgb
#define WIDTH table[0].w
#define VEINS table[1].x
#define SLANT table[1].y
#define PALENESS table[1].z
#define QUILTING table[1].w
#define TEETH table[2].x
#define LOBES table[2].y
#define SLITS table[2].z
#define TEARS table[2].w
#define STRIPES table[3].x
#define SINUS table[3].y
#define SEED int(table[3].z)

float outline(float v) {
    float at = saturate(v) * float(LEAF_OUTLINE_POINTS - 1);
    int i = min(int(at), LEAF_OUTLINE_POINTS - 2);
    return mix(table[4 + i].x, table[5 + i].x, at - float(i));
}

// Counts side veins: it is whole on each, and grows by one from each to the next.
float vein_count(vec2 p) {
    float outward = abs(p.x - 0.5) / max(outline(p.y), 0.02), across = abs(p.x - 0.5) * WIDTH;
    if (SLANT > 20.0) return VEINS * outward;
    float along = p.y - SINUS;
    // Veins curve forward near the margin; round a notch they fan out from the stalk.
    float count = along - SLANT * across * (0.65 + 0.5 * outward * outward) * (SINUS > 0.0 ? ramp(-0.25, 0.3, along) : 1.0);
    if (SINUS > 0.0) count += 0.1 * min(safe_atan(along, across + 0.01), 0.0) * ramp(0.1, -0.05, along);
    return VEINS * (count + 0.012 * sin(31.0 * count) * step(VEINS, 14.0)) + (p.x > 0.5 ? 0.4 : 0.0);
}

float midrib(vec2 p) {
    float half_width = (0.002 + 0.011 * (1.0 - p.y)) * min(WIDTH * 3.5, 1.0);
    return ramp(1.5 * half_width, 0.4 * half_width, abs(p.x - 0.5) * WIDTH) * step(SINUS - 0.01, p.y);
}

// In lengths of the leaf. The blade puffs up between the veins, and dips to the midrib.
float relief(vec2 p) {
    float across = abs(p.x - 0.5) * WIDTH, between = abs(sin(PI * vein_count(p)));
    float spacing = SLANT > 20.0 ? 0.5 * WIDTH / VEINS : 1.0 / (VEINS * safe_sqrt(1.0 + SLANT * SLANT));
    float puff = QUILTING * 0.085 * spacing * safe_pow(between + 0.004, 0.45) * ramp(0.0, 0.03 * WIDTH, across);
    return puff + 0.06 * WIDTH * (1.0 - exp(-across / (0.09 * WIDTH))) + 0.012 * WIDTH * perlin(p, vec2(3, 7), SEED) + 0.003 * WIDTH * QUILTING * perlin(p, vec2(20, 44), SEED);
}

// How far inside the blade a point is, in widths; negative outside.
float inside(vec2 p, float count) {
    float across = abs(p.x - 0.5), edge = outline(p.y), outward = across / max(edge, 0.001);
    float gap = abs(fract(count) - 0.5) * 2.0; // 0 midway between two veins, 1 on one
    vec3 lot = hash3(ivec3(floor(count), p.x > 0.5, SEED)), lobe_lot = hash3(ivec3(round(count), p.x > 0.5, SEED));
    edge *= 1.0 - 0.05 * TEETH * fract(p.y * 26.0) - 0.035 * (1.0 + perlin(p, vec2(2, 11), SEED + 1));
    edge *= 1.0 - LOBES * (1.0 - safe_sqrt(saturate(1.25 * gap - 0.2))) * 0.98;
    edge *= 1.0 - LOBES * TEARS * lobe_lot.x;
    float depth = edge - across;
    if (SINUS > 0.0) depth = min(depth, max(across - 0.2 * safe_pow(saturate(1.0 - p.y / SINUS), 1.4), p.y - SINUS));
    if (SLANT > 20.0) depth = min(depth, 1.0 - p.y - 0.045 * TEETH * gap);
    float slit = ramp(0.25 + 0.25 * lot.x, 0.6 + 0.2 * lot.x, outward) * 0.34 + 0.3 * ramp(0.08, 0.0, abs(outward - 0.2)) * step(0.4, lot.y);
    if (SLITS > 0.0 && slit > 0.0 && p.y < 0.88) depth = min(depth, 0.1 * (gap - slit));
    float torn_from = 0.08 + 0.7 * lot.y * lot.y;
    if (LOBES == 0.0 && lot.z < 0.3 * TEARS && outward > torn_from) depth = min(depth, 0.03 * (gap - 0.1 - 0.8 * lot.x * (outward - torn_from)));
    return depth;
}

void main() {
    vec2 texel = vec2(dFdx(uv.x), dFdy(uv.y)), cells = vec2(max(floor(WIDTH * 10.0), 1.0), 10);
    float count = vein_count(uv), depth = inside(uv, count), rib = midrib(uv);
    float coverage = max(saturate(0.5 + depth / texel.x), rib * step(uv.y, 0.9));
    float outward = abs(uv.x - 0.5) / max(outline(uv.y), 0.02), from_vein = abs(fract(count + 0.5) - 0.5);
    float vein = ramp(1.3 * fwidth(count) + 0.018 * (1.1 - outward), 0.0, from_vein) * (1.0 - 0.5 * outward);
    vec4 net = worley(uv, cells * 5.0, SEED);
    float veinlet = ramp(0.12, 0.0, net.y - net.x) * step(VEINS, 14.0) * step(SLANT, 20.0);
    float mottle = fbm(uv, cells, 4, 0.6, SEED + 2);

    vec3 colour = COLOUR * (1.0 + mottle * vec3(0.6, 0.42, 0.3) + 0.1 * veinlet);
    float stripe = STRIPES * ramp(0.3, 0.2, from_vein) * ramp(0.85, 0.6, outward);
    colour = mix(colour, vec3(0.13, 0.22, 0.09), 0.7 * stripe);
    vec3 vein_colour = PALENESS < 0.0 ? vec3(0.02, 0.018, 0.008) : mix(COLOUR, vec3(0.22, 0.3, 0.08), 0.7);
    colour = mix(colour, vein_colour, max(0.7 * rib, 0.6 * max(PALENESS, 0.0) * vein));
    colour *= 0.86 + 0.22 * safe_sqrt(2.0 * from_vein);
    if (COLOUR.r > 0.3) colour = mix(colour, vec3(0.4, 0.2, 0.02), 0.7 * ramp(0.45, 0.0, uv.y) + 0.3 * outward) * (1.0 - 0.5 * uv.y);
    // A bract has a yellow-green keel, and a leaf a slightly paler rim.
    colour = mix(colour, vec3(0.3, 0.34, 0.04), (COLOUR.r > 0.3 ? 0.8 : 0.12) * ramp(0.05, 0.01, depth));

    float here = relief(uv);
    vec2 slope = vec2(relief(uv + vec2(texel.x, 0)) - here, relief(uv + vec2(0, texel.y)) - here) / (texel * vec2(WIDTH, 1));
    vec2 tilt = unit(vec3(-clamp(slope, -1.0, 1.0), 1)).xy;
    // Insects eat holes and margins, and tips die back.
    float bites = fbm(uv, max(floor(cells * 0.8), 1.0), 4, 0.7, SEED + 3);
    float lasts = 0.66 + 1.1 * bites - 0.2 * ramp(0.07, 0.0, depth) * (1.0 - LOBES) - 0.2 * ramp(0.85, 1.0, uv.y) + 0.4 * rib;
    colour_out = vec4(safe_sqrt(colour), 1) * coverage;
    detail_out = vec4(0.5 + 0.5 * tilt, (1.0 - 0.7 * rib) * (1.0 - 0.35 * vein - 0.12 * veinlet), max(lasts, 0.03));
}
