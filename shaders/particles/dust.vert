// Motes adrift in a box that follows the camera. They show only where the sun catches them.
#include "lib/depth.glsl"
#include "light/haze.glsl"
#include "light/sun_cache.glsl"

out vec2 corner;
out vec3 radiance;

const float BOX = AIR_PERIOD / 16.0;

void main() {
    vec3 lot = hash3(ivec3(gl_VertexID / 3, 7, 1)), kind = hash3(ivec3(gl_VertexID / 3, 8, 2));
    vec3 eddy = 0.05 * sin(wind_phases.x + TAU * kind.yzx) + 0.25 * sin(air_drift.x * (TAU * 40.0 / AIR_PERIOD) + TAU * kind);
    vec3 position = (fract(lot + (air_drift * vec3(1, -1, 1) + eddy - camera) / BOX) - 0.5) * BOX;
    float depth = max(dot(position, view_ahead), 0.01);
    vec2 place = frame_place(position);

    float shown = step(depth, linear_depth(textureLod(depth_map, place, 0.0).r));
    shown *= ramp(0.3, 0.8, depth) * ramp(0.5 * BOX, 0.3 * BOX, length(position)) * (1.0 - rain_wetness) * EFFECT(EFFECT_DUST);
    shown *= ramp(0.5, -0.5, middle_blocker(sun_space(position), vec2(0))) * (1.0 - solo);
    // A mote is far smaller than a pixel, so its light is spread over the disc that the lens makes of it.
    float radius = max(1.4 * canvas_pixel.y, 0.004 / depth), size = mix(0.0003, 0.0011, kind.x * kind.x);
    radiance = sun_colour * haze_phase(unit(position)) * shown * square(size / (radius * depth * tan_half_fov));
    corner = 2.0 * spoke_at(float(gl_VertexID % 3) / 3.0);
    gl_Position = vec4(2.0 * place - 1.0 + corner * 2.0 * radius * vec2(scene_size.y * scene_pixel.x, 1) * step(0.001, shown), 0, 1);
}
