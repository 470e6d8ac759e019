// Fireflies wander low over the ground, in a box that follows the camera, and each flashes at its own pace.
#include "lib/land.glsl"

uniform mat4 view;

out vec3 position;
out vec2 corner;
out vec4 colour;

const float BOX = 48.0;
// As stored, so that they look as bright in twilight as on the darkest night.
const vec3 GLOW = vec3(0.55, 1.0, 0.04) * 30.0 * DAY_PRE_EXPOSURE;

void main() {
    vec3 lot = hash3(ivec3(gl_VertexID / 3, 11, 1)), kind = hash3(ivec3(gl_VertexID / 3, 12, 2));
    float turns = water_seconds / WATER_PERIOD;
    vec3 wander = sin(TAU * (turns * vec3(2, 5, 3) + kind)) * vec3(1.3, 0.3, 1.3) + 0.25 * sin(TAU * (turns * vec3(11, 17, 13) + lot));
    position = (fract(lot + (wander - camera) / BOX) - 0.5) * BOX;
    position.y = ground_height(position.xz + camera.xz) + 0.9 + 7.0 * lot.y * lot.y * lot.y + wander.y - camera.y;
    float beat = fract(turns * floor(18.0 + 14.0 * kind.x) + kind.y), flash = ramp(0.0, 0.06, beat) * ramp(0.45, 0.1, beat);
    flash *= ramp(kind.z, kind.z + 0.1, 1.1 * firefly_share) * ramp(0.5 * BOX, 0.35 * BOX, length(position)) * (1.0 - solo);
    float depth = max(dot(position, view_ahead), 0.2), radius = max(0.004, tan_half_fov * depth * max(0.006, 2.4 * canvas_pixel.y));
    colour = vec4(GLOW * flash * mix(0.12, 1.0, square(fract(9.0 * kind.y))) * min(0.008 / radius, 0.4), 0);
    corner = 2.0 * spoke_at(float(gl_VertexID % 3) / 3.0);
    gl_Position = view * vec4(position + (unit(view_right) * corner.x + unit(view_up) * corner.y) * radius * step(0.001, flash), 1);
}
