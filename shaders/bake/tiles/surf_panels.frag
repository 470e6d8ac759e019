// Two carved panels. Below is a wall of devatas in niches, between pilasters and on a ground of medallions.
// Above is the scene for a pediment: a seated god over a row of worshippers, in a thicket of scrolls.
#include "bake/carving/ornament.glsl"

// Shares of the tile's height, which MOTIFS in mason.c must match.
const float WALL_HEIGHT = 0.6;
const float PEDIMENT_HEIGHT = 0.4;

// On the wall, `p` is in heights of the wall, from its foot below the middle of a niche.
const float PLINTH_HEIGHT = 0.14;

// A column of curls that wind one way and the other, with a moulding on the side of the niche.
float pilaster(vec2 p, vec2 tile) {
    const float CURLS = 6.0;   // up the wall
    const float AXIS = 0.4167; // halfway to the next niche
    float across = abs(p.x);
    float index = floor(CURLS * p.y);
    vec2 in_curl = vec2((AXIS - across) * sign(p.x) * alternate(index), repeated(p.y, CURLS)) / 0.086;
    float curl = 0.3 + 0.7 * volute(in_curl, vec2(0, index), true);
    float filling = 0.8 * foliage(tile, 80.0) * step(1.0, length(in_curl));
    return highest(curl, filling, roll(across, 0.305, 0.014));
}

float medallions(vec2 p) {
    vec2 q = vec2(within(12.0 * p.x), within(12.0 * p.y));
    return 0.55 + 0.3 * max(rosette(q / 0.4, 8.0), roll(length(q), 0.47, 0.06));
}

float wall(vec2 p, vec2 tile) {
    vec2 in_niche = vec2(p.x, p.y - PLINTH_HEIGHT) / 0.74;
    float outside_niche = arch(in_niche, 0.23);
    bool above_plinth = p.y > PLINTH_HEIGHT;
    if (above_plinth && outside_niche < 0.0) return 0.95 * devata(in_niche / 0.88);
    if (abs(p.x) > 0.29) return pilaster(p, tile);

    float flames = 0.95 * foliage(tile, 56.0) * ramp(0.16, 0.12, outside_niche) * step(0.5, in_niche.y);
    float frame = max(roll(outside_niche, 0.02, 0.026), flames);
    float plinth = step(abs(p.x), 0.2) * (0.6 + 0.4 * roll(within(22.0 * p.y), 0.0, 0.5));
    return max(above_plinth ? frame : plinth, medallions(p));
}

// On the pediment, `p` is in heights of the pediment, from the middle of its foot.
const float LEDGE_TOP = 0.23;

float worshippers(vec2 p, vec2 tile) {
    vec2 from_seat = vec2(repeated(p.x, 5.6), p.y - 0.015) / 0.18;
    float filling = 0.6 * foliage(tile, 90.0) * step(0.45, from_seat.y) * step(0.22, abs(from_seat.x));
    return highest(0.95 * sage(from_seat), filling, roll(p.y, 0.005, 0.016));
}

// Curls laid like bricks, and mirrored about the middle.
float thicket(vec2 p, vec2 tile) {
    const float ROW_HEIGHT = 0.26;
    const float CURLS = 4.0; // in a unit of x
    float row = (p.y - LEDGE_TOP) / ROW_HEIGHT;
    float column = CURLS * abs(p.x) + 0.5 * floor(row) + 0.15;
    vec2 in_curl = vec2(within(column) / CURLS, within(row) * ROW_HEIGHT) / 0.128;
    float curl = volute(in_curl, vec2(floor(column) * sign(p.x), floor(row)), true);
    float filling = 0.8 * foliage(tile, 64.0) * step(1.0, length(in_curl));
    return max(curl, filling);
}

float pediment(vec2 p, vec2 tile) {
    if (p.y < 0.2) return worshippers(p, tile);
    vec2 in_niche = vec2(p.x, p.y - LEDGE_TOP) / 0.5;
    float outside_niche = arch(in_niche, 0.34);
    float ledge = roll(p.y, 0.215, 0.018);
    if (outside_niche < 0.0) return max(sage(in_niche / 0.88), ledge);
    float frame = roll(outside_niche, 0.035, 0.04);
    float scrolls = thicket(p, tile) * ramp(0.06, 0.1, outside_niche);
    return highest(frame, 0.92 * scrolls, ledge);
}

vec4 surf(vec2 tile) {
    vec2 on_wall = vec2(repeated(tile.x, 2.0), tile.y) / WALL_HEIGHT;
    vec2 on_pediment = vec2(within(tile.x + 0.25), tile.y - WALL_HEIGHT) / PEDIMENT_HEIGHT;
    return weathered(tile, tile.y < WALL_HEIGHT ? wall(on_wall, tile) : pediment(on_pediment, tile));
}
