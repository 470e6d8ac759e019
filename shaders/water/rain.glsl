// The rings that rain makes on water.
#include "lib/common.glsl"

const float RAIN_RING_HERTZ = 1.5; // tries at a drop, in each cell
const int RAIN_RINGS_A_PERIOD = int(RAIN_RING_HERTZ * WATER_PERIOD);

// The tilt of still water's normal, in x and z. Each cell of two grids has a drop now and then.
vec2 rain_rings(vec2 world) {
    vec2 tilt = vec2(0);
    for (int grid = ROLLED; grid < 2; grid++) {
        float cells_a_metre = grid == 0 ? 3.1 : 4.7;
        vec2 at = world * cells_a_metre + 0.4 * float(grid);
        float lives = RAIN_RING_HERTZ * water_seconds + hash3(ivec3(at, grid)).x;
        float age = fract(lives);
        vec3 random = hash3(ivec3(at, 2 + grid + 2 * (int(lives) % RAIN_RINGS_A_PERIOD)));
        float has_drop = step(random.z, 0.2 + rainfall);

        // A ring starts near the middle of its cell, and has died before it reaches the edge.
        vec2 away = fract(at) - 0.35 - 0.3 * random.xy;
        float distance = length(away) + 1e-4;
        float past_crest = (distance - 0.3 * age) * 16.0;
        float wave = sin(3.0 * past_crest) * exp(-past_crest * past_crest);
        tilt += away / distance * (wave * square(1.0 - age) * has_drop);
    }
    return tilt * ramp(0.0, 0.1, rainfall);
}
