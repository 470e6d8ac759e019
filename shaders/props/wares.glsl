// The materials of what is sold and shown: cloth, carving, metal, enamel, fruit and fish.
#include "props/spot.glsl"

const vec3 GILT = vec3(0.2, 0.14, 0.055), CANVAS = vec3(0.43, 0.39, 0.31);

// It is faded and dirty, creased, and seamed where two widths meet.
void weave(inout Coat coat, Spot spot) {
    vec4 folds = blotches(vec3(pattern.xy * vec2(1, 0.2), 9.0 * traits.x), 1.3);
    float across = pattern.x + 0.015 * folds.z, blur = 0.03 + 12.0 * spot.pixel;
    if (spot.material == MATERIAL_STRIPES)
        coat.colour = mix(coat.colour, CANVAS, ramp(-blur, blur, sin(9.0 * PI * across)));
    coat.colour = mix(coat.colour, CANVAS * (0.25 + luminance(coat.colour)), 0.1 + 0.3 * square(spot.fine.x));
    coat.colour *=
        (0.55 + 0.9 * spot.grain.height) * (1.0 - 0.4 * ramp(0.48, 0.49, abs(fract(1.5 * across) - 0.5)));
    // A crease is where the slope changes at once.
    vec2 creases = sign(folds.xy - 0.5) * ramp(0.12, 0.0, abs(folds.x - 0.5));
    coat.slope = vec2(0.3, 0.1) * creases + 1.2 * (folds.zw - 0.5) + 0.6 * spot.grain.slope;
    coat.colour *= 1.0 + 0.12 * creases.x;
}

// The height, from -1 to 1, of a running scroll: spirals in a row that wind each way in turn, and bear
// leaves.
float scrollwork(vec2 at) {
    vec2 within = abs(mod(at, 2.0) - 1.0) - 0.5;
    float angle = safe_atan(within.y, within.x), radius = length(within);
    return sin(angle + 24.0 * radius + 0.9 * radius * sin(11.0 * angle)) * ramp(0.62, 0.5, radius);
}

// Gilt scrolls and beads, alike on both sides of the middle, round a looking glass. Returns its gloss.
float carve(inout Coat coat, Spot spot) {
    const float NUDGE = 0.02;
    vec2 at = on_face.xy / min(on_face.z, on_face.w) * (1.0 + floor(3.0 * traits.x)),
         share = on_face.xy / on_face.zw;
    float angle = safe_atan(share.y, share.x), oval = length(share / vec2(0.42, 0.6));
    float scroll = scrollwork(at), rim = ramp(0.3, 0.26, abs(oval - 1.0 - 0.08 * cos(8.0 * angle)));
    float border = ramp(0.06, 0.055, spot.edge), beads = sin(110.0 * (on_face.x + on_face.y));
    float gilt = max(max(border, rim), step(1.0, oval) * ramp(0.1, 0.3, scroll)),
          glass = step(oval, 1.0) * (1.0 - rim);
    vec2 slope = (scroll - vec2(scrollwork(at + vec2(NUDGE, 0)), scrollwork(at + vec2(0, NUDGE)))) * 2.0;
    slope = mix(slope, unit(vec3(share, 0)).xy * sin(21.0 * oval) + 0.4 * sin(40.0 * angle), rim);
    coat.slope = gilt * spot.sharp * mix(slope, vec2(0.6 * beads, sin(100.0 * spot.edge)), border);
    coat.hollow = (1.0 - gilt) * (1.0 - glass) * ramp(-0.7, 0.1, scroll);
    vec3 tarnished = GILT * (0.3 + 1.4 * spot.grain.height) * (1.0 + 0.6 * coat.slope.y);
    coat.colour = mix(coat.colour * (1.0 - 0.65 * coat.hollow), tarnished, gilt);
    coat.colour = mix(
        coat.colour, vec3(0.035) * exp2(9.0 * (blotches(2.0 * unit(position) + normal, 0.5).x - 0.5)), glass);
    // Half have a painted sunburst in its place.
    if (fract(8.0 * traits.x) < 0.5) return gilt + 2.2 * glass;
    coat.colour =
        mix(coat.colour,
            mix(finish.gbr, 0.6 * CANVAS, step(0.0, sin(14.0 * angle))) * (0.5 + spot.grain.height), glass);
    return gilt;
}

// No two are equally ripe. Each is streaked from end to end, blemished, and dark where it lies on others.
void ripen(inout Coat coat, Spot spot) {
    vec4 streaks = blotches(vec3(on_face.xy * vec2(1, 0.25), 7.0 * traits.x), 0.22);
    float end = abs(on_face.y) / (on_face.w - 1.0);
    coat.colour *= exp2(vec3(1.3, 0.9, 0.6) * (traits.x - 0.5) + vec3(1.5, 2.6, 2.2) * (streaks.x - 0.5));
    coat.colour *=
        mix(vec3(1), vec3(0.45, 0.36, 0.2), max(ramp(0.8, 0.92, end), 0.7 * ramp(0.62, 0.7, streaks.w)));
    coat.slope = (0.7 + 5.0 * traits.z) * (streaks.yz - 0.5) + 0.3 * spot.grain.slope;
    coat.hollow = ramp(0.5, -0.5, normal.y);
    coat.colour *= 1.0 - 0.55 * coat.hollow;
}
