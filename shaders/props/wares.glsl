// The materials of what is sold and shown: cloth, carving, metal, enamel, fruit and fish.
#include "props/spot.glsl"

const vec3 GILT = vec3(0.26, 0.175, 0.06), CANVAS = vec3(0.43, 0.39, 0.31);

// It is faded, creased where it was folded, and seamed where two widths meet.
void weave(inout Coat coat, Spot spot) {
    vec4 folds = blotches(vec3(pattern.xy * vec2(1, 0.16), 9.0 * traits.x), 0.9);
    float across = pattern.x + 0.015 * folds.z, blur = 0.03 + 12.0 * spot.pixel;
    if (spot.material == MATERIAL_STRIPES)
        coat.colour = mix(coat.colour, CANVAS, ramp(-blur, blur, sin(6.0 * PI * across)));
    coat.colour = mix(coat.colour, CANVAS * (0.25 + luminance(coat.colour)), 0.1 + 0.5 * square(spot.fine.x));
    coat.colour *= (0.75 + 0.5 * folds.w) * (0.6 + 0.8 * spot.grain.height) *
                   (1.0 - 0.4 * ramp(0.47, 0.49, abs(fract(1.5 * across) - 0.5)));
    coat.colour *= mix(vec3(1), vec3(0.6, 0.56, 0.45), ramp(0.52, 0.64, spot.fine.z));
    coat.slope = vec2(1.8, 0.7) * (folds.xy - 0.5) + 0.5 * spot.grain.slope + 0.8 * (spot.fine.yw - 0.5);
}

// Gilt scrolls, alike on both sides of the middle, round a painted view. Returns the share that is gilt.
float carve(inout Coat coat, Spot spot) {
    vec2 at = vec2(abs(on_face.x), on_face.y);
    vec4 curls = blotches(vec3(at, 3.0 * traits.x), 1.7);
    float oval = length(on_face.xy / (on_face.zw * vec2(0.6, 0.66))), scroll = sin(38.0 * curls.x);
    float border = max(ramp(0.055, 0.045, spot.edge), ramp(0.12, 0.08, abs(oval - 1.0)));
    float gilt = max(border, step(1.0, oval) * ramp(0.35, 0.6, scroll) * ramp(0.42, 0.48, curls.y));
    float skyline = on_face.y / on_face.w + 2.2 * (spot.fine.y - 0.5);
    vec3 view =
        mix(mix(vec3(0.03, 0.035, 0.015), vec3(0.14, 0.1, 0.045), ramp(0.4, 0.6, spot.fine.z)),
            mix(vec3(0.3, 0.26, 0.17), vec3(0.13, 0.16, 0.17), saturate(2.0 * skyline)), step(0.0, skyline));
    coat.colour =
        mix(oval < 1.0 ? view : coat.colour * (0.8 - 0.3 * scroll), GILT * (0.4 + 1.2 * curls.z), gilt);
    coat.slope =
        gilt * spot.sharp * (vec2(sin(90.0 * pattern.x), cos(38.0 * curls.x)) * 0.5 + 3.0 * (curls.zw - 0.5));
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
