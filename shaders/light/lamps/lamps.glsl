// Reads the local lights that clusters.c has binned. shared.h has the layout of their texture.
#include "lib/common.glsl"

uniform usampler2D lamp_map;

struct Lamp {
    highp vec3 position; // relative
    highp vec3 colour;   // pre-exposed; this and the rest are as in lamp_t
    highp float reach, size;
};

vec4 lamp_texel(int index, int row) {
    ivec2 texel = ivec2(index % LAMP_GROUP, index / LAMP_GROUP * LAMP_ROWS + row);
    return uintBitsToFloat(texelFetch(lamp_map, texel, 0));
}

Lamp read_lamp(int index) {
    vec4 place = lamp_texel(index, LAMP_PLACE_ROW), colour = lamp_texel(index, LAMP_COLOUR_ROW);
    return Lamp(place.xyz, colour.rgb, place.w, colour.w);
}

// Takes a lamp's light smoothly to 0 at its reach (Karis 2013).
float within_reach(Lamp lamp, float metres_squared) {
    return square(saturate(1.0 - square(metres_squared / max(square(lamp.reach), 1e-6))));
}

// The irradiance on something that faces the lamp.
vec3 lamp_irradiance(Lamp lamp, vec3 position) {
    float metres_squared = dot(lamp.position - position, lamp.position - position);
    return lamp.colour * (within_reach(lamp, metres_squared) / (metres_squared + square(lamp.size)));
}

// The same from the lamp that is brightest at the eye, for what cannot afford them all.
vec3 brightest_lamp_on(vec3 position) {
    return lamp_count > 0 ? lamp_irradiance(read_lamp(0), position) : vec3(0);
}

// The three slabs that meet at a relative position, as clusters_slab() finds them.
ivec3 cluster_at(vec3 position) {
    vec3 metres = abs(position) / FIRST_DOUBLING + 1.0;
    vec3 doublings = vec3(safe_log2(metres.x), safe_log2(metres.y), safe_log2(metres.z));
    ivec3 outward = ivec3(floor(sign(position) * doublings * SLABS_PER_DOUBLING));
    return clamp(LAMP_SLABS / 2 + outward, 0, LAMP_SLABS - 1);
}

// A bit for each lamp of a group that may reach into a cluster.
uvec4 cluster_lamps(ivec3 cluster, int group) {
    int row = group * LAMP_ROWS;
    return texelFetch(lamp_map, ivec2(cluster.x, row), 0) &
           texelFetch(lamp_map, ivec2(cluster.y, row + 1), 0) &
           texelFetch(lamp_map, ivec2(cluster.z, row + 2), 0);
}

// Clears the lowest bit that is set, and returns its number, which is its exponent as a float.
int take_lowest(inout uvec4 bits) {
    int word = bits.x != 0u ? 0 : bits.y != 0u ? 1 : bits.z != 0u ? 2 : 3;
    uvec4 lowest = bits & (~bits + 1u) * uvec4(equal(ivec4(0, 1, 2, 3), ivec4(word)));
    bits ^= lowest;
    return 32 * word + (floatBitsToInt(float(lowest.x | lowest.y | lowest.z | lowest.w)) >> 23) - 127;
}
