// The flight of the fall's water, which strands, drops and mist share.
#include "water/white_water.glsl"

// Two rows a spout: its lip, from the foot of the cliff, and half its width; then its speed and its flux.
uniform vec4 table[2 * SPOUT_COUNT];
uniform mat4 view;

vec3 fall_right() { return vec3(-fall_axis.z, 0, fall_axis.x); }
float flight_seconds(int spout) { return safe_sqrt(2.0 * table[2 * spout].y / GRAVITY); }

// Where water is, so long after leaving the lip. `across` is -1 to 1, and `push` scales its speed.
vec3 flight(int spout, float across, float push, float seconds) {
    vec4 lip = table[2 * spout];
    float falling = max(seconds, 0.0), outward = table[2 * spout + 1].x * (seconds + falling * (push - 1.0 - 0.3 * across * across));
    float sideways = across * (lip.w + (0.01 + 0.24 * lip.w) * falling * falling * push - 0.15 * lip.w * ramp(0.0, 0.7, falling));
    // The air that the fall drags down sways it.
    sideways += (0.04 * lip.w + 0.2) * falling * (push - 1.0) * sin(2.4 * float(spout)) + 0.07 * falling * falling * sin(TAU * 0.4375 * (water_seconds - 1.6 * seconds) + 1.7 * float(spout));
    // It humps over what lies in the notch.
    float humped = lip.w * (0.12 * sin(4.3 * across + 2.0 * float(spout)) + 0.08 * sin(9.0 * across) - 0.3 * across * across + 0.1) * ramp(-0.22, 0.05, seconds) * ramp(1.2, 0.5, seconds);
    return fall_foot + lip.xyz + vec3(0, humped, 0) + fall_right() * sideways - fall_axis * outward - vec3(0, 0.5 * GRAVITY * falling * falling, 0);
}

// The share of the sun that the fall itself lets through to a place in it, given as for flight(). Each spout is a
// column with a lit side, and the water in front shades what is behind.
float outermost(int spout, float across, float push) {
    float sunward = across * clamp(3.0 * dot(fall_right(), sun), -1.0, 1.0), flux = table[2 * spout + 1].y;
    return ramp(-0.9, 0.6, sunward + 2.2 * (push - 1.15)) * mix(0.35, 1.0, ramp(0.3, 0.9, flux));
}

// Light soaks through falling water, so some of the sun reaches its shade, which is otherwise the sky's blue.
vec3 fall_light(vec3 relative, float softness, float exposed) {
    Ambient ambient = ambient_at(relative - 1.5 * fall_axis + vec3(0, 1, 0));
    float sunlit = sun_on_water(relative - 0.4 * fall_axis, vec2(softness, 0));
    return light_on_water(ambient, 0.03 * ambient.sky + sunlit * mix(0.01, 0.56, exposed * exposed)) * mix(vec3(0.27, 0.315, 0.37), vec3(0.6, 0.61, 0.62), mix(0.7, exposed, 0.5 + 0.5 * sunlit));
}
