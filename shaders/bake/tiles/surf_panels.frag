// Below, a wall of devatas in niches, between pilasters and on a ground of medallions. Above, the scene
// for a pediment: a seated god among worshippers, in a thicket of scrolls.
#include "bake/carving.glsl"

// `p` is in heights of the wall, from the foot of a niche.
float wall(vec2 p, vec2 tile) {
    vec2 in_niche = vec2(p.x, p.y - 0.14) / 0.74;
    float niche = arch(in_niche, 0.23), across = abs(p.x);
    if (p.y > 0.14 && niche < 0.0) return 0.95 * devata(in_niche / 0.88);
    float flames = 0.95 * foliage(tile, vec2(56)) * ramp(0.16, 0.12, niche) * step(0.5, in_niche.y);
    float frame = p.y > 0.14 ? max(roll(niche, 0.02, 0.026), flames)
                             : step(across, 0.2) * (0.6 + 0.4 * roll(within(22.0 * p.y), 0.0, 0.5));
    if (across > 0.29) {
        float flip = mod(floor(6.0 * p.y), 2.0) * 2.0 - 1.0;
        vec2 curl = vec2((across - 0.4167) * sign(p.x) * flip * -1.0, within(6.0 * p.y) / 6.0) / 0.086;
        return max(max(0.3 + 0.7 * volute(curl, vec2(0, floor(6.0 * p.y))), roll(across, 0.305, 0.014)),
                   0.8 * foliage(tile, vec2(80)) * step(1.0, length(curl)));
    }
    vec2 medallion = vec2(within(12.0 * p.x), within(12.0 * p.y));
    return max(frame, 0.55 + 0.3 * max(rosette(medallion / 0.4, 8.0), roll(length(medallion), 0.47, 0.06)));
}

// `p` is in heights of the pediment, from the middle of its foot.
float scene(vec2 p, vec2 tile) {
    if (p.y < 0.2) {
        vec2 q = vec2(within(5.6 * p.x) / 5.6, p.y - 0.015) / 0.18;
        return max(
            max(0.95 * sage(q), 0.6 * foliage(tile, vec2(90)) * step(0.45, q.y) * step(0.22, abs(q.x))),
            roll(p.y, 0.005, 0.016));
    }
    vec2 in_niche = vec2(p.x, p.y - 0.23) / 0.5;
    float niche = arch(in_niche, 0.34), ledge = roll(p.y, 0.215, 0.018);
    if (niche < 0.0) return max(sage(in_niche / 0.88), ledge);
    float row = floor((p.y - 0.23) / 0.26);
    vec2 curl =
        vec2(within(4.0 * abs(p.x) + 0.5 * row + 0.15) / 4.0, within((p.y - 0.23) / 0.26) * 0.26) / 0.128;
    float thicket = max(volute(curl, vec2(floor(4.0 * abs(p.x) + 0.5 * row + 0.15) * sign(p.x), row)),
                        0.8 * foliage(tile, vec2(64)) * step(1.0, length(curl))) *
                    ramp(0.06, 0.1, niche);
    return max(max(roll(niche, 0.035, 0.04), 0.92 * thicket), ledge);
}

vec4 surf(vec2 tile) {
    float height = tile.y < 0.6 ? wall(vec2(0.5 * within(2.0 * tile.x), tile.y) / 0.6, tile)
                                : scene(vec2(within(tile.x + 0.25), tile.y - 0.6) / 0.4, tile);
    return weathered(tile, height);
}
