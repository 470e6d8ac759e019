// What the waterline, spray and rain do to a surface. The shader that includes it declares noise_map.
#include "lib/land_atlas.glsl"
#include "lib/surface.glsl"
#include "water/rain.glsl"
#include "water/spray.glsl"

// Here `patches` is a noise from 0 to 1, which is high where a surface dries first, and each result is 0
// to 1.

// Water creeps up from its edge by a few centimetres, and in places by most of a metre.
float wet_from_waterline(float above_water, float patches) {
    return ramp(0.05 + 0.9 * patches * patches, 0.04, above_water);
}

float wet_from_spray(float spray, float patches) {
    return ramp(0.0, 0.7, spray + 0.6 * min(patches - 0.5, 0.0));
}

// What faces up dries last.
float wet_from_rain(vec3 normal, float patches) {
    return ramp(0.0, 0.5, rain_wetness * (1.15 + 0.35 * normal.y) - 0.9 * patches);
}

// 0 under a roof. Rain blows a little way in under an edge.
float open_to_rain(vec3 world, vec3 normal) {
    const float BLOWN_IN = 0.6; // metres
    float above_roof = world.y - roof_height(world.xz + BLOWN_IN * normal.xz);
    return ramp(-0.9, -0.3, above_roof);
}

// Water fills the pores of earth and stone, which darkens them, and lays a gloss over everything.
Surface soaked(Surface surface, float wet, float patches) {
    const float STONE_DARKENING = 0.58, LEAF_DARKENING = 0.12;
    float leafy = saturate(4.0 * surface.translucency);
    float wet_roughness = min(surface.roughness, 0.12 + 0.4 * patches);
    float wet_specular = min(0.12 + 1.5 * surface.specular, max(surface.specular, mix(0.55, 0.45, leafy)));
    surface.albedo *= 1.0 - wet * mix(STONE_DARKENING, LEAF_DARKENING, leafy);
    surface.roughness = mix(surface.roughness, wet_roughness, wet);
    surface.specular = mix(surface.specular, wet_specular, wet);
    return surface;
}

Surface wetted(Surface surface, vec3 position) {
    const float DRY_HEIGHT = 1.0;       // metres above water, which the waterline never reaches
    const float SOLO_LIFT = 9.0;        // metres, which keep a subject that stands alone out of the water
    const float PATCH_PERIOD = 2.3;     // metres
    const float PUDDLE_ROUGHNESS = 0.1; // anything smoother is standing water
    vec3 world = position + camera;
    float above_water = over_water(world) + solo * SOLO_LIFT;
    float spray = spray_at(position);
    if (above_water >= DRY_HEIGHT && spray + rain_wetness <= 0.0) return surface;

    float patches = textureLod(noise_map, world / PATCH_PERIOD, 0.0).x;
    float wet = max(wet_from_waterline(above_water, patches), wet_from_spray(spray, patches));
    if (rain_wetness > 0.0) {
        float open = open_to_rain(world, surface.normal);
        wet = max(wet, open * wet_from_rain(surface.normal, patches));
        if (surface.roughness < PUDDLE_ROUGHNESS) surface.normal.xz += 0.5 * open * rain_rings(world.xz);
    }
    surface = soaked(surface, wet, patches);
    // Nothing has a gloss under water.
    surface.specular *= ramp(-0.03, 0.0, above_water);
    return surface;
}
