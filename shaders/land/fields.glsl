// What is known of the ground besides its height. world/vicinity/relief.c writes it.
#include "lib/relief.glsl"

uniform sampler2DArray field_map;

struct Cover {
    highp float wooded;   // 1 under closed forest
    highp float treeless; // 1 where nature leaves it open; a clearing in the forest has neither
    highp float dryness;  // of its grass
    highp float hollow;   // 1 in a gully and 0 on a rib
    highp float snow, shingle;
};

vec4 read_field(vec2 world, float level, int field) {
    vec2 place = (relief_cells(world, level) + 0.5) / float(RELIEF_SIDE);
    return textureLod(field_map, vec3(place, level * float(FIELD_COUNT) + float(field)), 0.0);
}

Cover unpack_cover(vec4 field) {
    float bare = 2.0 * field.w - 1.0;
    // Where drought or cold thins a forest, grass comes in before the last trees have gone.
    float treeless = max(ramp(0.52, 0.8, field.x), ramp(0.03, 0.15, field.y) * ramp(0.1, 0.35, field.x));
    return Cover(ramp(0.55, 0.15, field.x), treeless, field.y, field.z, max(bare, 0.0), max(-bare, 0.0));
}

// The level for a pixel. Towards its end it is dithered with the next, by a random number from 0 to 1.
float dithered_level(vec2 offset, float random) {
    float level = relief_level(offset);
    return floor(level) + step(random + 1e-3, ramp(0.55, 1.0, fract(level)));
}
