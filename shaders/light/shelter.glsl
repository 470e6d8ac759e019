// The grid of daylight among the walls of the nearest building.
#include "lib/common.glsl"

uniform sampler3D shelter_map; // the square root of the share that arrives

// A relative position's place in the grid, 0 to 1, with height last.
vec3 shelter_place(vec3 relative) {
    const vec3 GRID_METRES = SHELTER_CELL * vec3(SHELTER_COLUMNS, SHELTER_ROWS, SHELTER_LAYERS);
    vec3 from_origin = relative - masonry_origin;
    vec2 right = masonry_right.xz;
    vec2 back = vec2(-right.y, right.x);
    vec3 local = vec3(dot(from_origin.xz, right), from_origin.y, dot(from_origin.xz, back));
    return (local - vec3(SHELTER_CORNER)).xzy / GRID_METRES;
}

// The share of daylight that the masonry lets reach a point. It fades to all of it at the grid's sides.
float shelter_light(vec3 relative) {
    vec3 place = shelter_place(relative);
    vec2 off_centre = abs(place.xy - 0.5);
    float outside = max(ramp(0.47, 0.5, max(off_centre.x, off_centre.y)), solo);
    if (outside >= 1.0) return 1.0;
    return mix(square(textureLod(shelter_map, place, 0.0).r), 1.0, outside);
}
