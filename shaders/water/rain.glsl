// The rings that rain makes.
#include "lib/common.glsl"

// The slope of still water under rain. Each cell of two grids has a drop now and then.
vec2 rain_rings(vec2 world) {
    vec2 slope = vec2(0);
    for (int i = 0; i < 2; i++) {
        vec2 at = world * (i == 0 ? 3.1 : 4.7) + 0.4 * float(i);
        float lives = 1.5 * water_seconds + hash3(ivec3(at, i)).x, age = fract(lives);
        vec3 lot = hash3(ivec3(at, 2 + i + 2 * (int(lives) % 96)));
        vec2 away = fract(at) - 0.35 - 0.3 * lot.xy;
        float distance = length(away) + 1e-4, past = (distance - 0.3 * age) * 16.0;
        slope += away / distance * (sin(3.0 * past) * exp(-past * past) * square(1.0 - age) * step(lot.z, 0.2 + rainfall));
    }
    return slope * ramp(0.0, 0.1, rainfall);
}
