// What disturbs the water's surface. None of it moves a vertex: each gives a tilt, which is added to the x
// and z of the surface's normal.
#include "lib/mips.glsl"

uniform sampler2DArray tile_map, tile_normal_map;
uniform sampler3D noise_map; // four unrelated fields, 0 to 1, that tile

// The rings that a wader has left.
uniform vec2 ring_centres[RING_MAX];    // x and z, relative
uniform float ring_ages[RING_MAX];      // seconds
uniform float ring_strengths[RING_MAX]; // 0 for none

const float FLOW_HERTZ = 0.875; // a whole number of cycles in WATER_PERIOD
const float RING_SPEED = 0.55;  // metres a second

// A point of the baked tile of ripples. Each member is about 0 on average.
struct Ripples {
    highp vec2 tilt;
    highp float froth; // where foam gathers first
    highp float net;   // thin bright lines
};

// The tile, `metres` wide, carried by the flow. A pattern that slid for ever would shear to streaks, so two
// copies take turns to slide and start again, each unseen as it does (Vlachos 2010). `cycles` counts the
// turns, and `footprint` is the metres that a pixel covers.
Ripples carried_ripples(vec2 world, vec2 flow, float cycles, float metres, float footprint) {
    const vec2 MEAN_PATTERN = vec2(0.45, 0.25); // of froth and net
    float texels_a_pixel = 0.45 * footprint / metres * float(textureSize(tile_map, 0).x);
    float mip = one_mip(safe_log2(texels_a_pixel));
    vec4 sum = vec4(0);
    float variance = 0.0;
    for (float copy = 0.0; copy < 2.0; copy++) {
        float turns = cycles + 0.5 * copy;
        float phase = fract(turns);
        float weight = 1.0 - abs(2.0 * phase - 1.0);
        vec2 upstream = world - flow * ((phase - 0.5) / FLOW_HERTZ);
        // Each turn starts from another part of the tile, which hides the repeat.
        vec2 jump = floor(turns) * vec2(0.375, 0.625) + 0.31 * copy;
        vec3 at = vec3(upstream / metres + jump, TILE_RIPPLES);
        vec2 roots = textureLod(tile_map, at, mip).xy;
        vec2 tilt = textureLod(tile_normal_map, at, mip).xy * 2.0 - 1.0;
        sum += weight * vec4(tilt, roots * roots - MEAN_PATTERN);
        variance += weight * weight;
    }
    // A blend of two patterns has less contrast than either, and this restores it.
    sum /= safe_sqrt(variance);
    return Ripples(sum.xy, sum.z, sum.w);
}

// The net of sunlight that ripples focus on the bed, 0 to 1, for a place in the tile.
float caustic_net(vec2 uv, float distance) {
    float mip = one_mip(max(safe_log2(distance), 0.0));
    return square(textureLod(tile_map, vec3(uv, TILE_RIPPLES), mip).y);
}

// Each ring is a short train of waves, which widens and dies as it spreads.
vec2 wading_rings(vec2 relative) {
    vec2 tilt = vec2(0);
    for (int i = ROLLED; i < RING_MAX; i++) {
        float age = ring_ages[i];
        vec2 away = relative - ring_centres[i];
        float distance = length(away) + 1e-4;
        float width = 0.1 + 0.13 * age;
        float past_crest = (distance - 0.12 - RING_SPEED * age) / width;
        float envelope = ring_strengths[i] * exp(-past_crest * past_crest - 1.1 * age);
        tilt += away / distance * (envelope * sin(5.0 * past_crest + 9.0 * age));
    }
    return tilt;
}
