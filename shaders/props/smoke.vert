// Puffs of smoke, which rise from chimneys, slow, spread, and go with the wind. mist.frag says what it is
// given.
#include "light/scattering.glsl"
#include "particles/sprite.glsl"
#include "prop_shared.h"
#include "water/white_water.glsl"

uniform mat4 view;
uniform vec4 chimneys[SMOKE_PLUMES]; // relative, and then a number of its own plus the share that shows

out vec3 position, light, noise_at;
out vec2 corner;
out float radius, density, frayed, bow_sun;

const float LIVES = 7.0; // of a puff, in WATER_PERIOD
const vec3 SMOKE_ALBEDO = vec3(0.5, 0.53, 0.58);

void main() {
    int index = gl_VertexID / 3;
    vec4 chimney = chimneys[index / SMOKE_PUFFS];
    int puff = index % SMOKE_PUFFS;
    float lives = water_seconds / WATER_PERIOD * LIVES + float(puff) / float(SMOKE_PUFFS) +
                  GOLDEN_STEP * floor(chimney.w);
    float age = fract(lives) * fract(lives);
    vec3 random = hash3(ivec3(puff, int(lives) % int(LIVES), chimney.w));
    vec3 drift = vec3(WIND_X, 0, WIND_Z) * (2.0 + 11.0 * wind_strength) * age;
    vec3 centre = chimney.xyz + drift + vec3(0, (6.0 - 3.0 * wind_strength) * safe_pow(age, 0.7), 0) +
                  2.0 * (random - 0.5) * age;

    radius = 0.22 + 2.2 * age;
    density = 0.6 * fract(chimney.w) * (1.0 - age) * ramp(0.0, 0.004, age) / (1.0 + 4.0 * age) *
              ramp(1.0, 2.2, length(centre) / radius);
    corner = disc_corner(gl_VertexID);
    position = centre + (unit(view_right) * corner.x + unit(view_up) * corner.y) * radius;
    noise_at = random + vec3(0, -0.2 * age, 0.2 * age);
    frayed = bow_sun = 0.0;
    float sunlit = sun_on_water(centre, 0.5) * (0.3 + 2.0 * scatter_phase(dot(unit(position), sun), 0.5));
    light = SMOKE_ALBEDO * light_on_water(ambient_at(centre), sunlit);
    gl_Position = view * vec4(position, 1);
}
