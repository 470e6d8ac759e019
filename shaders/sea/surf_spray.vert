// Puffs of spray. Each cell of a grid before the camera throws one up as a broken crest passes over it, and
// each rock a whole burst. On the brink of a dune, a cell gives a wisp of blown sand instead. mist.frag draws
// them.
uniform sampler3D noise_map;

#include "land/shores.glsl"
#include "lib/land.glsl"
#include "light/sky/cloud_mass.glsl"
#include "particles/sprite.glsl"
#include "swell.h"
#include "water/white_water.glsl"

uniform vec4 rocks[SPRAY_ROCKS]; // relative x and z, and a radius; 0 for none
uniform mat4 view;

// As mist.frag describes them.
out vec3 position, light, noise_at;
out vec2 corner;
out float radius, density, frayed, bow_sun;

// Where a puff starts, and three random numbers of its own.
struct Source {
    highp vec2 place;
    highp vec3 random;
    highp float rock; // its radius, or 0
    highp float fade; // at the edge of the grid
};

Source source_of(int puff) {
    if (puff >= SPRAY_SIDE * SPRAY_SIDE) {
        vec4 rock = rocks[(puff - SPRAY_SIDE * SPRAY_SIDE) / ROCK_PUFFS];
        vec3 random = hash3(ivec3(puff % ROCK_PUFFS, round(coast_place + rock.xy)));
        return Source(rock.xy + 0.9 * rock.z * spoke_at(random.x), random, rock.z, step(0.01, rock.z));
    }
    const float HALF_SIDE = 0.5 * float(SPRAY_SIDE) * SPRAY_CELL;
    vec2 middle = 0.7 * HALF_SIDE * view_ahead.xz;
    vec2 cell =
        floor((coast_place + middle - HALF_SIDE) / SPRAY_CELL) + vec2(puff % SPRAY_SIDE, puff / SPRAY_SIDE);
    vec3 random = hash3(ivec3(mod(cell, COAST_PERIOD / SPRAY_CELL), 5));
    vec2 place = (cell + random.xy) * SPRAY_CELL - coast_place;
    return Source(place, random.yzx, 0.0, ramp(HALF_SIDE, 0.75 * HALF_SIDE, distance(place, middle)));
}

// These two set `position`, `radius`, `density` and `noise_at`, and return the puff's albedo.
vec3 blow_sand(Source source, Shore shore) {
    const vec3 SAND = vec3(0.55, 0.43, 0.29);
    const float REACH = 6.0; // metres
    Dune dune = dune_here(source.place, shore.dunes, 0.1);
    float age = fract(sand_drift / REACH + source.random.z);
    vec2 place = source.place + vec2(WIND_X, WIND_Z) * (REACH * age - dune.past_brink);
    float top =
        ground_height(source.place + camera.xz) + dune.height + SLIP_SLOPE * max(dune.past_brink, 0.0);
    position = vec3(place.x, top + 0.1 + age * (0.7 - 1.3 * age) - camera.y, place.y);
    radius = 0.25 + 0.9 * age;
    density = 0.7 * wind_strength * square(0.5 + wind_gust) * ramp(1.5, 0.5, abs(dune.past_brink)) *
              ramp(1.0, 3.0, dune.height) * ramp(0.0, 0.1, age) * square(1.0 - age) * (1.0 - rain_wetness);
    noise_at = source.random + vec3(0, 0, 0.2 * age);
    return SAND;
}

vec3 throw_spray(Source source, Shore shore) {
    const float LIFE = 1.25; // seconds
    vec2 place = coast_place + source.place, inland = vec2(shore_at(source.place + vec2(2, 0)).inshore,
                                                           shore_at(source.place + vec2(0, 2)).inshore) -
                                                      shore.inshore;
    inland = unit(vec3(inland, 0)).xy;
    float offing = max(-shore.inshore, 0.0), travel = surf_travel(offing),
          usual = surf_height * surf_share(offing, shore.fresh);
    // The white water is on the face, a little before the crest.
    float turns = surf_arrival(place.x, place.y, surf_clock) + travel + 0.035 * source.random.x,
          wave = floor(turns);
    Breaker breaker = surf_breaker(travel, 0.0, usual * surf_size(place.x, place.y, wave));
    vec3 random = hash3(ivec3(1000.0 * source.random.xy, mod(wave, SURF_CYCLE)));
    float rocky = step(0.01, source.rock), seconds = (turns - wave) * SURF_SECONDS,
          age = seconds / mix(LIFE, 1.5 * LIFE, rocky);

    // A wave throws most as it breaks, and its bore only tumbles.
    float fury =
        max(surf_broken(breaker.strain) * mix(1.0, 0.55, ramp(0.95, 1.35, breaker.strain)), rocky * 1.5);
    float leap =
        breaker.height * fury * (0.1 + 0.45 * random.x * random.x * random.x + 0.9 * rocky * random.x);
    float speed = safe_sqrt(GRAVITY * (shore_depth(offing) + 0.35)) * (1.0 - 0.85 * rocky);
    vec2 drift = inland * speed * mix(1.0, 0.8, age) + (random.yz - 0.5) * (1.0 + 2.0 * rocky) +
                 3.0 * wind_strength * age * vec2(WIND_X, WIND_Z);
    float over_sea = breaker.height * mix(0.72, 0.25, source.random.x) - surf_trough(offing, usual) +
                     leap * 4.0 * age * (0.85 - age);
    position = vec3(source.place + drift * seconds, over_sea - camera.y).xzy;

    radius = breaker.height * (0.35 + 0.3 * random.y + 0.25 * rocky) * (0.7 + 1.3 * age) + 0.1;
    density = mix(0.9, 1.5, rocky) * saturate(3.0 * fury) * ramp(0.0, 0.1, age) * ramp(1.0, 0.15, age) *
              ramp(0.08, 0.22, breaker.height) * step(shore.inshore, 0.0);
    noise_at = random + vec3(0, 0, 0.12 * age);
    return vec3(mix(0.9, 0.5, source.random.x));
}

void main() {
    Source source = source_of(gl_VertexID / 3);
    Shore shore = shore_at(source.place);
    frayed = step(shore.dunes, 0.0) * mix(0.4, 1.0, step(0.01, source.rock));
    vec3 albedo = shore.dunes > 0.0 ? blow_sand(source, shore) : throw_spray(source, shore);
    density *= source.fade * ramp(1.0, 3.0, length(position));
    light =
        albedo * (skylight(vec3(0, 1, 0)) + sun_colour * (past_clouds(position) * (0.3 + 0.5 * sun.y) / PI));
    bow_sun = 0.0;

    corner = disc_corner(gl_VertexID);
    position += (unit(view_right) * corner.x + unit(view_up) * corner.y) * radius * step(0.01, density);
    gl_Position = view * vec4(position, 1);
}
