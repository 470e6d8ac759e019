// The sky as a small cube, to be filtered for ambient light. It is stored as a multiple of sky_unit.
#include "lib/cube.glsl"

uniform sampler3D noise_map;
#include "light/sky.glsl"

uniform vec4 args; // x: the face
in vec2 uv;
out vec4 radiance;

void main() { radiance = storable(vec4(sky_towards(cube_direction(int(args.x), uv), vec3(0), 6.0, 0.5).rgb / sky_unit, 1)); }
