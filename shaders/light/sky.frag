// The sky as a small cube, to be filtered for ambient light. It is stored as a multiple of sky_unit.
uniform sampler3D noise_map;

#include "lib/cube.glsl"
#include "light/sky.glsl"

uniform float cube_face;
in vec2 uv;
out vec4 radiance;

void main() {
    // The clouds stand still and are not dithered, so a face changes only when the light does.
    const vec3 NO_DRIFT = vec3(0);
    const float CLOUD_STEPS = 6.0, MID_STEP = 0.5;
    vec3 sky = sky_towards(cube_direction(int(cube_face), uv), NO_DRIFT, CLOUD_STEPS, MID_STEP).rgb;
    radiance = storable(vec4(sky / sky_unit, 1));
}
