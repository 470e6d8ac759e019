// Coats, feathers, wings and scales, for every kind of figure but the hiker.
#include "bake/paint.glsl"

uniform float figure_kind;

vec3 p; // on the left side
int part;

// A roughness near zero cuts the surface away.
void cut(float outside) {
    roughness *= ramp(0.002, -0.002, outside);
}

void eye(vec2 from, float radius, vec3 iris) {
    float open = line(length(from), radius);
    lay(open, mix(iris, vec3(0.004), line(length(from), 0.6 * radius)), 0.3 * radius);
    roughness = mix(roughness, 0.25, open);
}

// The distance to the nearest of some jittered points, in cells, and that point's lot.
vec2 spots(vec2 at, vec2 jitter_by) {
    vec2 best = vec2(9);
    // A count that is not constant keeps the loop rolled, which compiles sooner.
    for (int i = min(int(figure_kind), 0); i < 9; i++) {
        vec2 cell = floor(at) + vec2(i % 3 - 1, i / 3 - 1);
        vec3 lot = hash3(ivec3(cell + 99.0, 3));
        float distance = length(at - cell - 0.5 - jitter_by * (lot.xy - 0.5));
        if (distance < best.x) best = vec2(distance, lot.z);
    }
    return best;
}

void deer() {
    vec4 broad = mottle(position * 1.3), hair = mottle(position * vec3(17, 13, 3.5));
    vec3 white = vec3(0.5, 0.45, 0.37), dark = vec3(0.03, 0.02, 0.013);
    // Rufous on the back, and greyer on the neck and down the legs.
    colour = mix(vec3(0.17, 0.085, 0.036), vec3(0.17, 0.115, 0.068),
                 saturate(ramp(0.7, 0.42, p.y) + 0.8 * ramp(0.3, 0.5, p.z) + 0.2 * broad.y));
    roughness = 0.8;
    if (part == PAINT_BODY || part == PAINT_LEG) {
        float round_back =
            safe_atan(p.x, p.y - 0.62) * 0.15 + max(0.6 - p.y, 0.0) * 0.35 + 0.012 * sin(7.0 * p.z);
        vec2 spot = spots(vec2(p.z / 0.043 + 9.0 * step(position.x, 0.0), round_back / 0.04),
                          vec2(0.8, 0.2 + 3.0 * round_back));
        float spotted = ramp(0.47, 0.54, p.y) * ramp(0.4, 0.28, p.z) * ramp(0.015, 0.025, p.x);
        lay(0.85 * spotted * ramp(0.1, -0.06, spot.x + 0.07 * hair.x - 0.1 - 0.17 * spot.y), white, 0.0);
        lay(0.8 * bell(p.x, 0.02) * ramp(0.2, 0.8, normal.y) * ramp(0.9, 0.8, p.y), dark, 0.002);
        float under =
            part == PAINT_LEG
                ? ramp(0.1, -0.5, normal.x * sign(position.x)) * ramp(0.2, 0.4, p.y) * ramp(0.6, 0.5, p.y)
                : ramp(0.53, 0.46, p.y) + ramp(0.3, 0.8, normal.z) * ramp(0.88, 0.97, p.y);
        lay(0.85 * saturate(under + bell(p.x, 0.05) * ramp(-0.42, -0.47, p.z) * ramp(0.45, 0.55, p.y) *
                                        ramp(0.74, 0.68, p.y)),
            white, 0.0);
        // The hollow of the flank, the point of the hip, ribs, and the groove of the neck.
        relief += 0.006 * bump(p.zy - vec2(-0.27, 0.76), vec2(0.04)) -
                  0.016 * bump(p.zy - vec2(-0.2, 0.68), vec2(0.05, 0.07)) +
                  0.0007 * sin(130.0 * (p.z + 0.3 * p.y)) * bump(p.zy - vec2(0, 0.62), vec2(0.12, 0.1)) -
                  0.005 * bell(p.z - 0.43 - 0.62 * (p.y - 0.8), 0.015) * bell(p.y - 0.85, 0.12) +
                  0.003 * waves(position * 14.0) * ramp(0.35, 0.5, p.y);
        // Shoulder and haunch stand out, each with a shaded furrow where it meets the barrel.
        float furrows = bell(p.z - 0.13 - 2.0 * square(p.y - 0.62), 0.022) +
                        bell(p.z + 0.215 + 2.5 * square(p.y - 0.6), 0.022);
        furrows *= bell(p.y - 0.6, 0.11);
        relief += 0.009 * (bump(p.zy - vec2(0.25, 0.6), vec2(0.07, 0.1)) +
                           bump(p.zy - vec2(-0.34, 0.62), vec2(0.08, 0.1))) -
                  0.007 * furrows;
        colour *= (1.0 - 0.3 * furrows) * (1.0 - 0.3 * ramp(0.3, 0.9, normal.y));
        lay(ramp(0.16, 0.03, p.y + 0.03 * broad.z), vec3(0.07, 0.05, 0.03), 0.0);
        lay(ramp(0.04, 0.03, p.y), 0.6 * dark, 0.0);
    } else if (part == PAINT_FACE) {
        float along = p.y - 0.992 - 0.36 * (0.786 - p.z);
        lay(0.55 * ramp(0.3, 0.9, normal.y) * ramp(0.58, 0.68, p.z), 2.5 * dark, 0.0);
        lay(ramp(-0.012, -0.03, along) * 0.9, white, 0.0);
        lay(0.3 * bump(p.zy - vec2(0.644, 1.064), vec2(0.026, 0.018)), white, 0.002);
        lay(0.8 * bell(p.z - 0.755, 0.014) * ramp(-0.02, -0.005, along), dark, 0.0);
        lay(0.8 * line(along + 0.013, 0.001) * step(0.72, p.z), dark, -0.001);
        lay(ramp(0.771, 0.777, p.z) * step(-0.011, along), 0.3 * dark, 0.001);
        eye((p.zy - vec2(0.643, 1.064)) * vec2(0.65, 1.1), 0.0095, 0.4 * dark);
    } else if (part == PAINT_TUFT) {
        lay(ramp(0.0, 0.4, normal.z),
            mix(vec3(0.07, 0.045, 0.035), 0.8 * white, ramp(0.04, 0.2, abs(place.x - 0.5))), 0.0);
    } else if (part == PAINT_TAIL) {
        lay(ramp(0.1, 0.2, abs(place.x - 0.5)), white, 0.0);
    } else {
        colour = mix(vec3(0.09, 0.055, 0.03), vec3(0.3, 0.24, 0.16), ramp(1.2, 1.7, p.y));
    }
    // The long hair of the neck parts into locks.
    float locks = waves(position * vec3(60, 22, 45)) * ramp(0.25, 0.4, p.z) * ramp(0.55, 0.7, p.y) *
                  float(part == PAINT_BODY);
    relief += 0.003 * locks;
    colour *= 1.0 + 0.3 * locks + 0.28 * broad.x + 0.2 * mottle(position * 5.0).x + 0.4 * hair.y;
    relief += 0.0004 * hair.z;
}

