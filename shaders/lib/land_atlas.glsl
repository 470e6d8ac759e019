// The maps of the land round the origin that say where it is wet. render/light/land_atlas.h lays them out in
// one texture.
#include "lib/common.glsl"

uniform sampler2D land_atlas_map;

// Beyond the maps, roofs and water are this far down.
const float NO_LAND_ATLAS = 999.0;

// Of a map whose cells are `cell` metres wide, and whose first column is `left`. A fetch is held within the
// map, so that the filter never reaches its neighbour.
vec2 read_land_atlas(vec2 world, float cell, float left) {
    if (min(world.x, world.y) < 0.0 || world.x >= land_width || world.y >= land_depth)
        return vec2(-NO_LAND_ATLAS, 0);
    vec2 size = vec2(land_width * (1.0 / ROOF_CELL + 1.0 / LEVEL_CELL), land_depth / ROOF_CELL);
    vec2 texel = clamp(world / cell, vec2(0.5), vec2(land_width, land_depth) / cell - 0.5);
    return textureLod(land_atlas_map, (texel + vec2(left, 0)) / size, 0.0).xy;
}

// The height of the highest stone over a place.
float roof_height(vec2 world) {
    return VOLUME_FLOOR + ROOF_STEP * read_land_atlas(world, ROOF_CELL, 0.0).x;
}

// x is the level of the nearest water above WATER_DATUM, and y falls from 1 to 0 as that water gets further
// off.
vec2 nearest_water(vec2 world) {
    return read_land_atlas(world, LEVEL_CELL, land_width / ROOF_CELL);
}
