// A red-whiskered bulbul: brown above and white below, with a black crest, and red on the cheek and the vent.
#include "bake/figures/animals/features.glsl"

const vec3 BULBUL_BROWN = vec3(0.085, 0.058, 0.03);
const vec3 BULBUL_BLACK = vec3(0.012);
const vec3 BULBUL_WHITE = vec3(0.62, 0.58, 0.5);
const vec3 BULBUL_RED = vec3(0.55, 0.02, 0.015);
const float BULBUL_WRIST = 0.11;

// The wing as it lies when the bird sits: an oval that narrows behind, where its long feathers show.
void paint_folded_wing() {
    vec2 radii = vec2(0.078, 0.026 + 0.12 * min(p.z + 0.02, 0.03));
    float wing = ramp(1.05, 0.95, length((p.zy - vec2(-0.025, 0.007)) / radii)) * ramp(0.008, 0.014, p.x);
    float feather_edges = square(fract(130.0 * (p.y - 0.1 * p.z)));
    float paleness = mix(feather_edges, 0.5, ramp(0.0, 0.02, p.z));
    lay(wing, BULBUL_BROWN * (0.15 + 1.2 * paleness), 0.005);
}

void paint_bulbul_body() {
    vec4 down = mottle(position * vec3(16, 16, 3));
    float ragged_y = p.y + 0.003 * down.y;
    float underside = ramp(0.002, -0.01, ragged_y - 0.12 * max(p.z, 0.0)) * step(-0.11, p.z);
    float flank = ramp(0.02, 0.04, p.x) * step(p.z, 0.06);
    colour = mix(BULBUL_BROWN, mix(BULBUL_WHITE, 3.0 * BULBUL_BROWN, flank), underside);
    paint_folded_wing();

    float vent = ramp(-0.062, -0.075, p.z) * ramp(-0.122, -0.112, p.z) * ramp(0.0, -0.006, ragged_y);
    float tail = ramp(-0.11, -0.2, p.z);
    float tail_feathers = 0.6 + 0.8 * fract(110.0 * p.x);
    float half_collar = bell(p.z - 0.066 + 0.25 * p.y, 0.009) * ramp(0.008, 0.02, p.x);
    float cap = ramp(0.07, 0.08, p.z) * ramp(0.014, 0.019, ragged_y);
    float bill = ramp(0.126, 0.13, p.z);
    float whisker = disc((p.zy - vec2(0.098, 0.015)) * vec2(0.6, 1), 0.0045);
    tint(vent, BULBUL_RED);
    tint(tail, 0.5 * BULBUL_BROWN * tail_feathers);
    tint(half_collar, 0.4 * BULBUL_BROWN);
    tint(saturate(cap + bill), BULBUL_BLACK);
    tint(whisker, BULBUL_RED);
    paint_eye(p.zy - vec2(0.112, 0.023), 0.005, BULBUL_BLACK);

    // Each small feather has a shade of its own, and is dark and sunken at its edge.
    Spot feather = nearest_spot(vec2(part_turn * 34.0, p.z / 0.02), vec2(0.9));
    colour *= (1.0 + 0.3 * down.x) * (1.35 - 0.9 * feather.distance) * (0.7 + 0.6 * feather.random);
    relief += 0.0005 * down.z + 0.003 * (0.5 - feather.distance) * ramp(0.1, 0.06, abs(p.z));
}

void paint_bulbul() {
    colour = BULBUL_BLACK; // the crest and the legs stay so
    roughness = 0.78;
    if (part == PAINT_WING) paint_feathered_wing(BULBUL_WRIST, BULBUL_BROWN);
    if (part == PAINT_BODY) paint_bulbul_body();
}