// Flight feathers fan out from the wrist, and coverts overlap their bases.
void wing(float wrist, float count, vec3 feather) {
    float chord = 0.5 + 0.5 * sin(TAU * place.x); // 1 at the leading edge
    float fan = count * (p.x < wrist ? p.x / wrist : 1.0 + safe_atan(p.x - wrist, 0.45 * wrist - p.z));
    float vane = fract(fan), flight = ramp(0.62, 0.55, chord + 0.05 * vane);
    // The arm and the rows of coverts stop the light that the flight feathers let through.
    colour = feather * (1.0 - 0.4 * flight * vane * vane - 0.25 * bell(chord - 0.56, 0.07) -
                        0.3 * ramp(0.6, 0.85, chord) * ramp(1.6, 0.9, p.x / wrist));
    relief += 0.0012 * flight * vane;
    float fingers = 0.35 * wrist * square(2.0 * vane - 1.0) - (2.12 * wrist - p.x);
    cut(max(0.4 * wrist * (0.4 * square(vane - 0.5) - chord), fingers) - 0.001);
}

void egret() {
    colour = vec3(0.62, 0.615, 0.59) * (1.0 + 0.05 * mottle(position * vec3(9, 9, 2)).x);
    roughness = 0.75;
    if (part == PAINT_WING) wing(0.25, 7.0, colour);
    if (part == PAINT_LEG) colour = vec3(0.02);
    if (part != PAINT_BODY) return;
    lay(ramp(0.296, 0.306, p.z), vec3(0.7, 0.42, 0.04), 0.0);
    eye(p.zy - vec2(0.288, 0.04), 0.004, vec3(0.5, 0.4, 0.05));
}

