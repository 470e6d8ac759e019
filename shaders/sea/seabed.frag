// A copy of the lit scene for the sea to look through to, with the depth in alpha. What is under water loses
// the light that the water takes on the way down, and gets caustics.
uniform sampler3D noise_map;

#include "lib/gbuffer.glsl"
#include "light/ambient.glsl"
#include "sea/caustics.glsl"

uniform sampler2D lit_map;
out vec4 result;

vec3 sunken(vec3 colour, ivec2 pixel, vec3 position, float depth, float fresh) {
    const float WET = 0.62;
    const vec3 FILL = vec3(0.07, 0.1, 0.14);
    Surface surface = read_surface(pixel);
    // How bright it is for its albedo tells how much of its light is the sun's.
    float by_sun = luminance(sun_colour) * max(dot(surface.normal, sun), 0.02) / PI;
    float sunlit = ramp(0.45, 1.0, luminance(colour) / (luminance(surface.albedo) * by_sun + 1e-6)) *
                   ramp(0.0, 0.4, dot(surface.normal, sun)) * ramp(0.8, 0.45, cloud_cover) *
                   ramp(0.03, 0.35, sun.y);
    float footprint = length(position) * 2.0 * tan_half_fov * scene_pixel.y;
    float focused = mix(1.0, caustics_at(sun_entry(position, depth), depth, footprint), sunlit);
    // The water itself glows on every side, and the pale bed from below.
    vec3 fill = daylight(skylight(vec3(0, 1, 0))) * surface.albedo * FILL *
                (square(surface.openness) * ramp(0.0, 2.0, depth) * (1.0 - fresh));
    return (colour * focused + fill) * mix(1.0, WET, ramp(0.0, 0.25, depth)) *
           exp(-mix(SEA_ABSORPTION, 0.6 * BROOK_ABSORPTION, fresh) * (depth / mix(sunken_sun().y, 1.0, 0.5)));
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float ahead = depth_at(pixel);
    vec3 colour = texelFetch(lit_map, pixel, 0).rgb, ray = pixel_ray(gl_FragCoord.xy), position = ray * ahead;
    float fresh = (1.0 - dive_salt) * step(0.0, over_lens(NEAR_PLANE * ray));
    float depth = mix(-camera.y, dive_level, fresh) - position.y;
    if (depth > 0.0 && !is_sky(ahead)) colour = sunken(colour, pixel, position, depth, fresh);
    result = vec4(storable(vec4(colour, 1)).rgb, ahead / STORED_DEPTH_METRES);
}
