// Lights the mirror's small G-buffer, and fills in its sky.
uniform sampler3D noise_map;

#include "lib/gbuffer.glsl"
#include "light/fog.glsl"
#include "light/surface_light.glsl"
#include "water/white_water.glsl"

in vec2 uv;
out vec4 result;

// Neither occlusion nor air is worked out for the mirror. These stand in for them everywhere.
const float UNOCCLUDED = 0.55; // the share of the light that things close by leave
const float AIR_DENSITY = 0.5; // as a multiple of mist_density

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
    surface.specular = 0.0; // gloss would be lost in the ripples
    Ambient ambient = ambient_on(position, surface.normal);
    float open = UNOCCLUDED * surface.openness;
    Surroundings around = surroundings(ambient, open, open);
    vec3 colour = light_surface(surface, position, -unit(ray), around, sun_on_water(position, 0.05), 1.0);

    // Haze is brighter in front of what is open to the sky.
    vec3 haze = 0.3 * daylight(skylight(vec3(0, 1, 0))) * (0.1 + 0.45 * surface.openness * ambient.sky);
    return through_air(colour, vec4(haze, AIR_DENSITY), depth);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 ray = ray_through(uv) * vec3(1, -1, 1);
    float stored = texelFetch(depth_map, pixel, 0).r;
    vec3 colour;
    if (stored == 1.0)
        colour = blurred_sky(unit(ray), 0.0);
    else
        colour = mirrored_surface(pixel, ray, stored);
    result = storable(vec4(colour, 1));
}