void bulbul() {
    vec3 brown = vec3(0.085, 0.058, 0.03), black = vec3(0.012), white = vec3(0.62, 0.58, 0.5),
         red = vec3(0.55, 0.02, 0.015);
    vec4 down = mottle(position * vec3(16, 16, 3));
    roughness = 0.78;
    colour = black;
    if (part == PAINT_WING) wing(0.11, 7.0, brown);
    if (part != PAINT_BODY) return;
    float y = p.y + 0.003 * down.y;
    colour = mix(brown, mix(white, 3.0 * brown, ramp(0.02, 0.04, p.x) * step(p.z, 0.06)),
                 ramp(0.002, -0.01, y - 0.12 * max(p.z, 0.0)) * step(-0.11, p.z));
    float folded =
        ramp(1.05, 0.95,
             length((p.zy - vec2(-0.025, 0.007)) / vec2(0.078, 0.026 + 0.12 * min(p.z + 0.02, 0.03)))) *
        ramp(0.008, 0.014, p.x);
    lay(folded,
        brown * (0.15 + 1.2 * mix(square(fract(130.0 * (p.y - 0.1 * p.z))), 0.5, ramp(0.0, 0.02, p.z))),
        0.005);
    lay(ramp(-0.062, -0.075, p.z) * ramp(-0.122, -0.112, p.z) * ramp(0.0, -0.006, y), red, 0.0);
    lay(ramp(-0.11, -0.2, p.z), 0.5 * brown * (0.6 + 0.8 * fract(110.0 * p.x)), 0.0);
    lay(bell(p.z - 0.066 + 0.25 * p.y, 0.009) * ramp(0.008, 0.02, p.x), 0.4 * brown, 0.0);
    lay(saturate(ramp(0.07, 0.08, p.z) * ramp(0.014, 0.019, y) + ramp(0.126, 0.13, p.z)), black, 0.0);
    lay(line(length((p.zy - vec2(0.098, 0.015)) * vec2(0.6, 1)), 0.0045), red, 0.0);
    eye(p.zy - vec2(0.112, 0.023), 0.005, black);
    // Each feather is darker at its root, and lifts at its tip.
    vec2 feather = spots(vec2(place.x * 34.0, p.z / 0.02), vec2(0.9));
    colour *= (1.0 + 0.3 * down.x) * (1.35 - 0.9 * feather.x) * (0.7 + 0.6 * feather.y);
    relief += 0.0005 * down.z + 0.003 * (0.5 - feather.x) * ramp(0.1, 0.06, abs(p.z));
}

// A tiger: dark veins on orange, and white in a black border.
void butterfly() {
    vec3 black = vec3(0.015, 0.011, 0.009), white = vec3(0.75, 0.72, 0.65);
    colour = black;
    roughness = 0.8;
    if (part != PAINT_WING && part != PAINT_TAIL) return;
    float angle = safe_atan(p.z - 0.008, p.x), out_by = length(vec2(p.x, p.z - 0.008));
    float edge = part == PAINT_WING ? mix(0.15, 0.236, ramp(-0.25, 0.45, angle))
                                    : 0.156 - 0.05 * ramp(-1.1, -1.55, angle);
    float inside = edge - out_by, veins = angle * (part == PAINT_WING ? 7.0 : 5.0) + 2.0 * out_by;
    colour = mix(vec3(0.36, 0.1, 0.025), vec3(0.62, 0.26, 0.06), ramp(0.02, 0.12, out_by));
    lay(line((fract(veins) - 0.5) * out_by / 6.0, 0.003), black, 0.0003);
    float tip = part == PAINT_WING ? ramp(0.14, 0.15, out_by + 0.03 * angle) +
                                         ramp(0.05, 0.02, 0.5 - 0.5 * sin(TAU * place.x))
                                   : 0.0;
    lay(saturate(ramp(0.03, 0.025, inside) + tip), black, 0.0);
    lay(line(length(vec2((fract(2.0 * veins) - 0.5) * out_by / 11.0, abs(inside - 0.014) - 0.0055)), 0.0028),
        white, 0.0);
    lay(line(out_by - 0.178 + 0.06 * (angle - 0.3), 0.009 * sin(PI * fract(1.5 * veins))) * step(0.14, angle),
        white, 0.0);
    cut(0.002 * cos(TAU * veins) - inside);
}

