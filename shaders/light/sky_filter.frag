// Blurs the sky for rough reflections. The last level is weighted by the cosine, and so is irradiance over pi.
#include "lib/common.glsl"
#include "lib/cube.glsl"

uniform samplerCube sky_map;
uniform vec4 args; // the face, and the width of the blur from 0 to 1
in vec2 uv;
out vec4 radiance;

void main() {
    const int TAPS = 96;
    vec3 axis = cube_direction(int(args.x), uv), sum = vec3(0);
    vec3 right = unit(cross(axis, vec3(0.31, 0.12, 0.94))), up = cross(axis, right);
    vec2 spoke = vec2(1, 0);
    for (int i = 0; i < TAPS; i++) {
        float sine = safe_sqrt((float(i) + 0.5) / float(TAPS)) * args.y * args.y;
        vec3 direction = axis * safe_sqrt(1.0 - sine * sine) + sine * (spoke.x * right + spoke.y * up);
        sum += textureLod(sky_map, direction, 0.0).rgb;
        spoke = next_spoke(spoke);
    }
    radiance = vec4(sum / float(TAPS), 1);
}
