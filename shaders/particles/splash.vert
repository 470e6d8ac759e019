// Drops that hop from running water. Bursts of them try random places in the tiles near the camera, and show
// only where the water is white.
#include "particles/sprite.glsl"
#include "water/currents.glsl"
#include "water/white_water.glsl"

uniform vec3 tile_corners[SPLASH_TILES];  // relative
uniform float tile_numbers[SPLASH_TILES]; // in the atlas of currents
uniform mat4 view;

out vec3 position;
out vec2 corner;
out vec4 colour;

const float LIVES = 160.0; // in WATER_PERIOD
const int BURST_DROPS = 6;
const float SMEAR_SECONDS = 0.012;

void main() {
    int slot = gl_VertexID / 3 / SPLASH_DROPS;
    int tile = int(tile_numbers[slot]);
    int drop = gl_VertexID / 3 % SPLASH_DROPS;
    int burst = drop / BURST_DROPS;
    float lives = water_seconds / WATER_PERIOD * LIVES + GOLDEN_STEP * float(burst);
    int life = int(lives) % int(LIVES);
    float seconds = fract(lives) * WATER_PERIOD / LIVES;

    vec3 burst_random = hash3(ivec3(burst, life, tile));
    vec2 within_tile = burst_random.xy;
    float vigour = burst_random.z;
    vec3 drop_random = hash3(ivec3(drop, life, tile + 999));
    vec2 scatter = drop_random.xy - 0.5;
    float size = drop_random.z;

    Current current = current_at(atlas_place(tile, within_tile * float(WATER_TILE_CELLS)));
    vec2 metres = within_tile * WATER_TILE_METRES;
    vec3 start = tile_corners[slot] + vec3(metres.x, current.level, metres.y);
    vec2 drift = 0.6 * current.flow + 0.7 * scatter;
    vec3 launch = vec3(drift.x, (0.5 + 0.9 * vigour) * (0.6 + 0.5 * size), drift.y);
    position = start + thrown_offset(launch, seconds);
    vec3 velocity = thrown_velocity(launch, seconds);

    float true_radius = 0.0012 + 0.003 * size * size;
    float radius = drawn_radius(true_radius, sprite_depth(position));
    float white_enough = step(0.5 + 0.3 * vigour, current.foam);
    float airborne = step(start.y, position.y);
    float cover = 0.9 * true_radius / radius * white_enough * airborne;
    vec3 light = light_on_water(ambient_over_water(position), 0.4 * sun_on_water(position, 0.03));
    colour = vec4(0.7 * light, 1) * cover;

    corner = disc_corner(gl_VertexID);
    float half_length = radius + SMEAR_SECONDS * length(velocity);
    vec3 to_corner = streak_corner(streak_of(position, velocity), corner, half_length, radius);
    gl_Position = view * vec4(position + to_corner * step(0.002, cover), 1);
}
