// A fall's three kinds of puff, in this order: plumes that come down with the water, churn where it lands,
// and mist that drifts off. Each is a square that faces the camera; mist.frag says what it is given.
#include "light/scattering.glsl"
#include "particles/sprite.glsl"
#include "water/fall.glsl"

out vec3 position;
out vec3 light;
out vec2 corner;
out float radius;
out float density;
out vec3 noise_at;
out float frayed;
out float bow_sun;

// How many times each kind lives in WATER_PERIOD.
const float PLUME_LIVES = 47.0;
const float CHURN_LIVES = 56.0;
const float MIST_LIVES = 8.0;
const float SHADOW_SOFTNESS = 1.6; // metres

struct Puff {
    highp vec3 centre;
    highp float radius;
    highp float stretch; // its height over its width
    highp float density;
};

// `random` is three numbers for this life, and `age` runs through it. All are from 0 to 1.
Puff plume(int spout, vec3 random, float age) {
    float flux = spout_fluxes[spout];
    Streamline line = Streamline(spout, 1.3 * random.x - 0.65, 1.0 + 0.3 * random.y);
    float seconds = mix(0.55, flight_seconds(line), age);
    Puff puff;
    puff.centre = flight(line, seconds);
    puff.radius = (0.25 + 0.22 * seconds * seconds) * (0.35 + 0.9 * flux) * (0.6 + 0.7 * random.z);
    puff.stretch = 2.1;
    puff.density = (0.03 + 0.24 * flux) * ramp(0.0, 0.3, age);
    return puff;
}

// Churn and mist both start where the water lands, and slow down as they spread.
Puff churn_or_mist(int spout, vec3 random, float age, bool is_churn) {
    float flux = spout_fluxes[spout];
    Streamline line = Streamline(spout, 1.6 * random.x - 0.8, 1.05 + 0.45 * random.y);
    vec3 landing = flight(line, flight_seconds(line));
    vec3 away = fall_right() * (2.6 * random.z - 1.3) - fall_axis * (1.1 * random.y - 0.1);
    float lift = square(fract(7.0 * random.x));
    float spread = age * (2.0 - age);
    float fade = ramp(0.0, 0.12, age) * ramp(1.0, 0.2, age);
    Puff puff;
    if (is_churn) {
        puff.centre = landing + (1.4 * away + vec3(0, 2.8 * flux * lift, 0)) * spread;
        puff.radius = (0.7 + 1.7 * spread) * (0.5 + 0.5 * flux);
        puff.stretch = 1.0;
        puff.density = (0.2 + 0.8 * flux) * fade;
    } else {
        puff.centre = landing + 6.0 * away * spread + vec3(0, 0.8 + 10.0 * age * lift, 0);
        puff.radius = 2.8 + 4.0 * spread;
        puff.stretch = 0.55 + 0.6 * lift;
        puff.density = 0.07 * fade;
    }
    return puff;
}

void main() {
    int index = gl_VertexID / 6;
    int spout = index % NOTCH_COUNT;
    bool is_plume = index < PLUMES;
    bool is_mist = index >= PLUMES + CHURN_PUFFS;
    bool is_churn = !is_plume && !is_mist;
    float lives_a_period = is_plume ? PLUME_LIVES : is_churn ? CHURN_LIVES : MIST_LIVES;
    float lives = water_seconds / WATER_PERIOD * lives_a_period + GOLDEN_STEP * float(index);
    float age = fract(lives);
    vec3 random = hash3(ivec3(index, int(lives) % int(lives_a_period), 5));
    Puff puff = churn_or_mist(spout, random, age, is_churn);
    if (is_plume) puff = plume(spout, random, age);

    // One that the eye is in would fill the frame.
    density = puff.density * ramp(1.0, 2.2, length(puff.centre) / puff.radius);
    radius = puff.radius;
    corner = quad_corner(gl_VertexID) * 2.0 - 1.0;
    vec3 up = is_plume ? vec3(0, 1, 0) : unit(view_up);
    vec3 right = unit(cross(puff.centre, up));
    position =
        puff.centre + (right * corner.x + up * corner.y * puff.stretch) * radius * step(0.002, density);
    noise_at = random + vec3(0, -0.25 * age, 0.2 * age);
    frayed = float(!is_mist);

    // A corner may be in the rock or under the water, so it takes its light from further in.
    vec3 lit_at = mix(puff.centre, position, 0.6);
    lit_at.y = max(lit_at.y, fall_foot.y + 0.8);
    // A plume is lit from the side as its spout is, churn from above, and mist mostly from behind.
    float exposed = is_churn ? 0.55 + 0.4 * corner.y : 0.5;
    if (is_plume)
        exposed =
            sun_exposure(Streamline(spout, 2.0 * random.x - 1.0 + 0.8 * corner.x, 1.0 + 0.4 * random.y));
    float brightness = is_mist ? 0.75 + 2.0 * scatter_phase(dot(unit(position), sun), 0.6)
                               : 0.35 + 1.4 * square(fract(11.0 * random.z));
    light = fall_light(lit_at, SHADOW_SOFTNESS, exposed) * brightness;
    bow_sun = is_mist ? sun_on_water(lit_at, SHADOW_SOFTNESS) : 0.0;
    gl_Position = view * vec4(position, 1);
}
