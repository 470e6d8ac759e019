// Lights the mirror's small G-buffer, and fills in its sky.
#include "lib/gbuffer.glsl"
#include "water/white_water.glsl"

uniform sampler3D noise_map;
#include "light/sky.glsl"

in vec2 uv;
out vec4 result;

const float CLOUD_STEPS = 4.0;
const float FURTHEST = 400.0; // metres

// Metres ahead. The near plane is the water itself, so what is stored is height above it over depth; see
// view_mirrored().
float mirror_depth(vec3 ray, float stored) {
    return min(-mirror_level / max(ray.y - 2.0 * stored / MIRROR_SLANT, 1e-5), FURTHEST);
}

vec3 mirrored_surface(ivec2 pixel, vec3 ray, float stored) {
    vec3 mirrored_eye = vec3(0, 2.0 * mirror_level, 0);
    float depth = mirror_depth(ray, stored);
    vec3 position = ray * depth + mirrored_eye;
    Surface surface = read_surface(pixel);
    Ambient ambient = ambient_at(position + 0.4 * surface.normal + vec3(0, 1.2, 0));
    ambient.sky *= surface.openness * (0.4 + 0.25 * surface.normal.y);
    ambient.glow *= 0.7 * surface.openness;
    float facing = dot(surface.normal, sun);
    float sunlit = sun_on_water(position, 0.05) * max(facing, -facing * surface.translucency);
    vec3 colour = surface.albedo * light_on_water(ambient, sunlit);

    // The air is not marched for the mirror, so its haze is an even one.
    vec3 haze = 0.3 * daylight(skylight(vec3(0, 1, 0))) * (0.1 + ambient.sky);
    return mix(haze, colour, exp(-0.5 * mist_density * depth * EFFECT(EFFECT_AIR)));
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 ray = ray_through(uv) * vec3(1, -1, 1);
    float stored = texelFetch(depth_map, pixel, 0).r;
    vec3 colour;
    if (stored == 1.0)
        colour = sky_towards(unit(ray), cloud_drift(), CLOUD_STEPS, dither(gl_FragCoord.xy)).rgb;
    else
        colour = mirrored_surface(pixel, ray, stored);
    result = storable(vec4(colour, 1));
}
