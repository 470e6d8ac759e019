// Three kinds of puff: plumes that come down with the water, churn where it lands, and mist that drifts off.
#include "water/fall.glsl"
#include "light/scattering.glsl"

out vec3 position, light;
out vec4 puff; // place within it, its radius, and its density
out vec4 pattern; // where it is in the noise; w is how sunlit mist is, and -1 for the others

struct Puff {
    highp vec3 centre;
    highp float radius, stretch, density;
};

Puff plume(int spout, vec3 lot, float age) {
    float flux = table[2 * spout + 1].y, seconds = mix(0.55, flight_seconds(spout), age);
    float radius = (0.1 + 0.3 * seconds * seconds) * (0.35 + 0.9 * flux) * (0.6 + 0.7 * lot.z);
    return Puff(flight(spout, 2.0 * lot.x - 1.0, 1.05 + 0.4 * lot.y, seconds), radius, 2.1, (0.05 + 0.42 * flux) * ramp(0.0, 0.3, age));
}

Puff at_foot(int spout, vec3 lot, float age, bool churn) {
    vec3 landing = flight(spout, 2.0 * lot.x - 1.0, 1.05 + 0.55 * lot.y, flight_seconds(spout));
    vec3 away = fall_right() * (2.6 * lot.z - 1.3) - fall_axis * (1.1 * lot.y - 0.1);
    float eased = age * (2.0 - age), flux = table[2 * spout + 1].y, height = square(fract(7.0 * lot.x)), life = ramp(0.0, 0.12, age) * ramp(1.0, 0.2, age);
    if (churn) return Puff(landing + (1.4 * away + vec3(0, 2.8 * flux * height, 0)) * eased, (0.7 + 1.7 * eased) * (0.5 + 0.5 * flux), 1.0, (0.2 + 0.8 * flux) * life);
    return Puff(landing + 4.8 * away * eased + vec3(0, 0.8 + 10.0 * age * height, 0), 2.4 + 3.6 * eased, 0.9, 0.105 * life);
}

void main() {
    int index = gl_VertexID / 6, vertex = gl_VertexID % 6, spout = index % NOTCH_COUNT;
    bool falling = index < PLUMES, churn = !falling && index < PLUMES + CHURN_PUFFS;
    float lifetimes = falling ? 47.0 : churn ? 56.0 : 8.0, lives = water_seconds / WATER_PERIOD * lifetimes + 0.618034 * float(index), age = fract(lives);
    vec3 lot = hash3(ivec3(index, int(lives) % int(lifetimes), 5));
    Puff own = at_foot(spout, lot, age, churn);
    if (falling) own = plume(spout, lot, age);
    // One that the eye is in would fill the frame.
    own.density *= ramp(1.0, 2.2, length(own.centre) / own.radius);
    vec2 corner = vec2(0x32 >> vertex & 1, 0x2c >> vertex & 1) * 2.0 - 1.0;
    vec3 up = falling ? vec3(0, 1, 0) : unit(view_up);
    position = own.centre + (unit(cross(own.centre, up)) * corner.x + up * corner.y * own.stretch) * own.radius * step(0.002, own.density);
    vec3 lit_at = mix(own.centre, position, 0.6);
    lit_at.y = max(lit_at.y, fall_foot.y + 0.8);
    pattern = vec4(lot + vec3(0, -0.25 * age, 0.2 * age), falling || churn ? -1.0 : sun_on_water(lit_at, vec2(0.9, 0)));
    light = fall_light(lit_at, 0.9, falling ? outermost(spout, 2.0 * lot.x - 1.0 + 0.8 * corner.x, 1.0 + 0.4 * lot.y) : churn ? 0.55 + 0.4 * corner.y : 0.5) * (falling || churn ? 0.35 + 1.4 * square(fract(11.0 * lot.z)) : 0.75 + 2.0 * scatter_phase(dot(unit(position), sun), 0.6));
    puff = vec4(corner, own.radius, own.density);
    gl_Position = view * vec4(position, 1);
}
