#include "lib/common.glsl"

// The direction through a point of one face of a cube map, in GL's order and orientation.
vec3 cube_direction(int face, vec2 uv) {
    vec2 p = uv * 2.0 - 1.0;
    float side = (face & 1) == 0 ? 1.0 : -1.0;
    if (face < 2) return unit(vec3(side, -p.y, -side * p.x));
    return unit(face < 4 ? vec3(p.x, side, side * p.y) : vec3(side * p.x, -p.y, side));
}
