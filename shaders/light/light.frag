// Lights every surface, once, and lays the air over it.
#include "light/ambient.glsl"
#include "lib/gbuffer.glsl"
#include "water/rain.glsl"
#include "light/shelter.glsl"
#include "water/spray.glsl"
#include "light/sharp_shadow.glsl"

uniform sampler2D occlusion_map, air_map;
uniform sampler3D noise_map;
in vec2 uv;
out vec4 result;

const float WAX_REFLECTANCE = 0.036;

// Light that has been through a leaf has met its pigment twice, so it is yellower and purer.
vec3 transmitted(Surface surface) {
    vec3 albedo = surface.albedo;
    vec3 pigment = mix(vec3(1.1, 1.15, 0.25), vec3(0.9, 0.65, 0.35), step(albedo.g, albedo.r));
    // White feathers and blue wings have no such pigment.
    return surface.translucency * EFFECT(EFFECT_TRANSLUCENCY) * albedo * (albedo.b > 0.9 * albedo.g ? vec3(0.85) : pigment);
}

float fresnel(float cosine) { return WAX_REFLECTANCE + (1.0 - WAX_REFLECTANCE) * square(square(1.0 - cosine)) * (1.0 - cosine); }

// GGX with Hammon's (2017) approximation of Smith's shadowing.
vec3 from_sun(Surface surface, vec3 to_eye) {
    float facing = dot(surface.normal, sun), seen = max(dot(surface.normal, to_eye), 0.02);
    float lit = max(facing, 0.0), alpha = square(max(surface.roughness, 0.1));
    vec3 halfway = unit(sun + to_eye);
    float spread = square(max(dot(surface.normal, halfway), 0.0)) * (alpha * alpha - 1.0) + 1.0;
    float facets = alpha * alpha / (PI * spread * spread) * 0.5 / mix(2.0 * lit * seen, lit + seen, alpha);
    float glint = facets * fresnel(saturate(dot(halfway, to_eye))) * surface.specular * EFFECT(EFFECT_GLINTS);
    // A leaf passes most light straight on.
    float through = max(-facing, 0.0) * (0.8 + 1.1 * square(square(saturate(dot(-to_eye, sun)))));
    return (surface.albedo / PI + glint) * lit + transmitted(surface) * (through / PI);
}

struct Surroundings {
    Ambient ambient;
    highp vec3 sky, glow, floor; // radiance from each, already dimmed by what is in the way
};

vec3 irradiance(Surroundings around, vec3 normal) {
    // Under trees the sky is a narrow opening; in the open it wraps round.
    float wrap = mix(0.24, 1.0, around.ambient.sky), to_sky = saturate((dot(normal, around.ambient.opening) + wrap) / (1.0 + wrap));
    return around.sky * to_sky + around.glow * (0.8 + 0.2 * normal.y) + around.floor * (0.5 - 0.5 * normal.y);
}

// The sky reaches a leaf through holes in the canopy, so neighbours that face slightly apart glint unequally.
vec3 reflected(Surface surface, Surroundings around, vec3 position, vec3 to_eye, float open) {
    vec3 mirror = reflect(-to_eye, surface.normal);
    float sky = around.ambient.sky, rough = surface.roughness;
    float holes = textureLod(noise_map, 0.2 * mirror + 0.012 * (position + camera), 0.0).y;
    float patchy = mix(mix(3.8 * ramp(0.5, 0.7, holes) + 0.12, 1.0, ramp(0.3, 0.75, rough)), 1.0, sky * sky);
    float upward = ramp(mix(0.25, -0.15, sky) - 0.6 * rough, mix(0.95, 0.3, sky), dot(mirror, around.ambient.opening));
    vec3 radiance = blurred_sky(mirror, rough * float(SKY_LEVELS - 1)) * (min(1.5 * sky * patchy, 1.3) * upward * open);
    float grazing = mix(fresnel(saturate(dot(surface.normal, to_eye))), WAX_REFLECTANCE, saturate(1.25 * rough));
    return (radiance + around.glow) * grazing * surface.specular * EFFECT(EFFECT_GLINTS);
}

