// The atlas of currents, in which each tile of water has a square of texels, one at each corner of its cells.
#include "lib/common.glsl"

uniform sampler2D current_map;

struct Current {
    highp float level; // metres over the tile's corner
    highp vec2 flow;   // metres a second in x and z
    highp float foam;  // 0 to 1, and negative past the lip of a fall, where there is no surface
};

// Where a point of a tile is in the atlas, 0 to 1. `cells` counts from the tile's corner.
vec2 atlas_place(int tile, vec2 cells) {
    vec2 square_at = vec2(tile % WATER_ATLAS_TILES, tile / WATER_ATLAS_TILES);
    vec2 texel = square_at * float(WATER_TILE_CELLS + 1) + cells + 0.5;
    return texel / vec2(textureSize(current_map, 0));
}

Current unpack_current(vec4 texel) {
    return Current(texel.x, texel.yz, texel.w);
}

Current current_at(vec2 place) {
    return unpack_current(textureLod(current_map, place, 0.0));
}

// The same at one texel with no filtering, so that neighbouring tiles agree exactly along their edge.
Current exact_current_at(vec2 place) {
    return unpack_current(texelFetch(current_map, ivec2(place * vec2(textureSize(current_map, 0))), 0));
}
