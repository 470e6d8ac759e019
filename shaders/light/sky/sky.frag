// The sky as a small cube, to be filtered for ambient light. It is stored as a multiple of sky_unit.
uniform sampler3D noise_map;

#include "lib/cube.glsl"
#include "light/sky/sky.glsl"

uniform float cube_face;
in vec2 uv;
out vec4 radiance;

// The clouds are a fixed pattern here, so a face changes only when the light does, wherever the camera goes.
void main() {
    const vec3 FOREST_TINT = vec3(0.14, 0.2, 0.16); // below the horizon is far forest, seen through haze
    vec3 direction = cube_direction(int(cube_face), uv);
    vec3 highlight = cloud_highlight(dot(direction, sun));
    vec4 pattern = textureLod(noise_map, 0.3 * direction, 0.0);
    float grey = overcast();
    float clouded = mix(0.8 * ramp(0.45, 0.62, pattern.x) * ramp(0.0, 0.25, direction.y), 1.0, grey);
    vec3 cloud = cloud_shade(highlight) * mix(0.9, 0.78, grey) + highlight * (0.5 * pattern.y * (1.0 - grey));
    vec3 sky =
        mix(clear_sky(direction), cloud, clouded) * mix(vec3(1), FOREST_TINT, ramp(0.02, -0.12, direction.y));
    radiance = storable(vec4(sky / sky_unit, 1));
}
