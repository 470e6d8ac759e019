// The flight of one fall's water and the light on it, which its strands, drops and mist share. Nothing is
// simulated: a bit of water's place is a formula of the time since it left the lip.
#include "water/white_water.glsl"

uniform vec3 fall_foot; // relative, at the level of the water that it lands in
uniform vec3 fall_axis; // unit, level, into the rock

// Where water leaves the rock. The first NOTCH_COUNT are the notches of the lip, and the rest are trickles.
uniform vec3 spout_lips[SPOUT_COUNT];         // from the foot
uniform float spout_half_widths[SPOUT_COUNT]; // metres
uniform float spout_speeds[SPOUT_COUNT];      // outward, metres a second
uniform float spout_fluxes[SPOUT_COUNT];      // 1 for a solid strand
uniform float spout_drops[SPOUT_COUNT];       // metres down to a ledge, or 0 if there is none

uniform mat4 view;

const float SWAY_HERTZ = 28.0 / WATER_PERIOD;

// One line of flow through a spout.
struct Streamline {
    highp int spout;
    highp float across; // -1 to 1, from edge to edge
    highp float push;   // scales the spout's speed: under 1 at the back of the fall, and over it in front
};

vec3 fall_right() {
    return vec3(-fall_axis.z, 0, fall_axis.x);
}

float seconds_to_fall(float metres) {
    return safe_sqrt(2.0 * metres / GRAVITY);
}

// Metres down to where a line strikes its ledge, or 0. The rock is rough, and the front of the water clears
// the top of it.
float ledge_depth(Streamline line) {
    float along = line.across * spout_half_widths[line.spout] + 5.0 * spout_lips[line.spout].y;
    float rough = 0.45 * sin(2.1 * along) + 0.25 * sin(4.7 * along + 6.0 * line.push);
    float depth = max(spout_drops[line.spout] + rough + 2.2 * (line.push - 0.8), 0.5);
    return spout_drops[line.spout] > 0.0 ? depth : 0.0;
}

// From the lip down to the foot. A ledge stops the water, which then falls afresh.
float flight_seconds(Streamline line) {
    float depth = ledge_depth(line);
    return seconds_to_fall(depth) + seconds_to_fall(spout_lips[line.spout].y - depth);
}

// Seconds since the water broke on its ledge: negative before that, and if there is none.
float since_ledge(Streamline line, float seconds) {
    return spout_drops[line.spout] > 0.0 ? seconds - seconds_to_fall(ledge_depth(line)) : -9.0;
}

// Metres to the right of the spout's middle. A sheet draws in as it leaves the lip, and then fans out.
float flight_sideways(Streamline line, float seconds) {
    float half_width = spout_half_widths[line.spout];
    float falling = max(seconds, 0.0);
    float fanned = (0.09 + 0.08 * half_width) * falling * falling * line.push;
    float burst = max(since_ledge(line, seconds), 0.0);
    fanned += (0.3 + 0.35 * half_width) * line.push * burst / (1.0 + burst);
    float drawn_in = 0.15 * half_width * ramp(0.0, 0.7, falling);
    // The front and the back of each spout part to either side.
    float skew = (0.04 * half_width + 0.2) * falling * (line.push - 1.0) * sin(2.4 * float(line.spout));
    // The air that the fall drags down sways it.
    float sway_phase = TAU * SWAY_HERTZ * (water_seconds - 1.6 * seconds) + 1.7 * float(line.spout);
    float sway = 0.07 * falling * falling * sin(sway_phase);
    // The thinner the water, the more it wanders.
    sway += 0.12 * falling * ramp(0.3, 0.0, spout_fluxes[line.spout]) * sin(3.0 * sway_phase + 5.0 * falling);
    // No ledge is level.
    skew += 1.1 * sin(7.0 * spout_lips[line.spout].y) * burst / (1.0 + burst);
    return line.across * (half_width + fanned - drawn_in) + (skew + sway);
}

// Metres by which the water humps over what lies in its notch.
float flight_hump(Streamline line, float seconds) {
    float across = line.across;
    float stones = 0.13 * sin(3.1 * across + 9.0 * spout_lips[line.spout].y) + 0.05 * sin(8.0 * across);
    float profile = stones - 0.25 * across * across + 0.16;
    float near_lip = ramp(-STRAND_LEAD_SECONDS, 0.05, seconds) * ramp(1.2, 0.5, seconds);
    return spout_half_widths[line.spout] * profile * near_lip;
}

// Where water is, relative, so long after leaving the lip. Before that it is running level towards it.
vec3 flight(Streamline line, float seconds) {
    float falling = max(seconds, 0.0);
    float gain = line.push - 1.0 - 0.3 * line.across * line.across; // the edges are slower
    float outward = spout_speeds[line.spout] * (seconds + falling * gain);
    vec3 start = fall_foot + spout_lips[line.spout] + vec3(0, flight_hump(line, seconds), 0);
    vec3 carried = start + fall_right() * flight_sideways(line, seconds) - fall_axis * outward;
    float burst = since_ledge(line, seconds);
    if (burst <= 0.0) return carried - vec3(0, 0.5 * GRAVITY * falling * falling, 0);
    // The front of it leaps as it strikes, and all of it comes down together.
    float leap = 2.5 * (line.push - 0.7) * (1.0 - line.across * line.across) * burst * exp(-3.0 * burst);
    return carried - vec3(0, ledge_depth(line) + 0.5 * GRAVITY * burst * burst - leap, 0);
}

// The share of the sun that the fall itself lets through to a streamline. Each spout is a column with a lit
// side, and the water in front shades what is behind.
float sun_exposure(Streamline line) {
    float sunward = line.across * clamp(3.0 * dot(fall_right(), sun), -1.0, 1.0);
    float in_front = 2.2 * (line.push - 1.15);
    float bulk = mix(0.35, 1.0, ramp(0.3, 0.9, spout_fluxes[line.spout]));
    return ramp(-0.9, 0.6, sunward + in_front) * bulk;
}

// The radiance of falling water, with shadows that are `softness` metres soft. Light soaks through it, so
// some of the sun reaches its shade, which is otherwise the sky's blue.
vec3 fall_light(vec3 relative, float softness, float exposed) {
    const vec3 SHADED_ALBEDO = vec3(0.27, 0.315, 0.37);
    const vec3 EXPOSED_ALBEDO = vec3(0.84, 0.85, 0.86);
    // Both are looked up a little way out, clear of the rock.
    Ambient ambient = ambient_at(relative - 1.5 * fall_axis + vec3(0, 1, 0));
    float sunlit = sun_on_water(relative - 0.4 * fall_axis, softness);
    float sun_share = 0.03 * ambient.sky + sunlit * mix(0.01, 0.56, exposed * exposed);
    float whiteness = mix(0.7, exposed, 0.5 + 0.5 * sunlit);
    return light_on_water(ambient, sun_share) * mix(SHADED_ALBEDO, EXPOSED_ALBEDO, whiteness);
}
