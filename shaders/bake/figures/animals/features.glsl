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
    highp float margin;   // by which the next is further
};

// Each unit cell has one spot, which strays from its middle over a span of `scatter`.
Spot nearest_spot(vec2 at, vec2 scatter) {
    Spot nearest = Spot(9.0, 0.0, 0.0);
    float next = 9.0;
    for (int i = ROLLED; i < 9; i++) {
        vec2 cell = floor(at) + vec2(i % 3 - 1, i / 3 - 1);
        vec3 random = hash3(ivec3(cell + 99.0, 3));
        float distance = length(at - cell - 0.5 - scatter * (random.xy - 0.5));
        next = min(next, max(distance, nearest.distance));
        if (distance < nearest.distance) nearest = Spot(distance, random.z, 0.0);
    }
    nearest.margin = next - nearest.distance;
    return nearest;
}

// Across a wing: 0 at its trailing edge, and 1 at its leading edge.
float wing_chord() {
    return 0.5 + 0.5 * sin(TAU * part_turn);
}

// A bird's wing, over its colours. Flight feathers lie side by side along the arm and fan out from the wrist,
// and coverts overlap their bases. `hand` is from the wrist to the tip, where `slots` part the feathers.
void paint_quills(vec3 wrist, float hand, float slots) {
    const float ARM_FEATHERS = 11.0, FAN_FEATHERS = 8.0; // the second in each radian
    float chord = wing_chord();
    vec2 from_wrist = p.xz - wrist.xz - vec2(0, 0.25 * hand);
    float feather = from_wrist.x < 0.0 ? ARM_FEATHERS * p.x / wrist.x
                                       : ARM_FEATHERS + FAN_FEATHERS * safe_atan(from_wrist.x, -from_wrist.y);
    float vane = fract(feather); // across one feather
    float own = hash3(ivec3(feather, 2, 2)).x;
    float outward = ramp(0.15 * hand, 0.5 * hand, from_wrist.x);
    float flight = max(ramp(0.6, 0.55, chord + 0.05 * vane), outward);

    // Overlaps, the coverts and the arm stop the light that a single feather lets through.
    float overlap = flight * (0.4 * vane * vane + 0.15 * own);
    float coverts =
        (1.0 - outward) * 0.3 * square(fract(5.0 * chord + 0.3 * abs(vane - 0.5))) * (1.0 - flight);
    colour *= 1.0 - overlap - coverts;
    relief += 0.0015 * flight * vane;

    // Each feather has a round end, which scallops the trailing edge, and narrows towards the tip.
    float past_trailing_edge = 0.3 * hand * (0.5 * square(vane - 0.5) + 0.05 * own - chord);
    float to_edge = min(hand - from_wrist.x, 0.9 * hand * chord + 0.6 * hand * (1.0 - outward));
    float past_tip = slots * (ramp(0.1, 0.42, abs(vane - 0.5)) + 0.15 * own) * outward - to_edge;
    cut(max(past_trailing_edge, past_tip) - 0.001);
}
