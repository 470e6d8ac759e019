// Motes of dust, adrift in a box that follows the camera. They show only where the sun catches them.
#include "lib/depth.glsl"
#include "light/haze.glsl"
#include "light/shadow/sun_cache.glsl"
#include "particles/sprite.glsl"

out vec2 corner;
out vec3 radiance;

const float BOX_METRES = AIR_PERIOD / 16.0;

// Metres from where the breeze alone would have put it: a quick bob and a slow loop.
vec3 eddy(vec3 turns) {
    vec3 bob = 0.05 * sin(wind_phases.x + TAU * turns.yzx);
    vec3 loop = 0.25 * sin(air_drift.x * (TAU * 40.0 / AIR_PERIOD) + TAU * turns);
    return bob + loop;
}

void main() {
    int mote = gl_VertexID / 3;
    vec3 start = hash3(ivec3(mote, 7, 1));
    vec3 traits = hash3(ivec3(mote, 8, 2));
    vec3 sinking_drift = air_drift * vec3(1, -1, 1);
    vec3 position = in_camera_box(start, sinking_drift + eddy(traits), BOX_METRES);
    float depth = max(dot(position, view_ahead), 0.01);
    vec2 place = frame_place(position);

    float in_front = step(depth, linear_depth(textureLod(depth_map, place, 0.0).r));
    float in_range = ramp(0.3, 0.8, depth) * ramp(0.5 * BOX_METRES, 0.3 * BOX_METRES, length(position));
    float sunlit = ramp(0.5, -0.5, middle_blocker(sun_space(position), vec2(0)));
    float shown = in_front * in_range * sunlit * (1.0 - rain_wetness) * (1.0 - solo) * EFFECT(EFFECT_DUST);

    // A mote is far smaller than a pixel, so its light is spread over the disc that the lens makes of it.
    float mote_metres = mix(0.0003, 0.0011, traits.x * traits.x);
    float disc_radius = max(1.4 * canvas_pixel.y, 0.004 / depth); // in heights of the frame
    float share_of_disc = square(mote_metres / (disc_radius * depth * tan_half_fov));
    radiance = sun_colour * haze_phase(unit(position)) * shown * share_of_disc;

    corner = disc_corner(gl_VertexID);
    vec2 to_corner = corner * 2.0 * disc_radius * vec2(scene_size.y * scene_pixel.x, 1);
    gl_Position = vec4(2.0 * place - 1.0 + to_corner * step(0.001, shown), 0, 1);
}
