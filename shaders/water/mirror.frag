// Lights the pool's small G-buffer, more simply than the scene's.
#include "lib/gbuffer.glsl"
#include "water/white_water.glsl"

uniform sampler3D noise_map;
#include "light/sky.glsl"

in vec2 uv;
out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 ray = ray_through(uv) * vec3(1, -1, 1);
    float stored = texelFetch(depth_map, pixel, 0).r;
    if (stored == 1.0) {
        result = storable(vec4(sky_towards(unit(ray), cloud_drift(), 4.0, dither(gl_FragCoord.xy)).rgb, 1));
        return;
    }
    // The near plane is the water itself, so what is stored is height above it over depth; see view_mirrored().
    float depth = min(-fall_foot.y / max(ray.y - 2.0 * stored / MIRROR_SLANT, 1e-5), 400.0);
    vec3 position = ray * depth + vec3(0, 2.0 * fall_foot.y, 0);
    Surface surface = read_surface(pixel);
    Ambient ambient = ambient_at(position + 0.4 * surface.normal + vec3(0, 1.2, 0));
    ambient.sky *= surface.openness * (0.4 + 0.25 * surface.normal.y);
    ambient.glow *= 0.7 * surface.openness;
    float facing = dot(surface.normal, sun);
    float sunlit = sun_on_water(position, vec2(0.05, 0)) * max(facing, -facing * surface.translucency);
    vec3 haze = 0.3 * daylight(skylight(vec3(0, 1, 0))) * (0.1 + ambient.sky);
    result = storable(vec4(mix(haze, surface.albedo * light_on_water(ambient, sunlit), exp(-0.5 * mist_density * depth * EFFECT(EFFECT_AIR))), 1));
}
