// The faces of a cube map.
#include "lib/common.glsl"

// The direction through a point of one face, in GL's order and orientation: +x, -x, +y, -y, +z, -z.
vec3 cube_direction(int face, vec2 uv) {
    vec2 p = uv * 2.0 - 1.0;
    float side = (face & 1) == 0 ? 1.0 : -1.0;
    if (face < 2) return unit(vec3(side, -p.y, -side * p.x));
    if (face < 4) return unit(vec3(p.x, side, side * p.y));
    return unit(vec3(side * p.x, -p.y, side));
}