vec3 light_surface(Surface surface, vec3 position, vec3 to_eye, vec3 occlusion) {
    Surroundings around;
    around.ambient = ambient_at(position + 0.4 * surface.normal + vec3(0, 1.2, 0)); // above the undergrowth
    vec3 sky = skylight(around.ambient.opening), day = daylight(sky);
    // Light from the sides gets in under leaves that keep out the sky.
    float open = surface.openness * occlusion.x * square(mix(0.22, 1.0, occlusion.y));
    float half_open = surface.openness * occlusion.x * mix(0.3, 1.0, occlusion.y);
    // What gets into a room has mostly come off stone and litter.
    float sheltered = mix(1.0, shelter_light(position + 0.3 * surface.normal), EFFECT(EFFECT_AMBIENT));
    open *= sheltered * mix(0.5, 1.0, sheltered);
    half_open *= sheltered;
    around.sky = sky * (around.ambient.sky * open);
    around.glow = day * LEAF_SCATTER * (around.ambient.glow * half_open);
    around.floor = day * FLOOR_SCATTER * (0.6 * around.ambient.sky * half_open);

    vec3 colour = surface.albedo * (irradiance(around, surface.normal) + surface.emission * pre_exposure);
    colour += 0.7 * transmitted(surface) * irradiance(around, -surface.normal);
    colour += reflected(surface, around, position, to_eye, open);
    float sunlit = mix(1.0, occlusion.z, EFFECT(EFFECT_SHADOWS));
    if (sunlit > 0.0) {
        sunlit *= mix(1.0, sharp_sun(position, surface.normal, spoke_at(dither(gl_FragCoord.xy))), EFFECT(EFFECT_SHADOWS));
        colour += sun_colour * from_sun(surface, to_eye) * sunlit;
    }
    return colour;
}

// Water fills the pores of earth and stone, which darkens them, and lays a gloss over everything.
Surface wetted(Surface surface, vec3 position, float over, float spray) {
    vec3 world = position + camera;
    float patches = textureLod(noise_map, world / 2.3, 0.0).x;
    float wet = max(ramp(0.05 + 0.9 * patches * patches, 0.04, over), ramp(0.0, 0.7, spray + 0.6 * min(patches - 0.5, 0.0)));
    if (rain_wetness > 0.0) {
        // Rain blows a little way in under an edge, and what faces up dries last.
        float open = ramp(-0.9, -0.3, world.y - roof_height(world.xz + 0.6 * surface.normal.xz));
        wet = max(wet, open * ramp(0.0, 0.5, rain_wetness * (1.15 + 0.35 * surface.normal.y) - 0.9 * patches));
        if (surface.roughness < 0.1) surface.normal.xz += 0.5 * open * rain_rings(world.xz);
    }
    surface.albedo *= 1.0 - wet * mix(0.58, 0.12, saturate(4.0 * surface.translucency));
    surface.roughness = mix(surface.roughness, min(surface.roughness, 0.12 + 0.4 * patches), wet);
    surface.specular = mix(surface.specular, min(0.12 + 1.5 * surface.specular, max(surface.specular, 0.7)), wet) * ramp(-0.03, 0.0, over);
    return surface;
}

// The mean over those of the nine nearest pixels that lie on the same surface.
vec3 smoothed_occlusion(ivec2 pixel, float depth) {
    vec4 sum = vec4(0);
    for (int i = 0; i < 9; i++) {
        vec4 tap = texelFetch(occlusion_map, clamp(pixel + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), ivec2(scene_size) - 1), 0);
        sum += vec4(tap.xyz, 1) * saturate(1.0 - abs(tap.w - depth) / (0.012 * depth));
    }
    return sum.xyz / max(sum.w, 0.01);
}

// Four filtered taps, which between them average a cycle of the dither away.
vec4 blurred(sampler2D map, vec2 reach) {
    vec2 other = vec2(reach.x, -reach.y);
    return 0.25 * (textureLod(map, uv + reach, 0.0) + textureLod(map, uv - reach, 0.0) + textureLod(map, uv + other, 0.0) + textureLod(map, uv - other, 0.0));
}

vec3 shade(ivec2 pixel, float depth) {
    vec3 ray = pixel_ray(gl_FragCoord.xy), direction = unit(ray);
    float distance = min(depth * length(ray), 160.0);
    vec3 position = ray * depth;
    Surface surface = read_surface(pixel);
    float over = over_water(position + camera) + solo * 9.0, spray = spray_at(position);
    if (over < 1.0 || spray + rain_wetness > 0.0) surface = wetted(surface, position, over, spray);
    vec3 colour = light_surface(surface, position, -direction, smoothed_occlusion(pixel, depth));
    // Beyond the march, distance takes on the colour of the low sky.
    float beyond = depth * length(ray) - 110.0;
    if (beyond > 0.0) {
        vec3 horizon = blurred_sky(vec3(direction.x, 0.25, direction.z), 2.0) * vec3(0.42, 0.52, 0.62);
        colour = mix(horizon, colour, exp(-0.26 * mist_density * beyond * EFFECT(EFFECT_AIR)));
    }
    vec4 air = blurred(air_map, 1.5 * scene_pixel);
    return mix(air.rgb, colour, exp(-mist_density * air.a * distance * EFFECT(EFFECT_AIR)));
}

void main() {
    float depth = depth_at(ivec2(gl_FragCoord.xy));
    if (is_sky(depth)) discard;
    else result = storable(vec4(shade(ivec2(gl_FragCoord.xy), depth), 1));
}
