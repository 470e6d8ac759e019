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
