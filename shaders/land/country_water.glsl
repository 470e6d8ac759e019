// The rivers, the lakes and the sea, as the relief holds them.
#include "land/fields.glsl"

// The level, flow and foam at the nearest sample.
vec4 read_country_water(vec2 world, float level) {
    ivec3 texel = ivec3(relief_texel(world, level), int(level) * FIELD_COUNT + FIELD_WATER);
    ivec4 bytes = ivec4(round(255.0 * texelFetch(field_map, texel, 0)));
    float height = unwrapped_heights(ivec4(bytes.x | bytes.y << 8), level).x;
    vec2 flow = (vec2(bytes.z & 15, bytes.z >> 4) - 7.0) * (FASTEST_FLOW / 7.0);
    return vec4(height, flow, float(bytes.w) / 255.0);
}
