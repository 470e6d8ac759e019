// What wets a surface other than rain: the waterline, and the spray of falls.
#include "lib/land_atlas.glsl"
#include "water/near_falls.glsl"

// Metres above the nearest water; far more where there is none close by.
float over_water(vec3 world) {
    vec2 texel = nearest_water(world.xz);
    float level = texel.x;
    float nearness = texel.y;
    return world.y - WATER_DATUM - level + 2.0 * (1.0 - nearness);
}

// Spray fills a cone that narrows from a fall's foot, and ends just over its lip.
float spray_of(NearFall fall, vec3 relative) {
    const float FOOT_REACH = 22.0; // metres
    const float LIP_REACH = 12.0;
    vec3 from_foot = (relative - fall.foot + fall.axis) / fall.scale;
    float reach = mix(FOOT_REACH, LIP_REACH, ramp(0.0, 13.0, from_foot.y));
    float within = ramp(reach, 0.45 * reach, length(from_foot.xz));
    float under_lip = ramp(STANDARD_FALL_HEIGHT + 2.0, STANDARD_FALL_HEIGHT + 0.3, from_foot.y);
    float over_foot = ramp(-8.0, -5.0, from_foot.y);
    return within * under_lip * over_foot;
}

// 0 to 1.
float spray_at(vec3 relative) {
    float spray = 0.0;
    for (int i = 0; i < near_fall_count; i++) spray = max(spray, spray_of(near_fall(i), relative));
    return spray * (1.0 - solo);
}
