// Drops leave the lip in clumps, which burst as they fall, and are thrown up again from the pool.
#include "water/fall.glsl"

uniform vec4 args; // x: how many drops each one stands for

out vec3 position;
out vec2 corner;
out vec4 colour;

const float LIFE_SECONDS = WATER_PERIOD / 20.0;
const float SHUTTER_SECONDS = 1.0 / 110.0;
const int CLUMP = 24;

void main() {
    int drop = gl_VertexID / 3, clump = drop / CLUMP;
    float lives = water_seconds / LIFE_SECONDS + hash3(ivec3(clump, 0, 1)).x;
    int life = int(lives) % 20, spout = clump % 8 == 7 ? NOTCH_COUNT + clump / 8 % (SPOUT_COUNT - NOTCH_COUNT) : clump / 8 * 7 % NOTCH_COUNT;
    spout = clump % 8 == 7 ? spout : (spout + clump % 8) % NOTCH_COUNT;
    vec3 shared_lot = hash3(ivec3(clump, life, 2)), lot = hash3(ivec3(drop, life, 3)) - 0.5, kind = hash3(ivec3(drop, life, 4));
    float seconds = fract(lives) * LIFE_SECONDS, landing = flight_seconds(spout), flux = table[2 * spout + 1].y;
    // The smallest are held back by the air, and trail above their clump.
    float flown = min(seconds * (1.0 - 0.035 * kind.x * kind.x), landing), since = max(seconds - landing, 0.0);
    position = flight(spout, 2.1 * shared_lot.x - 1.05, 0.7 + 0.75 * shared_lot.y, flown);
    position += lot * vec3(1, 0.5, 1) * (0.03 + (0.08 + 0.4 * kind.x) * flown * flown * (0.3 + flux));
    vec3 velocity = vec3(0, -GRAVITY * flown, 0);
    if (since > 0.0) {
        vec3 thrown = (vec3(4.0 * (shared_lot.z - 0.5), 2.5 + 4.5 * shared_lot.y, 5.0 * (fract(9.0 * shared_lot.z) - 0.5)) + 2.4 * lot) * (0.4 + 0.65 * flux);
 position.y = fall_foot.y;
        position += thrown * since - vec3(0, 0.5 * GRAVITY * since * since, 0);
        velocity = thrown - vec3(0, GRAVITY * since, 0);
    }
    float depth = max(dot(position, view_ahead), 0.2), pixel = 2.0 * tan_half_fov * depth * canvas_pixel.y;
    float size = mix(0.016, 0.004, kind.x) * min(1.0, 0.12 + 0.04 * depth), width = max(size, 0.75 * pixel);
    vec3 side = unit(cross(velocity, position)), along = unit(cross(position, side));
    float length_seen = width + 0.5 * SHUTTER_SECONDS * abs(dot(velocity, along));
    float cover = min(args.x * 4.0 * size * size / (width * length_seen), 0.6) * min(0.25 + 0.75 * flux, 1.5 * flux) * ramp(0.35, 0.9, seconds) * ramp(0.9, 0.2, since) * step(fall_foot.y, position.y) * ramp(0.3, 1.0, depth) * exp(-mist_density * depth);
    colour = vec4(fall_light(position, 0.3, outermost(spout, 2.1 * shared_lot.x - 1.05, 0.7 + 0.75 * shared_lot.y)) * (0.25 + 1.3 * square(shared_lot.z) + 0.5 * kind.y), 1) * cover;
    corner = 2.0 * spoke_at(float(gl_VertexID % 3) / 3.0);
    gl_Position = view * vec4(position + (along * corner.x * length_seen + side * corner.y * width) * step(0.002, cover), 1);
}
