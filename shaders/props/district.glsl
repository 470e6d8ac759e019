// Where a point is among the streets.
#include "prop_shared.h"

vec2 district_metres(vec3 relative) {
    return district.xy + mat2(district.z, -district.w, district.w, district.z) * relative.xz;
}

// From 0 to 1 across street_map.
vec2 district_place(vec3 relative) {
    return district_metres(relative) / (STREET_CELL * vec2(STREET_COLUMNS, STREET_ROWS));
}

// The share of the sky that the houses leave to a point, at a height over the street.
float street_openness(sampler2D map, vec3 relative, float height, float indoors) {
    const float ROOFTOPS = 11.0, IN_A_ROOM = 0.22;
    float below = textureLod(map, district_place(relative), 0.0).r;
    return mix(mix(below, 1.0, saturate(height / ROOFTOPS)), IN_A_ROOM, indoors);
}

// 1 where what stands round a point is built, and 0 where it has grown.
float built_up(vec3 relative) {
    vec2 off_centre = abs(district_place(relative) - 0.5);
    return ramp(0.6, 0.45, max(off_centre.x, off_centre.y));
}
