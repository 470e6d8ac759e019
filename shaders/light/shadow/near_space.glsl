// The box that the near shadow map covers.
#include "lib/common.glsl"

// A point's place in the box, -1 to 1.
vec3 near_space(vec3 relative) {
    vec3 from_centre = (relative - near_shadow_centre) / near_shadow_half_span;
    return vec3(dot(from_centre, sun_right), dot(from_centre, sun_up), -dot(from_centre, sun));
}

// 1 inside the box, fading to 0 at its faces.
float near_weight(vec3 near) {
    return ramp(1.0, 0.85, max(max(abs(near.x), abs(near.y)), abs(near.z)));
}

// The normal on the side that faces the sun, along which a point is lifted clear of its own shadow.
vec3 sunward(vec3 normal) {
    return normal * sign(dot(normal, sun));
}
