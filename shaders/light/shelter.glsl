#include "lib/common.glsl"

uniform sampler3D shelter_map;

// The share of daylight that the masonry lets reach a point.
float shelter_light(vec3 relative) {
    vec3 from_origin = relative - masonry_origin;
    vec3 local = vec3(dot(from_origin.xz, masonry_right.xz), from_origin.y, dot(from_origin.xz, vec2(-masonry_right.z, masonry_right.x)));
    vec3 at = (local - vec3(SHELTER_CORNER)).xzy / (SHELTER_CELL * vec3(SHELTER_COLUMNS, SHELTER_ROWS, SHELTER_LAYERS));
    vec3 edge = abs(at - 0.5);
    float light = max(ramp(0.47, 0.5, max(edge.x, edge.y)), solo);
    if (light < 1.0) light = mix(square(textureLod(shelter_map, at, 0.0).r), 1.0, light);
    return light;
}
