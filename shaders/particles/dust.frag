#include "lib/common.glsl"

in vec2 corner;
in vec3 radiance;
out vec4 result;

void main() { result = storable(vec4(radiance * max(1.0 - dot(corner, corner), 0.0), 0)); }
