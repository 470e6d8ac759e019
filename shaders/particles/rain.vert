// Rain in a box that follows the camera. Under trees it gathers into fewer, heavier drips. Every fourth
// triangle is a droplet of a splash instead, and every eighth runs off the edge of a roof.
#include "lib/land.glsl"
#include "lib/land_atlas.glsl"
#include "light/ambient.glsl"
#include "light/lamps/lamps.glsl"
#include "particles/sprite.glsl"
#include "water/spray.glsl"

uniform mat4 view;

out vec3 position;
out vec2 corner;
out vec4 colour;

const float SHUTTER_SECONDS = 1.0 / 60.0;
// Half are in the small box, for near drops count for most.
const float SMALL_BOX_METRES = 8.0;
const float LARGE_BOX_METRES = 24.0;
const float SPLASH_LIVES = 192.0; // in WATER_PERIOD
// Where a drop goes while it falls by one metre.
const vec3 DESCENT = vec3(WIND_X, 0, WIND_Z) * 0.16 - vec3(0, 1, 0);

// The height of what rain lands on: ground, water or a roof.
float landing_height(vec2 world, float roof) {
    float ground = ground_height(world);
    float water = ground - over_water(vec3(world.x, ground, world.y));
    return max(max(ground, water), roof - ROOF_STEP);
}

// Makes a drop one of a string that falls from a fixed place, if that is just outside an eave. Returns 1 if
// it is.
float run_off(int drop, out vec3 velocity) {
    const float BOX_METRES = 20.0, LEAST_HEIGHT = 1.0;
    const float LIVES = 48.0; // in WATER_PERIOD
    vec3 place = hash3(ivec3(drop / 64, 7, 7));
    position = in_camera_box(place, vec3(0), BOX_METRES);
    vec2 world = position.xz + camera.xz;
    float eave = roof_height(world + ROOF_CELL * spoke_at(place.y)) - ROOF_STEP;
    float below = landing_height(world, roof_height(world));
    float seconds =
        fract(water_seconds / WATER_PERIOD * LIVES + hash3(ivec3(drop, 8, 8)).x) * WATER_PERIOD / LIVES;
    position.y = eave - camera.y + thrown_offset(vec3(0), seconds).y;
    velocity = thrown_velocity(vec3(0, -0.5, 0), seconds);
    return step(LEAST_HEIGHT, eave - below) * step(below, position.y + camera.y);
}

void main() {
    int drop = gl_VertexID / 3;
    bool is_splash = drop % 4 == 0;
    int seed = is_splash ? drop / 16 : drop; // droplets that share one are of one splash
    vec3 traits = hash3(ivec3(seed, 9, 1));
    float speed = 6.0 + 3.0 * traits.x; // metres a second
    float stagger = traits.y;
    float least_rainfall = traits.z;

    // In one life a drop falls through its box, which it does a whole number of times a period.
    float box = drop % 8 < 4 ? SMALL_BOX_METRES : LARGE_BOX_METRES;
    float lives_a_period = is_splash ? SPLASH_LIVES : floor(speed * WATER_PERIOD / box);
    float lives = water_seconds / WATER_PERIOD * lives_a_period + stagger;
    int life = int(lives) % int(lives_a_period);
    float age = fract(lives);
    vec3 random = hash3(ivec3(seed, life, 2));

    vec3 fallen = DESCENT * age * float(!is_splash);
    position = in_camera_box(vec3(random.x, 0, random.z) + fallen, vec3(0), box);
    vec3 velocity = DESCENT * (lives_a_period * box / WATER_PERIOD);
    vec3 world = position + camera;
    float roof = roof_height(world.xz);
    float shown = step(roof, world.y);
    if (is_splash) {
        vec3 launch = (hash3(ivec3(drop, life, 3)) - vec3(0.5, -0.6, 0.5)) * 1.1;
        float seconds = age * WATER_PERIOD / lives_a_period;
        position.y = landing_height(world.xz, roof) - camera.y;
        position += thrown_offset(launch, seconds);
        velocity = thrown_velocity(launch, seconds);
        shown = 1.0;
    }
    bool is_runoff = drop % 8 == 5;
    if (is_runoff) shown = run_off(drop, velocity);

    Ambient ambient = ambient_at(position + vec3(0, 1, 0));
    float in_open = ramp(0.05, 0.5, ambient.sky);
    float depth = sprite_depth(position);
    shown *= step(least_rainfall, rainfall * mix(0.8, 1.0, in_open)) * (1.0 - solo);
    shown *= ramp(0.3, 0.9, depth) * ramp(0.5 * box, 0.35 * box, length(position));

    // Those of the large box are sparser, and larger to make up for it.
    float true_radius = mix(0.0013, 0.001, in_open) * (0.45 + 1.3 * random.y * random.y * random.y) *
                        safe_sqrt(box / SMALL_BOX_METRES);
    if (is_runoff) true_radius = 0.004;
    // The nearest are out of focus: broad, and all but clear.
    const float APERTURE_RADIUS = 0.002, FOCUS_METRES = 5.0;
    float radius = drawn_radius(true_radius + APERTURE_RADIUS * saturate(1.0 - depth / FOCUS_METRES), depth);
    float cover = (is_runoff ? 0.3 : is_splash ? 0.25 : 0.06) * true_radius / radius * shown;
    // A drop is a lens that shows the whole sky.
    colour = vec4(daylight(skylight(vec3(0, 1, 0))) * (0.07 + 0.9 * ambient.sky), 1) * cover;
    colour.rgb += brightest_lamp_on(position) * (cover / PI);

    corner = disc_corner(gl_VertexID);
    Streak streak = streak_of(position, velocity);
    float half_length = radius + half_smear(streak, velocity, SHUTTER_SECONDS);
    vec3 to_corner = streak_corner(streak, corner, half_length, radius);
    gl_Position = view * vec4(position + to_corner * step(0.001, cover), 1);
}
