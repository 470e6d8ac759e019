// The one wetness field: the waterline, and the fall's spray.
#include "lib/land_atlas.glsl"

// Metres above the nearest water; far more where there is none close by.
float over_water(vec3 world) {
    vec2 water = nearest_water(world.xz);
    return world.y - WATER_DATUM - water.x + 2.0 * (1.0 - water.y);
}

float spray_at(vec3 relative) {
    vec3 from_foot = relative - fall_foot + fall_axis;
    float reach = mix(17.0, 8.5, ramp(0.0, 13.0, from_foot.y));
    return ramp(reach, 0.45 * reach, length(from_foot.xz)) * ramp(20.0, 18.3, from_foot.y) * (1.0 - solo);
}
