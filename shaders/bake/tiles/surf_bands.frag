// Eight rows of running ornament. MOTIFS in mason.c picks them out. In each band, `p` is in heights of that
// band, from its lower left corner.
#include "bake/carving/ornament.glsl"

const float ROWS = 8.0;
// From the bottom. The scroll is two rows high.
const int ROW_LOTUS = 0, ROW_BEADS = 1, ROW_DIAMONDS = 2, ROW_REEDS = 3;
const int ROW_SCROLL = 4, ROW_RIBS = 6, ROW_SAGES = 7;

// A plain moulding along the bottom of a band, and another along its top.
float fillets(float y, float radius) {
    return max(roll(y, 0.6 * radius, radius), roll(y, 1.0 - 0.6 * radius, radius));
}

// Upright petals, each with a groove inside its rim, and a bud between each and the next.
float lotus_band(vec2 p) {
    const float PETALS = 1.5; // in a unit of x
    float inside = 0.48 * hemisphere(p.y / 0.92) - abs(within(PETALS * p.x));
    float groove = roll(inside, 0.14, 0.04);
    float swelling = dome(4.0 * inside - 0.7);
    float petal = dome(7.0 * inside) * (1.0 - 0.4 * groove) * (0.8 + 0.2 * swelling);
    float bud = 0.55 * bead(vec2(within(PETALS * p.x + 0.5), p.y - 0.5), vec2(0.3, 0.45));
    return highest(petal, bud, fillets(p.y, 0.07));
}

float bead_band(vec2 p) {
    float beads = bead(vec2(repeated(p.x, 3.0), p.y - 0.5), vec2(0.16, 0.17));
    float inner_fillets = 0.7 * fillets(2.0 * p.y - 0.5, 0.1);
    return highest(beads, inner_fillets, fillets(p.y, 0.13));
}

// A flower in each diamond, and half a flower in each gap above and below.
float diamond_band(vec2 p) {
    vec2 in_diamond = vec2(within(p.x), p.y - 0.5) * vec2(2.0, 2.5);
    vec2 in_gap = vec2(2.0 * within(p.x + 0.5), abs(in_diamond.y) - 1.0);
    float lattice = roll(abs(in_diamond.x) + abs(in_diamond.y), 1.0, 0.1);
    float flowers = 0.9 * max(rosette(in_diamond / 0.66, 4.0), rosette(in_gap / 0.55, 8.0));
    return max(max(lattice, flowers) * step(abs(in_diamond.y), 1.0), fillets(p.y, 0.08));
}

// Level mouldings that grow wider and bolder toward the top.
float reed_band(vec2 p) {
    float reed = roll(within(4.0 * safe_sqrt(p.y + 0.05)), 0.0, 0.48);
    return 0.35 + 0.65 * reed * (0.6 + 0.4 * p.y);
}

const float CURLS = 1.5; // of the scroll, in a unit of x

// Between one curl and the next is a frond, which hangs and stands by turns.
float frond(vec2 p) {
    float upright = sign(within(0.5 * CURLS * p.x + 0.25));
    vec2 q = vec2(within(CURLS * p.x + 0.5) / CURLS, (p.y - 0.5) * upright);
    float leaflets = 0.72 + 0.28 * cos(60.0 * (q.y + 1.3 * abs(q.x)));
    return limb(q, vec2(0, 0.27), vec2(0, -0.36), 0.13, 0.015) * leaflets;
}

// Curls that wind one way and the other, between beaded borders.
float scroll_band(vec2 p, vec2 tile) {
    float index = floor(CURLS * p.x);
    float flip = alternate(index);
    vec2 in_curl = vec2(repeated(p.x, CURLS), (p.y - 0.5 + 0.035 * flip) * flip) / 0.345;
    vec2 freehand = 0.08 * perlin_warp(tile, vec2(14), 1);
    float curl = volute(in_curl + freehand, vec2(index, 0), false); // it may be set on end

    float from_middle = abs(p.y - 0.5);
    float filling = 0.75 * foliage(tile, 52.0) * ramp(0.98, 1.08, length(in_curl)) * step(from_middle, 0.39);
    float beads = 0.9 * bead(vec2(repeated(p.x, 16.0), from_middle - 0.42), vec2(0.03));
    float in_front = frond(p);
    return highest(in_front > 0.0 ? in_front : max(curl, filling), beads, fillets(p.y, 0.03));
}

// The ribs of a roof, as if it were tiled.
float rib_band(vec2 p) {
    float rib = roll(within(1.75 * p.x), 0.0, 0.42);
    return 0.35 + 0.65 * rib * (1.0 - 0.2 * p.y);
}

// Sages, each under an arch.
float sage_band(vec2 p, vec2 tile) {
    vec2 from_seat = vec2(repeated(p.x, 1.25), p.y - 0.06);
    float outside_niche = arch(from_seat / 0.9, 0.37);
    float frame = roll(outside_niche, 0.035, 0.045);
    float filling = 0.8 * foliage(tile, 70.0) * step(0.07, outside_niche);
    return highest(sage(from_seat / 0.82), frame, filling, fillets(p.y, 0.05));
}

vec4 surf(vec2 tile) {
    vec2 p = vec2(ROWS * tile.x, fract(ROWS * tile.y));
    vec2 in_scroll = 0.5 * (ROWS * tile - vec2(0, ROW_SCROLL));
    int row = int(ROWS * tile.y);
    float height = 0.0;
    if (row == ROW_LOTUS) height = lotus_band(p);
    if (row == ROW_BEADS) height = bead_band(p);
    if (row == ROW_DIAMONDS) height = diamond_band(p);
    if (row == ROW_REEDS) height = reed_band(p);
    if (row == ROW_SCROLL || row == ROW_SCROLL + 1) height = scroll_band(in_scroll, tile);
    if (row == ROW_RIBS) height = rib_band(p);
    if (row == ROW_SAGES) height = sage_band(p, tile);
    return weathered(tile, height);
}
