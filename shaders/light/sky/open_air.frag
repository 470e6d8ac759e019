// The clouds, showers, haze and mist along each ray. They are sampled at random, and backdrop.frag smooths
// them.
uniform sampler3D noise_map;

#include "light/sky/far_pixels.glsl"
#include "light/low_mist.glsl"
#include "light/sky/polarizer.glsl"

out vec4 result; // the light that they add, and the share of what is behind that they leave

vec4 air_before(vec3 ray, float depth) {
    const float FEWEST_CLOUD_STEPS = 10.0, STEPS_PER_AIR_STEP = 3.0;
    vec3 direction = unit(ray), highlight = cloud_highlight(dot(direction, sun));
    bool sky = is_sky(depth);
    float distance = sky ? CLOUD_REACH : depth * length(ray);
    float steps = STEPS_PER_AIR_STEP * max(air_steps, FEWEST_CLOUD_STEPS);
    vec2 random = vec2(other_dither(gl_FragCoord.xy), dither(gl_FragCoord.xy));
    vec4 air = open_air(direction, max(distance - OPEN_AIR_START, 0.0), sky, highlight, steps, random);
    if (sky) return vec4(air.rgb + air.a * polarized(high_sky(direction, highlight), direction), air.a);
    float misted = air.a * max(mist_in_hollows(direction * distance),
                               salt_haze(direction * max(distance - 0.5 * OPEN_AIR_START, 1.0)));
    return vec4(air.rgb + misted * mist_colour(direction, highlight), air.a - misted);
}

void main() {
    float depth = depth_at(ivec2(gl_FragCoord.xy));
    vec4 air = vec4(0, 0, 0, 1);
    if (is_in_this_draw(depth)) air = air_before(pixel_ray(gl_FragCoord.xy), depth);
    result = storable(air);
}
