// What several animals have: eyes, spots and wings.
#include "bake/figures/paint.glsl"
#include "lib/noise.glsl"

const vec3 PUPIL = vec3(0.004);

// Cuts the surface away where `outside` is positive, by taking its roughness under CLEAR_ROUGHNESS.
void cut(float outside) {
    roughness *= ramp(0.002, -0.002, outside);
}

void paint_eye(vec2 from_centre, float radius, vec3 iris) {
    float eye = disc(from_centre, radius);
    lay(eye, mix(iris, PUPIL, disc(from_centre, 0.6 * radius)), 0.3 * radius);
    roughness = mix(roughness, 0.25, eye);
}

struct Spot {
    highp float distance; // to its centre, in cells
    highp float random;   // 0 to 1
};

// Each unit cell has one spot, which strays from its middle over a span of `scatter`.
Spot nearest_spot(vec2 at, vec2 scatter) {
    Spot nearest = Spot(9.0, 0.0);
    for (int i = ROLLED; i < 9; i++) {
        vec2 cell = floor(at) + vec2(i % 3 - 1, i / 3 - 1);
        vec3 random = hash3(ivec3(cell + 99.0, 3));
        float distance = length(at - cell - 0.5 - scatter * (random.xy - 0.5));
        if (distance < nearest.distance) nearest = Spot(distance, random.z);
    }
    return nearest;
}

// Across a wing: 0 at its trailing edge, and 1 at its leading edge.
float wing_chord() {
    return 0.5 + 0.5 * sin(TAU * part_turn);
}

// A bird's wing, whose `wrist` is this far out. Flight feathers lie side by side along the arm and fan out
// from the wrist, and coverts overlap their bases.
void paint_feathered_wing(float wrist, vec3 plumage) {
    const float ARM_FEATHERS = 7.0; // and as many again in each radian of the fan
    float chord = wing_chord();
    float spread = p.x < wrist ? p.x / wrist : 1.0 + safe_atan(p.x - wrist, 0.45 * wrist - p.z);
    float vane = fract(ARM_FEATHERS * spread); // across one feather
    float flight = ramp(0.62, 0.55, chord + 0.05 * vane);

    // Overlaps, the coverts and the arm stop the light that a single feather lets through.
    float overlap = 0.4 * flight * vane * vane;
    float coverts = 0.25 * bell(chord - 0.56, 0.07);
    float arm = 0.3 * ramp(0.6, 0.85, chord) * ramp(1.6, 0.9, p.x / wrist);
    colour = plumage * (1.0 - overlap - coverts - arm);
    relief += 0.0012 * flight * vane;

    // Each feather has a round end, which scallops the trailing edge and fingers the tip.
    float past_trailing_edge = 0.4 * wrist * (0.4 * square(vane - 0.5) - chord);
    float past_tip = 0.35 * wrist * square(2.0 * vane - 1.0) - (2.12 * wrist - p.x);
    cut(max(past_trailing_edge, past_tip) - 0.001);
}
