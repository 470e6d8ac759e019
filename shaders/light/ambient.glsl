// The light that does not come straight from the sun: the sky, and how much of it the forest lets in.
#include "lib/relief.glsl"
#include "light/sky/lightning.glsl"
#include "props/district.glsl"

uniform sampler3D volume_map;
uniform samplerCube ambient_map;

// What leaves and litter give back of the light that falls on them.
const vec3 LEAF_SCATTER = vec3(0.16, 0.195, 0.08);
const vec3 BARE_SCATTER = vec3(0.2, 0.2, 0.21);
const vec3 FLOOR_SCATTER = vec3(0.15, 0.125, 0.07);

struct Ambient {
    highp float sky;    // share of the skylight that arrives
    highp vec3 opening; // the direction that it mostly comes from
    highp float glow;   // share of all daylight that arrives by way of leaves
    highp float gaps;   // share of the sun's disc that a hole in the roof lets through
    highp float bare;   // 1 where what scatters the glow is rock, snow or walls, and not leaves
};

// The light volume at a place, as light_cell_t stores it. Beyond its reach, it is that of open country.
vec4 read_light_volume(vec3 relative) {
    const vec4 OPEN_CELL = vec4(0.97, 0.5, 0.5, 0.5);
    const vec4 AVERAGE_CELL = vec4(0.4, 0.5, 0.5, 0.3); // for when the effect is off
    vec3 world = relative + camera;
    vec3 size = VOLUME_CELL * vec3(textureSize(volume_map, 0));
    vec4 cell = textureLod(volume_map, world.xzy / size + vec3(volume_shift, 0), 0.0);
    // Its layers wrap round, so high in the air they would be those of the ground again.
    float high = ramp(52.0, 66.0, world.y - eye_floor - 0.7 * length(relative.xz));
    cell = mix(cell, OPEN_CELL, max(solo, max(high, beyond_light_volume(relative))));
    return mix(AVERAGE_CELL, cell, EFFECT(EFFECT_AMBIENT));
}

// The crowns that are drawn have fewer leaves than a real roof. Where they are thick, the missing leaves
// would close most of each hole, and where they are thin, none of it. So the light gathers under the gaps.
// A night has no stops to spare, and its roof is left open so that the ground can be read.
float roof_gaps(float sky) {
    const float THICK = 0.07, THIN = 0.27; // shares of the sky
    const float LEAST = 0.6;
    return mix(LEAST, 1.0, max(ramp(THICK, THIN, sky), nightfall()));
}

Ambient ambient_at(vec3 relative) {
    const float OPENING_RISE = 0.45; // against a lean to the side of up to 1
    // The volume spreads glow further than the undergrowth would let it, which it does not hold.
    const float GLOW_GAIN = 0.75;
    vec4 cell = read_light_volume(relative);
    float root_sky = cell.x, root_glow = cell.w;
    vec2 side = cell.yz * 2.0 - 1.0;
    // Some sky gets through even the thickest cells, by gaps finer than they are.
    float sky = root_sky * mix(root_sky, 1.0, mix(0.1, 0.6, nightfall()));
    float gaps = roof_gaps(sky);
    float glow = GLOW_GAIN * root_glow * (0.12 + 0.88 * root_glow);
    return Ambient(sky * gaps, unit(vec3(side.x, OPENING_RISE, side.y)), glow * gaps, gaps,
                   max(ramp(TREE_LINE - 200.0, SNOW_LINE, relative.y + camera.y), built_up(relative)));
}

// The same for a surface. It is read clear of that, and above the undergrowth, whose shade is found
// elsewhere.
Ambient ambient_on(vec3 relative, vec3 normal) {
    const float CLEARANCE = 0.4, UNDERGROWTH_HEIGHT = 1.2; // metres
    return ambient_at(relative + CLEARANCE * normal + vec3(0, UNDERGROWTH_HEIGHT, 0));
}

// The sky's radiance, the more blurred the higher the level. The cube holds only its pattern, so one that was
// baked some frames ago is as bright as the sky is now.
vec3 blurred_sky(vec3 direction, float level) {
    return sky_unit * textureLod(ambient_map, direction, level).rgb * flash_gain(direction);
}

// Irradiance over pi, from the whole open sky.
vec3 skylight(vec3 direction) {
    return blurred_sky(direction, float(SKY_LEVELS - 1));
}

// The same from sun and sky together, on top of the canopy.
vec3 daylight(vec3 sky) {
    return sky + sun_colour * (sun.y / PI);
}
