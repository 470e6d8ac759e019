// What disturbs the water's surface.
#include "lib/mips.glsl"

uniform sampler2DArray tile_map, tile_normal_map;
uniform sampler3D noise_map;
uniform vec4 table[RING_MAX]; // x and z, relative; seconds since it began; strength

const float FLOW_HERTZ = 0.875; // a whole number of cycles in WATER_PERIOD
const float RING_SPEED = 0.55;

// The tile, carried by the flow. Two copies take turns to slide and start again (Vlachos 2010).
// Returns its slope, its foam and its caustics. `footprint` is the metres that a pixel covers.
vec4 carried(vec2 world, vec2 flow, float cycles, float metres, float footprint) {
    vec4 sum = vec4(0);
    float total = 0.0, lod = one_mip(safe_log2(0.45 * footprint / metres * float(textureSize(tile_map, 0).x)));
    for (float i = 0.0; i < 2.0; i++) {
        float phase = fract(cycles + 0.5 * i), weight = 1.0 - abs(2.0 * phase - 1.0);
        vec3 at = vec3((world - flow * ((phase - 0.5) / FLOW_HERTZ)) / metres, TILE_RIPPLES);
        vec3 jump = vec3(floor(cycles + 0.5 * i) * vec2(0.375, 0.625) + 0.31 * i, 0);
        vec2 stored = textureLod(tile_map, at + jump, lod).xy;
        sum += weight * vec4(textureLod(tile_normal_map, at + jump, lod).xy * 2.0 - 1.0, stored * stored - vec2(0.45, 0.25));
        total += weight * weight;
    }
    return sum / safe_sqrt(total);
}

vec2 wading_rings(vec2 relative) {
    vec2 slope = vec2(0);
    for (int i = 0; i < RING_MAX; i++) {
        vec2 away = relative - table[i].xy;
        float age = table[i].z, distance = length(away) + 1e-4, past = (distance - 0.12 - RING_SPEED * age) / (0.1 + 0.13 * age);
        slope += away / distance * (table[i].w * exp(-past * past - 1.1 * age) * sin(5.0 * past + 9.0 * age));
    }
    return slope;
}

// Swell that spreads from the foot of the fall: a choppy pattern that slides outward, with no regular crests.
vec2 fall_swell(vec3 relative, vec4 lots) {
    vec2 away = relative.xz - fall_foot.xz + 3.0 * fall_axis.xz;
    float distance = length(away) + 0.01;
    vec2 way = away / distance;
    vec3 at = vec3(way * 2.0, distance / 4.6 - water_seconds * 0.3125 + 0.5 * lots.x);
    vec3 chop = textureLod(noise_map, at, 0.0).xyz - 0.5;
    return (way * chop.x + 0.6 * chop.yz) * (2.1 * exp(-0.13 * distance) * ramp(0.5, 0.1, abs(relative.y - fall_foot.y)));
}
