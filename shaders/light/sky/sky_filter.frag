// Blurs the sky for rough reflections. The last level is weighted by the cosine, and so is irradiance over
// pi.
#include "lib/cube.glsl"

uniform samplerCube sky_map;
uniform float cube_face;
uniform float blur_width; // 0 to 1, which is a whole hemisphere
in vec2 uv;
out vec4 radiance;

void main() {
    const int TAPS = 96;
    const vec3 ASKEW = vec3(0.31, 0.12, 0.94); // along no texel's direction
    vec3 axis = cube_direction(int(cube_face), uv);
    vec3 right = unit(cross(axis, ASKEW));
    vec3 up = cross(axis, right);
    vec2 spoke = vec2(1, 0);
    vec3 sum = vec3(0);
    // A spiral that covers a disc evenly, lifted onto the sphere.
    for (int i = 0; i < TAPS; i++) {
        float sine = safe_sqrt((float(i) + 0.5) / float(TAPS)) * blur_width * blur_width;
        vec3 direction = axis * safe_sqrt(1.0 - sine * sine) + sine * (spoke.x * right + spoke.y * up);
        sum += textureLod(sky_map, direction, 0.0).rgb;
        spoke = next_spoke(spoke);
    }
    radiance = vec4(sum / float(TAPS), 1);
}
