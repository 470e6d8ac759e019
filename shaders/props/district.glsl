// Where a point is among the streets.
#include "prop_shared.h"

vec2 district_metres(vec3 relative) {
    return district.xy + mat2(district.z, -district.w, district.w, district.z) * relative.xz;
}

// From 0 to 1 across street_map.
vec2 district_place(vec3 relative) {
    return district_metres(relative) / (STREET_CELL * vec2(STREET_COLUMNS, STREET_ROWS));
}

// 1 where what stands round a point is built, and 0 where it has grown.
float built_up(vec3 relative) {
    vec2 off_centre = abs(district_place(relative) - 0.5);
    return ramp(0.6, 0.45, max(off_centre.x, off_centre.y));
}
