// The waves that a fall sends out over the water that it lands in. The shader that includes it declares
// noise_map.
#include "water/near_falls.glsl"

struct Swell {
    highp float height; // metres over the level at rest
    highp vec2 tilt;    // to add to the normal's x and z
};

// Long waves spread in broken rings, and a chop slides outward on them.
Swell fall_swell(vec3 relative) {
    const float LANDING_METRES = 4.0; // out from the foot
    const float WAVE_METRES = 2.3, WAVE_HERTZ = 52.0 / WATER_PERIOD;
    const float CHOP_METRES = 3.6, CHOP_HERTZ = 24.0 / WATER_PERIOD;
    Swell swell = Swell(0.0, vec2(0));
    for (int i = 0; i < near_fall_count; i++) {
        NearFall fall = near_fall(i);
        vec2 away = relative.xz - fall.foot.xz + LANDING_METRES * fall.scale * fall.axis.xz;
        float distance = length(away) + 0.01;
        vec2 outward = away / distance;
        float strength = exp(-0.095 * distance / fall.scale) * ramp(0.5, 0.1, abs(relative.y - fall.foot.y));
        if (strength < 0.02) continue;
        float travelled = distance / CHOP_METRES - water_seconds * CHOP_HERTZ;
        vec4 sets = textureLod(noise_map, vec3(0.45 * outward, 0.25 * travelled), 0.0) - 0.5;
        vec3 chop = textureLod(noise_map, vec3(2.6 * outward, travelled + sets.z), 0.0).xyz - 0.5;
        float phase = TAU * (distance / WAVE_METRES - water_seconds * WAVE_HERTZ + 2.5 * sets.x);
        float amplitude = 0.14 * strength * saturate(0.6 + 2.5 * sets.y);
        swell.height += amplitude * sin(phase);
        swell.tilt += outward * (-amplitude * TAU / WAVE_METRES * cos(phase));
        swell.tilt += (outward * chop.x + 0.7 * chop.yz) * (2.6 * strength);
    }
    return swell;
}
