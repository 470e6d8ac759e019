// What the local lights do to the mist. It is not in the march of the air, whose mean along a short ray would
// spill over the long ones beside it.
#include "light/lamps/lamps.glsl"
#include "light/scattering.glsl"

// The radiance that the first `metres` of a ray from the eye scatter back along it. Light that falls with the
// square of distance sums to the angle that the ray spans at the lamp, over the distance by which it misses.
vec3 lamp_glow(vec3 direction, float metres) {
    const float DENSITY = 0.7;      // of the air near the ground, as a multiple of mist_density
    const float CLEAR_METRES = 1.6; // the nearest air is left out, where it would only veil the picture
    float run = max(metres - CLEAR_METRES, 0.0);
    vec3 sum = vec3(0);
    for (int i = 0; i < misty_lamp_count; i++) {
        Lamp lamp = read_lamp(i);
        lamp.position -= direction * CLEAR_METRES;
        float along = dot(lamp.position, direction);
        vec3 nearest = direction * clamp(along, 0.0, run) - lamp.position;
        float miss = safe_sqrt(dot(lamp.position, lamp.position) - square(along) + square(0.5 * lamp.size));
        float angle = safe_atan(run * miss, square(miss) - along * (run - along));
        float share = lamp_texel(i, LAMP_EFFECTS_ROW).x * within_reach(lamp, dot(nearest, nearest));
        sum += lamp.colour * (share * angle / miss);
    }
    return sum * (EVEN_PHASE * DENSITY * mist_density * EFFECT(EFFECT_AIR));
}
