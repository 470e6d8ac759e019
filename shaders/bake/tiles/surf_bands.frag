// Eight rows of running ornament, from the bottom: lotus petals, beads, diamonds, reeds, a scroll two rows
// high, roof ribs, and sages under arches. MOTIFS in mason.c picks them out.
#include "bake/carving.glsl"

float fillets(float y, float width) {
    return max(roll(y, 0.6 * width, width), roll(y, 1.0 - 0.6 * width, width));
}

float lotus(vec2 p) {
    float x = within(1.5 * p.x), inside = 0.48 * safe_sqrt(saturate(1.0 - square(p.y / 0.92))) - abs(x);
    float petal =
        dome(7.0 * inside) * (1.0 - 0.4 * roll(inside, 0.14, 0.04)) * (0.8 + 0.2 * dome(4.0 * inside - 0.7));
    return max(max(petal, 0.55 * bead(vec2(within(1.5 * p.x + 0.5), p.y - 0.5), vec2(0.3, 0.45))),
               fillets(p.y, 0.07));
}

float diamonds(vec2 p) {
    vec2 q = vec2(within(p.x), p.y - 0.5) * vec2(2.0, 2.5);
    float lattice = abs(q.x) + abs(q.y),
          halves = rosette(vec2(2.0 * within(p.x + 0.5), abs(q.y) - 1.0) / 0.55, 8.0);
    return max(max(roll(lattice, 1.0, 0.1), 0.9 * max(rosette(q / 0.66, 4.0), halves)) * step(abs(q.y), 1.0),
               fillets(p.y, 0.08));
}

float scroll(vec2 p, vec2 tile) {
    float flip = mod(floor(1.5 * p.x), 2.0) * 2.0 - 1.0;
    vec2 q = vec2(within(1.5 * p.x) / 1.5, (p.y - 0.5 + 0.035 * flip) * flip) / 0.345;
    float border = max(fillets(p.y, 0.03),
                       0.9 * bead(vec2(within(16.0 * p.x) / 16.0, abs(p.y - 0.5) - 0.42), vec2(0.03)));
    float filling = 0.75 * foliage(tile, vec2(52)) * ramp(0.98, 1.08, length(q)) * step(abs(p.y - 0.5), 0.39);
    // Between one curl and the next hangs a frond.
    vec2 hung = vec2(within(1.5 * p.x + 0.5) / 1.5, (p.y - 0.5) * sign(within(0.75 * p.x + 0.25)));
    float frond = limb(hung, vec2(0, 0.27), vec2(0, -0.36), 0.13, 0.015) *
                  (0.72 + 0.28 * cos(60.0 * (hung.y + 1.3 * abs(hung.x))));
    float curl = volute(q + 0.08 * vec2(perlin(tile, vec2(14), 1), perlin(tile, vec2(14), 2)),
                        vec2(floor(1.5 * p.x), 0));
    return max(max(frond > 0.0 ? frond : curl, filling * step(frond, 0.0)), border);
}

vec4 surf(vec2 tile) {
    vec2 p = vec2(8.0 * tile.x, fract(8.0 * tile.y));
    int row = int(8.0 * tile.y);
    float height = lotus(p);
    if (row == 1)
        height = max(max(fillets(p.y, 0.13), 0.7 * fillets(2.0 * p.y - 0.5, 0.1)),
                     bead(vec2(within(3.0 * p.x) / 3.0, p.y - 0.5), vec2(0.16, 0.17)));
    if (row == 2) height = diamonds(p);
    if (row == 3)
        height = 0.35 + 0.65 * roll(within(4.0 * safe_sqrt(p.y + 0.05)), 0.0, 0.48) * (0.6 + 0.4 * p.y);
    if (row == 4 || row == 5) height = scroll(vec2(4.0 * tile.x, 4.0 * tile.y - 2.0), tile);
    if (row == 6) height = 0.35 + 0.65 * roll(within(1.75 * p.x), 0.0, 0.42) * (1.0 - 0.2 * p.y);
    if (row == 7) {
        vec2 q = vec2(within(1.25 * p.x) / 1.25, p.y - 0.06);
        float niche = arch(q / 0.9, 0.37);
        height = max(max(sage(q / 0.82), roll(niche, 0.035, 0.045)),
                     max(0.8 * foliage(tile, vec2(70)) * step(0.07, niche), fillets(p.y, 0.05)));
    }
    return weathered(tile, height);
}
