// A river fish: dark above and pale below, with large scales and a forked tail.
#include "bake/figures/animals/features.glsl"

const vec3 FISH_BELLY = vec3(0.4, 0.36, 0.25);
const vec3 FISH_BACK = vec3(0.05, 0.05, 0.03);
const vec3 FISH_FIN = vec3(0.08, 0.055, 0.03);
const vec3 FISH_SLIT = vec3(0.02);
const vec3 FISH_IRIS = vec3(0.6, 0.45, 0.15);
const float GILL_Z = 0.122; // ahead of which there are no scales

// The tail's rays fan out from a point in the body, and those of the other fins lie side by side.
vec3 fin_colour() {
    float from_hub = p.z + 0.08;
    float fan = 0.1 * p.y / max(abs(from_hub), 1e-4) * sign(from_hub);
    float rays = sin(500.0 * (part == PAINT_BODY ? fan : p.z));
    return FISH_FIN * (0.8 + 0.3 * rays);
}

void paint_fish() {
    vec2 scale_grid = vec2(p.z + p.y, p.z - p.y) / 0.019;
    float scale_rim = length(fract(scale_grid) - 0.25) * step(p.z, GILL_Z);
    colour = mix(FISH_BELLY, FISH_BACK, ramp(-0.02, 0.035, p.y)) * (1.15 - 0.6 * scale_rim);
    roughness = 0.35;
    float tail = ramp(-0.14, -0.165, p.z);
    tint(part == PAINT_BODY ? tail : 1.0, fin_colour());
    if (part != PAINT_BODY) return;

    float gill = line(p.z - GILL_Z - 12.0 * p.y * p.y, 0.002);
    float mouth = line(p.y + 0.009, 0.001) * step(0.178, p.z);
    lay(0.8 * gill + mouth, FISH_SLIT, -0.002);
    paint_eye(p.zy - vec2(0.165, 0.007), 0.0065, FISH_IRIS);
    float fork_z = -0.178 - 0.9 * abs(p.y);
    cut(fork_z - p.z);
}
