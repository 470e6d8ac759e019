// Lights a surface by all that surrounds it: the sky, the glow of the leaves, and the forest floor.
// The shader that includes it declares noise_map.
#include "light/ambient.glsl"
#include "light/brdf.glsl"

struct Surroundings {
    Ambient ambient;
    highp float open; // share of the sky's opening that things close by leave
    // Radiance from each, already dimmed by what is in the way.
    highp vec3 sky, glow, floor;
};

// `open` and `open_to_sides` are the shares that things close by leave of the light from above, and from all
// round.
Surroundings surroundings(Ambient ambient, float open, float open_to_sides) {
    const float FLOOR_LIT = 0.6; // the floor's share of the sky, against that of the air above it
    vec3 sky = skylight(ambient.opening);
    vec3 day = daylight(sky);
    Surroundings around;
    around.ambient = ambient;
    around.open = open;
    around.sky = sky * (ambient.sky * open);
    around.glow = day * mix(LEAF_SCATTER, BARE_SCATTER, ambient.bare) * (ambient.glow * open_to_sides);
    around.floor =
        day * mix(FLOOR_SCATTER, BARE_SCATTER, ambient.bare) * (FLOOR_LIT * ambient.sky * open_to_sides);
    return around;
}

// What hides the sky from a leaf inside a crown is other leaves, which are lit and pass some of that on. This
// is their radiance. It is carried on downward, so an eye below sees it deep into a crown. `rise` is that of
// the eye's ray.
vec3 crown_glow(Ambient ambient, float rise) {
    const float FROM_BESIDE = 0.4, FROM_BELOW = 0.65;
    const vec3 THROUGH_LEAVES = vec3(0.9, 1.0, 0.6);
    float from_beside = FROM_BESIDE * ambient.sky * ramp(0.1, 0.5, ambient.sky);
    float share = mix(from_beside, FROM_BELOW * safe_sqrt(ambient.sky), ramp(0.1, 0.7, rise));
    return daylight(skylight(ambient.opening)) * LEAF_SCATTER * THROUGH_LEAVES * share;
}

// Irradiance over pi, on a side that faces this way.
vec3 irradiance(Surroundings around, vec3 normal) {
    // Under trees the sky is a narrow opening; in the open it wraps round.
    float wrap = mix(0.24, 1.0, around.ambient.sky);
    float faces_sky = saturate((dot(normal, around.ambient.opening) + wrap) / (1.0 + wrap));
    float faces_leaves = 0.8 + 0.2 * normal.y;
    float faces_floor = 0.5 - 0.5 * normal.y;
    return around.sky * faces_sky + around.glow * faces_leaves + around.floor * faces_floor;
}

// The sky reaches a leaf through holes in the canopy, so neighbours that face slightly apart glint unequally.
// This is about 1 on average, and exactly that for a rough surface or under an open sky.
float canopy_holes(vec3 position, vec3 mirror, float roughness, float sky) {
    const float REPEATS_PER_RADIAN = 0.2, REPEATS_PER_METRE = 0.012;
    vec3 at = REPEATS_PER_RADIAN * mirror + REPEATS_PER_METRE * (position + camera);
    float sharp = 5.0 * ramp(0.5, 0.76, textureLod(noise_map, at, 0.0).y) + 0.12;
    float blurred = mix(sharp, 1.0, ramp(0.3, 0.75, roughness));
    return mix(blurred, 1.0, sky * sky);
}

// 1 for a ray that leaves by the opening, which is wider the more sky there is. Roughness blurs its rim.
float within_opening(Ambient ambient, vec3 direction, float roughness) {
    float outer_cosine = mix(0.25, -0.15, ambient.sky) - 0.6 * roughness;
    float inner_cosine = mix(0.95, 0.3, ambient.sky);
    return ramp(outer_cosine, inner_cosine, dot(direction, ambient.opening));
}

// The sky and the leaves, mirrored in a surface's gloss.
vec3 sheen(Surface surface, Surroundings around, vec3 position, vec3 to_eye) {
    const float SKY_GAIN = 1.5, MOST_SKY = 1.3;
    vec3 mirror = reflect(-to_eye, surface.normal);
    float roughness = surface.roughness;
    float holes = canopy_holes(position, mirror, roughness, around.ambient.sky);
    float sky_seen = min(SKY_GAIN * around.ambient.sky * holes, MOST_SKY);
    sky_seen = sky_seen * within_opening(around.ambient, mirror, roughness) * around.open;
    vec3 sky = blurred_sky(mirror, roughness * float(SKY_LEVELS - 1)) * sky_seen;
    // A rough surface is no glossier for being seen at a slant.
    float if_smooth = wax_fresnel(saturate(dot(surface.normal, to_eye)));
    float reflectance = mix(if_smooth, WAX_REFLECTANCE, saturate(1.25 * roughness));
    return (sky + around.glow) * reflectance * surface.specular * EFFECT(EFFECT_GLINTS);
}

// Other leaves lie close behind a leaf, where nothing on the screen can find them. This stands in for their
// shade, and is about 1 on average.
float overlaps(vec3 position) {
    const float REPEAT_METRES = 1.1;
    return mix(0.3, 1.7, ramp(0.42, 0.58, textureLod(noise_map, (position + camera) / REPEAT_METRES, 0.0).w));
}

// The radiance towards the eye, with what the surface itself emits.
vec3 indirect_light(Surface surface, Surroundings around, vec3 position, vec3 to_eye) {
    const float BACK_LIT = 0.7; // the share of its surroundings that the far side of a leaf sees
    vec3 colour = surface.albedo * (irradiance(around, surface.normal) + surface.emission * lamp_exposure);
    if (surface.translucency > 0.0)
        colour +=
            BACK_LIT * overlaps(position) * transmittance(surface) * irradiance(around, -surface.normal);
    return colour + sheen(surface, around, position, to_eye);
}
