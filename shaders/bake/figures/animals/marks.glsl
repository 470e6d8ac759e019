// Paints a model's table of marks. mark_t in creatures/figure.h explains each field.
#include "bake/figures/animals/features.glsl"

uniform usampler2D marks_map; // two texels a mark, and a row for each kind
uniform float figure_kind;    // a FIGURE_ value
uniform float mark_count;

// The two signed halves of a word.
vec2 halves(uint word) {
    return vec2(int(word << 16) >> 16, int(word) >> 16);
}

// The four bytes of a word, lowest first.
vec4 bytes(uint word) {
    return vec4(uvec4(word) >> uvec4(0, 8, 16, 24) & 255u);
}

// Rows of overlapping rounded ends: 0 at the rim of each, and up to 1 where it goes under the next.
float scales(vec2 at) {
    at += 0.3 * mottle(vec3(0.11 * at, 0)).xy;
    vec2 cell = floor(at + vec2(0.5 * floor(at.y), 0));
    float across = fract(at.x + 0.5 * floor(at.y)) - 0.5;
    return saturate(1.0 - fract(at.y) - 1.6 * across * across) * 0.7 + 0.3 * hash3(ivec3(cell + 999.0, 1)).x;
}

// The share of a mark that its pattern lets show. `at` is round the part and along it, in grains.
float pattern_share(int pattern, vec2 at, float grain, float ragged) {
    if (pattern == PATTERN_SCALED) return scales(at * vec2(1, 0.8));
    if (pattern == PATTERN_BARRED) return ramp(-0.6, 0.6, sin(TAU * at.y + 0.6 * ragged));
    if (pattern == PATTERN_RIBBED) return square(fract(abs(at.x)));
    if (pattern == PATTERN_VEINED)
        return max(ramp(0.2, 0.06, nearest_spot(at * vec2(0.9, 0.22), vec2(0.4, 0.9)).margin),
                   ramp(0.43, 0.47, abs(part_turn - 0.5)));
    if (pattern == PATTERN_SPOTTED || pattern == PATTERN_BLOTCHED) {
        vec2 bent = at * vec2(1, 0.8) + 0.2 * mottle(vec3(0.09 * at, 0)).xy;
        Spot spot = nearest_spot(bent, vec2(0.55, 0.9));
        if (pattern == PATTERN_BLOTCHED) return ramp(0.1, 0.2, spot.margin + 0.04 * ragged);
        return ramp(0.08, -0.06, spot.distance + 0.06 * ragged - 0.1 - 0.16 * spot.random);
    }
    vec3 place = pattern == PATTERN_STREAKED ? vec3(at * vec2(1, 0.17), grain) : position / grain;
    return ramp(-0.6, 0.8, mottle(0.125 * place).x + 0.5 * mottle(0.31 * place).y);
}

void paint_mark(uvec4 shape, uvec4 finish, float ragged) {
    vec2 xy = halves(shape.x), z_rx = halves(shape.y), ry_rz = halves(shape.z), tilt_on = halves(shape.w);
    if (tilt_on.y != 0.0 && (int(tilt_on.y) >> part & 1) == 0) return;
    vec3 centre = 0.001 * vec3(xy, z_rx.x), radii = 0.001 * vec3(z_rx.y, ry_rz);
    vec4 manner = bytes(finish.y); // sheer, blur, roughness and pattern
    vec2 relief_grain = halves(finish.z) * vec2(0.0001, 0.001), facing = halves(finish.w);
    int pattern = int(manner.w);
    vec3 offset = p - centre;
    vec2 tilt = spoke_at(tilt_on.x / 360.0);
    offset.zy = vec2(dot(offset.zy, tilt), dot(offset.zy, vec2(-tilt.y, tilt.x)));
    float out_by = length(offset * sign(radii) / max(radii, 0.001));
    float blur = 0.01 * manner.y + 0.05;
    float share = ramp(1.0 + blur, 1.0 - blur, out_by * (1.0 + 0.05 * ragged));
    if (share == 0.0) return;
    if (facing.x != 0.0) share *= ramp(-0.1, 0.6, facing.x * normal.y + 0.1 * ragged);
    if (facing.y != 0.0) share *= ramp(-0.1, 0.6, -facing.y * facing_out() + 0.1 * ragged);
    if (pattern != 0) {
        vec2 at = vec2((part_turn - 0.5) * part_girth, part_metres) / relief_grain.y;
        share *= pattern_share(pattern, at, relief_grain.y, ragged);
    }
    vec3 root = bytes(finish.x).zyx / 255.0;
    lay(finish.x == 0u ? 0.0 : share * (1.0 - 0.01 * manner.x), root * root, 0.0);
    relief += share * relief_grain.x;
    if (manner.z > 0.0) roughness = mix(roughness, 0.01 * manner.z, share);
}

void paint_marks() {
    float ragged = mottle(vec3(part_turn * part_girth * 19.0, part_metres * 5.0, 0.3)).x;
    for (int i = ROLLED; i < int(mark_count); i++) {
        ivec2 texel = ivec2(2 * i, figure_kind);
        paint_mark(texelFetch(marks_map, texel, 0), texelFetch(marks_map, texel + ivec2(1, 0), 0), ragged);
    }
}
