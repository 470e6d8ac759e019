// A fall's drops. They leave the lip in clumps, which burst on the way down, and are thrown up again from the
// water below.
#include "particles/sprite.glsl"
#include "water/fall.glsl"

uniform float drop_weight; // how many drops each one stands for

out vec3 position;
out vec2 corner;
out vec4 colour;

const int LIVES = 20; // in WATER_PERIOD
const float LIFE_SECONDS = WATER_PERIOD / float(LIVES);
const float SHUTTER_SECONDS = 1.0 / 60.0;
const int CLUMP_DROPS = 24;
const float FAINTEST = 0.002; // cover that is worth drawing

// Of every eight clumps, seven go to the notches in turn, and one to a trickle.
int spout_of(int clump) {
    int group = clump / 8;
    int member = clump % 8;
    if (member == 7) return NOTCH_COUNT + group % (SPOUT_COUNT - NOTCH_COUNT);
    return (group * 7 + member) % NOTCH_COUNT;
}

// Metres a second, with which a drop leaves the water that it has hit.
vec3 rebound(vec3 clump_random, vec3 scatter, float flux) {
    float x = 4.0 * (clump_random.z - 0.5);
    float up = 2.5 + 4.5 * clump_random.y;
    float z = 5.0 * (fract(9.0 * clump_random.z) - 0.5);
    return (vec3(x, up, z) + 2.4 * scatter) * (0.4 + 0.65 * flux);
}

void main() {
    int drop = gl_VertexID / 3;
    int clump = drop / CLUMP_DROPS;
    float lives = water_seconds / LIFE_SECONDS + hash3(ivec3(clump, 0, 1)).x;
    int life = int(lives) % LIVES;
    float seconds = fract(lives) * LIFE_SECONDS;
    vec3 clump_random = hash3(ivec3(clump, life, 2));
    vec3 scatter = hash3(ivec3(drop, life, 3)) - 0.5;
    vec3 traits = hash3(ivec3(drop, life, 4));
    float smallness = traits.x;
    float brightness = 0.25 + 1.3 * square(clump_random.z) + 0.5 * traits.y;

    Streamline line = Streamline(spout_of(clump), 2.1 * clump_random.x - 1.05, 0.7 + 0.75 * clump_random.y);
    float flux = spout_fluxes[line.spout];
    float landing = flight_seconds(line);
    // The smallest are held back by the air, and lag above their clump.
    float flown = min(seconds * (1.0 - 0.035 * smallness * smallness), landing);
    float burst_metres = 0.03 + (0.08 + 0.4 * smallness) * min(flown * flown, 3.5) * (0.3 + flux);
    position = flight(line, flown) + scatter * vec3(1, 0.5, 1) * burst_metres;
    vec3 velocity = vec3(0, -GRAVITY * flown, 0);

    float since_landing = max(seconds - landing, 0.0);
    if (since_landing > 0.0) {
        vec3 launch = rebound(clump_random, scatter, flux);
        position.y = fall_foot.y;
        position += thrown_offset(launch, since_landing);
        velocity = thrown_velocity(launch, since_landing);
    }

    // Those close to the eye are made smaller, or they would show as blobs.
    float depth = sprite_depth(position);
    float true_radius = mix(0.012, 0.003, smallness) * min(1.0, 0.12 + 0.04 * depth);
    float radius = drawn_radius(true_radius, depth);
    Streak streak = streak_of(position, velocity);
    float half_length = radius + half_smear(streak, velocity, SHUTTER_SECONDS);

    // Its own area is spread over that of its streak.
    float cover = min(drop_weight * 4.0 * true_radius * true_radius / (radius * half_length), 0.6);
    cover *= min(0.25 + 0.75 * flux, 1.5 * flux);
    cover *= ramp(0.35, 0.9, seconds) * ramp(0.9, 0.2, since_landing); // in and out of its life
    cover *= step(fall_foot.y, position.y);
    cover *= ramp(0.3, 1.0, depth) * exp(-mist_density * depth);
    colour = vec4(fall_light(position, 0.3, sun_exposure(line)) * brightness, 1) * cover;

    corner = disc_corner(gl_VertexID);
    vec3 to_corner = streak_corner(streak, corner, half_length, radius);
    gl_Position = view * vec4(position + to_corner * step(FAINTEST, cover), 1);
}