void dragonfly() {
    float joint = line(fract(p.z / 0.022) - 0.5, 0.09) * step(p.z, -0.02);
    colour =
        mix(vec3(0.4, 0.04, 0.025), vec3(0.08, 0.01, 0.008), max(0.7 * joint, 0.6 * ramp(-0.02, 0.05, p.z)));
    roughness = 0.35;
    if (part != PAINT_WING) return;
    float chord = 0.5 + 0.5 * sin(TAU * place.x);
    float rib = max(ramp(0.3, 0.45, abs(fract(5.0 * chord) - 0.5)),
                    0.6 * ramp(0.3, 0.45, abs(fract(75.0 * p.x + 0.5 * floor(5.0 * chord)) - 0.5)));
    float solid = max(line(p.x - 0.162, 0.011) * step(0.75, chord), ramp(0.03, 0.01, p.x));
    colour = mix(mix(vec3(0.2, 0.17, 0.14), vec3(0.04, 0.015, 0.01), rib), vec3(0.12, 0.03, 0.01), solid);
    roughness = CLEAR_ROUGHNESS * saturate(0.03 + 0.22 * rib + solid);
}

void fish() {
    vec2 grid = vec2(p.z + p.y, p.z - p.y) / 0.019;
    float scale = length(fract(grid) - 0.25) * step(p.z, 0.122);
    vec3 fin = vec3(0.08, 0.055, 0.03) *
               (0.8 + 0.3 * sin(500.0 * (part == PAINT_BODY
                                             ? 0.1 * p.y / max(abs(p.z + 0.08), 1e-4) * sign(p.z + 0.08)
                                             : p.z)));
    colour =
        mix(vec3(0.4, 0.36, 0.25), vec3(0.05, 0.05, 0.03), ramp(-0.02, 0.035, p.y)) * (1.15 - 0.6 * scale);
    roughness = 0.35;
    lay(part == PAINT_BODY ? ramp(-0.14, -0.165, p.z) : 1.0, fin, 0.0);
    if (part != PAINT_BODY) return;
    lay(0.8 * line(p.z - 0.122 - 12.0 * p.y * p.y, 0.002) + line(p.y + 0.009, 0.001) * step(0.178, p.z),
        vec3(0.02), -0.002);
    eye(p.zy - vec2(0.165, 0.007), 0.0065, vec3(0.6, 0.45, 0.15));
    cut(-0.178 - 0.9 * abs(p.y) - p.z);
}

void leaf() {
    vec4 blotch = mottle(position * 4.0);
    colour = mix(vec3(0.42, 0.3, 0.04), vec3(0.2, 0.08, 0.02), ramp(-0.2, 0.6, blotch.x));
    lay(max(line(p.x, 0.0015), 0.5 * line(0.03 * (fract((p.z - 0.8 * p.x) / 0.03) - 0.5), 0.0008)),
        vec3(0.15, 0.08, 0.02), -0.0005);
    roughness = 0.55;
}

void paint() {
    p = vec3(abs(position.x), position.yz);
    part = int(place.w + 0.5);
    switch (int(figure_kind)) {
    case FIGURE_DEER: deer(); break;
    case FIGURE_EGRET: egret(); break;
    case FIGURE_BULBUL: bulbul(); break;
    case FIGURE_BUTTERFLY: butterfly(); break;
    case FIGURE_DRAGONFLY: dragonfly(); break;
    case FIGURE_FISH: fish(); break;
    default: leaf();
    }
}
