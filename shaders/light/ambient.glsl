// The light that does not come straight from the sun.
#include "lib/common.glsl"

uniform sampler3D volume_map;
uniform samplerCube ambient_map;

// What leaves and litter give back of the light that falls on them.
const vec3 LEAF_SCATTER = vec3(0.16, 0.195, 0.08);
const vec3 FLOOR_SCATTER = vec3(0.15, 0.125, 0.07);

struct Ambient {
    highp float sky;    // share of the skylight that arrives
    highp vec3 opening; // the direction that it mostly comes from
    highp float glow;   // share of all daylight that arrives by way of leaves
};

Ambient ambient_at(vec3 relative) {
    vec3 world = relative + camera;
    vec4 cell = textureLod(volume_map, vec3(world.xz / vec2(land_width, land_depth), (world.y - VOLUME_FLOOR) / (VOLUME_CELL * float(VOLUME_LAYERS))), 0.0);
    vec2 beyond = abs(world.xz - 0.5 * vec2(land_width, land_depth)) - 0.5 * vec2(land_width, land_depth);
    cell = mix(cell, vec4(0.9, 0.5, 0.5, 0.6), max(solo, saturate(0.1 * max(beyond.x, beyond.y))));
    cell = mix(vec4(0.4, 0.5, 0.5, 0.3), cell, EFFECT(EFFECT_AMBIENT));
    vec2 side = cell.yz * 2.0 - 1.0;
    // Some sky gets through even the thickest cells, by gaps finer than they are.
    return Ambient(cell.x * (0.04 + 0.96 * cell.x), unit(vec3(side.x, 0.45, side.y)), cell.w * cell.w);
}

// The sky's radiance, the more blurred the higher the level. The cube holds only its pattern, so one that was baked
// some frames ago is as bright as the sky is now.
vec3 blurred_sky(vec3 direction, float level) { return sky_unit * textureLod(ambient_map, direction, level).rgb; }

// Irradiance over pi, from the whole open sky.
vec3 skylight(vec3 direction) { return blurred_sky(direction, float(SKY_LEVELS - 1)); }

// The same from sun and sky together, on top of the canopy.
vec3 daylight(vec3 sky) { return sky + sun_colour * (sun.y / PI); }
