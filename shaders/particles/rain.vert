// Rain in a box that follows the camera. Under trees it gathers into fewer, heavier drips. Every fourth
// triangle is a splash instead.
#include "light/ambient.glsl"
#include "lib/land.glsl"
#include "lib/land_atlas.glsl"
#include "water/spray.glsl"

uniform mat4 view;

out vec3 position;
out vec2 corner;
out vec4 colour;

const float SHUTTER_SECONDS = 1.0 / 50.0;

void main() {
    int drop = gl_VertexID / 3;
    bool splash = drop % 4 == 0;
    vec3 kind = hash3(ivec3(drop / (splash ? 16 : 1), 9, 1));
    // Half are in a small box, for near drops count for most. Each falls through it a whole number of times a period.
    float box = drop % 8 < 4 ? 8.0 : 24.0, times = splash ? 192.0 : floor((6.0 + 3.0 * kind.x) * WATER_PERIOD / box);
    float lives = water_seconds / WATER_PERIOD * times + kind.y, age = fract(lives);
    vec3 lot = hash3(ivec3(drop / (splash ? 16 : 1), int(lives) % int(times), 2));
    vec3 slant = vec3(0.8, 0, -0.6) * 0.16, velocity = (slant - vec3(0, 1, 0)) * (times * box / WATER_PERIOD);
    position = (fract(vec3(lot.x, 0, lot.z) + (slant - vec3(0, 1, 0)) * age * float(!splash) - camera / box) - 0.5) * box;
    vec3 world = position + camera;
    float roof = roof_height(world.xz), shown = step(roof, world.y);
    if (splash) {
        float ground = ground_height(world.xz), water = ground - over_water(vec3(world.x, ground, world.z));
        velocity = (hash3(ivec3(drop, int(lives) % int(times), 3)) - vec3(0.5, -0.6, 0.5)) * 1.1;
        position.y = max(max(ground, water), roof - ROOF_STEP) - camera.y;
        float seconds = age * WATER_PERIOD / times;
        position += (velocity - vec3(0, 0.5 * GRAVITY * seconds, 0)) * seconds;
        velocity.y -= GRAVITY * seconds;
        shown = 1.0;
    }
    Ambient ambient = ambient_at(position + vec3(0, 1, 0));
    float open = ramp(0.05, 0.5, ambient.sky);
    shown *= step(kind.z, rainfall * mix(0.45, 1.0, open)) * ramp(0.5 * box, 0.35 * box, length(position)) * (1.0 - solo);

    float depth = max(dot(position, view_ahead), 0.2), size = mix(0.0027, 0.0014, open) * (0.6 + 0.8 * lot.y) * safe_sqrt(box / 8.0);
    float width = max(size, 1.5 * tan_half_fov * depth * canvas_pixel.y);
    vec3 side = unit(cross(velocity, position)), along = unit(cross(position, side)), sky = skylight(vec3(0, 1, 0));
    // A drop is a lens that shows the whole sky.
    colour = vec4(daylight(sky) * (0.1 + 0.85 * ambient.sky), 1) * (0.1 * size / width * shown * ramp(0.3, 0.9, depth));
    corner = 2.0 * spoke_at(float(gl_VertexID % 3) / 3.0);
    float length_seen = width + 0.5 * SHUTTER_SECONDS * abs(dot(velocity, along));
    gl_Position = view * vec4(position + (along * corner.x * length_seen + side * corner.y * width) * step(0.001, colour.a), 1);
}
