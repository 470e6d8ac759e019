// Drops that hop from the brook wherever it runs white.
#include "water/white_water.glsl"

uniform sampler2D current_map;
uniform vec4 table[SPLASH_TILES]; // as the attribute of water.vert
uniform mat4 view;

out vec3 position;
out vec2 corner;
out vec4 colour;

const float LIVES = 160.0; // in WATER_PERIOD
const int BURST = 6;

void main() {
    int drop = gl_VertexID / 3 % SPLASH_DROPS;
    vec4 tile = table[gl_VertexID / 3 / SPLASH_DROPS];
    int index = int(tile.w);
    float lives = water_seconds / WATER_PERIOD * LIVES + 0.618034 * float(drop / BURST), seconds = fract(lives) * WATER_PERIOD / LIVES;
    vec3 place = hash3(ivec3(drop / BURST, int(lives) % int(LIVES), index)), lot = hash3(ivec3(drop, int(lives) % int(LIVES), index + 999));
    vec2 texel = vec2(index % WATER_ATLAS_TILES, index / WATER_ATLAS_TILES) * float(WATER_TILE_CELLS + 1) + place.xy * float(WATER_TILE_CELLS) + 0.5;
    vec4 current = textureLod(current_map, texel / vec2(textureSize(current_map, 0)), 0.0);
    vec3 velocity = vec3(0.6 * current.yz + 0.7 * (lot.xy - 0.5), (0.5 + 0.9 * place.z) * (0.6 + 0.5 * lot.z)).xzy;
    vec3 start = tile.xyz + vec3(place.xy * WATER_TILE_METRES, current.x).xzy;
    position = start + (velocity - vec3(0, 0.5 * GRAVITY * seconds, 0)) * seconds;
    velocity.y -= GRAVITY * seconds;

    float depth = max(dot(position, view_ahead), 0.2), size = 0.0012 + 0.003 * lot.z * lot.z, width = max(size, 1.5 * tan_half_fov * depth * canvas_pixel.y);
    float cover = 0.9 * size / width * step(0.5 + 0.3 * place.z, current.w) * step(start.y, position.y);
    colour = vec4(light_on_water(ambient_at(position + vec3(0, 0.8, 0)), 0.4 * sun_on_water(position, vec2(0.03, 0))) * 0.7, 1) * cover;
    vec3 side = unit(cross(velocity, position)), along = unit(cross(position, side));
    corner = 2.0 * spoke_at(float(gl_VertexID % 3) / 3.0);
    gl_Position = view * vec4(position + (along * corner.x * (width + 0.012 * length(velocity)) + side * corner.y * width) * step(0.002, cover), 1);
}
