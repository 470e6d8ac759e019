// The animals of the reef.
#include "bake/figures/animals/features.glsl"

const vec3 REEF_YELLOW = vec3(0.42, 0.4, 0.04), REEF_SILVER = vec3(0.22, 0.32, 0.38);

void paint_reef_fish_ends() {
    roughness = 0.35;
    if (part != PAINT_BODY) return;
    tint(disc(p.zy - vec2(0.158, 0.01), 0.011), PUPIL);
    cut(-0.165 - 0.95 * abs(p.y) - p.z);
}

void paint_fusilier() {
    colour = mix(REEF_SILVER, vec3(0.05, 0.17, 0.34), ramp(-0.035, 0.0, p.y));
    tint(ramp(0.0, 0.012, p.y - 0.024 - 0.22 * p.z) + ramp(-0.12, -0.14, p.z) * step(p.y, 0.024 + 0.22 * p.z),
         REEF_YELLOW);
    paint_reef_fish_ends();
}

// Five dark bars.
void paint_damselfish() {
    colour = mix(REEF_SILVER, REEF_YELLOW, ramp(0.02, 0.08, p.y) * ramp(0.14, 0.1, p.z));
    tint(ramp(0.1, 0.4, cos(105.0 * (p.z - 0.11)) + 2.0 * p.y) * step(abs(p.z + 0.01), 0.14),
         vec3(0.015, 0.02, 0.035));
    tint(0.7 * ramp(-0.13, -0.17, p.z), vec3(0.12, 0.14, 0.17));
    paint_reef_fish_ends();
}

// Dark plates with pale seams: large on the shell, and small on the skin. The belly is plain.
void paint_turtle() {
    const vec3 SEAM = vec3(0.2, 0.16, 0.09), PLATE = vec3(0.04, 0.026, 0.012),
               STREAKS = vec3(0.11, 0.07, 0.025);
    bool shell = part == PAINT_BODY;
    vec4 plate = worley((p.xz + vec2(0.1, 0.7 * p.y)) / 4.0, vec2(shell ? 19.0 : 90.0), 2);
    colour = mix(PLATE, STREAKS, shell ? ramp(-0.5, 0.9, mottle(2.5 * p).x + plate.x - 0.4) : 0.3 * plate.z);
    lay(ramp(shell ? 0.05 : 0.2, 0.02, plate.y - plate.x), SEAM, -0.003);
    tint(ramp(-0.4, -0.8, normal.y) * (shell ? 1.0 : 0.5), vec3(0.26, 0.19, 0.08) * (0.6 + 0.7 * plate.z));
    roughness = 0.5;
    if (part == PAINT_FACE) tint(disc(p.zy - vec2(0.562, 0.026), 0.013), PUPIL);
}

void paint_ray() {
    colour = vec3(0.025, 0.028, 0.04);
    tint(ramp(0.26, 0.16, nearest_spot(position.xz / 0.065, vec2(0.6)).distance) * step(-0.4, p.z),
         vec3(0.55));
    tint(ramp(0.0, -0.25, normal.y) * step(-0.45, p.z), vec3(0.7));
    roughness = 0.45;
}
