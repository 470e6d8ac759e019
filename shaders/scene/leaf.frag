// One leaf, with the holes, scars and film of its age.
#include "scene/foliage.glsl"

uniform sampler2DArray leaf_map, leaf_detail_map;
uniform sampler3D noise_map;
uniform float on_ground; // 1 in the world, 0 in a bake

// Close detail fades out between these half heights of the frame at the leaf, in metres.
const float DETAIL_WHOLE = 1.5, DETAIL_END = 3.0;

const vec3 WOUND_TINT = vec3(1.6, 1.2, 0.8);
const vec3 FILM_COLOUR = vec3(0.085, 0.095, 0.055);
const vec3 SCAR_COLOUR = vec3(0.1, 0.06, 0.028);
const vec3 GRIME_COLOUR = vec3(0.05, 0.048, 0.026), CRUST_COLOUR = vec3(0.17, 0.21, 0.13);
const float DRY_ROUGHNESS = 0.62;

// The state of one spot of the leaf.
struct Spot {
    highp float random;    // of the whole leaf
    highp float toughness; // how long the spot lasts
    highp float mottle;    // -0.5 to 0.5
    highp float soundness; // below 0 it is a hole
    highp float wear;      // 0 when it unfolds, and 1 when it yellows
    highp float dead, scarred;
    highp float film; // of algae and dust, which settles on an old leaf
};

vec3 colour_of(Spot spot, vec3 green) {
    // A leaf dies from its weak spots inward.
    float dying = ramp(0.54, AGE_WORN + 0.1, leaf_age);
    float hastening = 0.4 * (0.3 - spot.soundness) * dying * (1.0 - 0.8 * spot.dead);
    vec3 colour = aged(green, leaf_age + hastening, spot.random);

    vec3 living_tint = plant_tint() * (0.82 + 0.36 * spot.random);
    vec3 dead_tint = vec3(0.25 + 1.25 * spot.toughness);
    colour *= mix(living_tint, dead_tint, spot.dead) * (1.0 + spot.mottle * vec3(1.1, 0.75, 0.5));

    float alive = 1.0 - spot.dead;
    float by_wound = ramp(0.15, 0.04, spot.soundness);
    colour *= mix(vec3(1), WOUND_TINT, by_wound * alive);
    colour = mix(colour, FILM_COLOUR, 0.4 * spot.film * alive);
    return mix(colour, SCAR_COLOUR, spot.scarred * (1.0 - 0.6 * spot.dead));
}

float living_roughness(Spot spot) {
    return roughness - 0.1 + 0.16 * spot.wear + 0.14 * spot.film + 0.12 * (spot.random - 0.5);
}

// 0 for a kind of leaf that is leathery and polished, and 1 for one that is thin and matt.
float softness() {
    return ramp(0.26, 0.48, roughness);
}

// How much of its gloss a spot has. A leaf unfolds with the most.
float wax(Spot spot) {
    float own = 0.65 + 0.35 * fract(7.0 * spot.random + 3.0 * plant_random);
    return own * mix(1.0, 0.55, softness()) * (1.0 - 0.25 * spot.wear) * (1.0 - 0.45 * spot.film);
}

// What shows only within a few metres: puckers, which break a glint up, and the specks and grime of age.
// `shown` fades it out with distance. Returns the puckers' slope.
vec2 add_close_detail(inout Surface surface, Spot spot, float shown) {
    const vec2 PUCKER_REPEATS = vec2(1.1, 2.4), SPECK_REPEATS = vec2(2.1, 4.3); // across and along a leaf
    const float NEIGHBOURHOOD = 4.7;                                            // metres
    vec3 own = vec3(17.0, 29.0, 11.0) * spot.random;
    vec4 puckers = textureLod(noise_map, vec3(texel.xy * PUCKER_REPEATS, 0) + own, 0.0) - 0.5;
    vec4 specks = textureLod(noise_map, vec3(texel.xy * SPECK_REPEATS, 0) - own, 0.0) - 0.5;
    // Blight, crusts of lichen and dirt each spread from a leaf to its neighbours.
    vec3 rife = textureLod(noise_map, (position + camera) / NEIGHBOURHOOD, 0.0).xyz - 0.5;
    vec3 prone = 0.3 * rife + 0.2 * spot.wear + 0.12 * fract(vec3(23, 41, 59) * spot.random);

    float blight = specks.x + 0.5 * puckers.z + 0.4 * spot.mottle + prone.x - 0.58;
    float speck = shown * ramp(0.0, 0.04, blight), halo = shown * ramp(-0.07, 0.02, blight);
    float crust = shown * ramp(0.0, 0.05, specks.y - 0.5 * spot.mottle + prone.y - 0.53);
    float grime =
        shown * ramp(0.0, 0.45, 0.7 * puckers.w + 0.5 * specks.z - spot.mottle + 1.5 * prone.z - 0.2);
    vec3 colour = surface.albedo * (1.0 + shown * 0.2 * puckers.z) * mix(vec3(1), WOUND_TINT, halo);
    colour = mix(colour, GRIME_COLOUR, 0.4 * grime);
    colour = mix(colour, CRUST_COLOUR, 0.6 * crust * (1.0 - spot.dead));
    surface.albedo = mix(colour, 0.5 * SCAR_COLOUR, speck);

    float covered = max(max(speck, crust), 0.8 * grime);
    surface.translucency *= 1.0 - 0.6 * covered;
    surface.specular *= (1.0 - 0.85 * covered) * (1.0 + shown * specks.w);
    // Further off, roughness stands in for the puckers.
    surface.roughness -= 0.06 * shown;
    float depth = mix(0.22, 0.5, softness()) + 0.2 * spot.wear + 0.6 * spot.dead;
    return shown * depth * (puckers.xy + 0.8 * specks.zw);
}

void main() {
    vec4 stored = texture(leaf_map, texel, dithered_mip_bias());
    vec4 detail = texture(leaf_detail_map, texel, dithered_mip_bias());
    vec3 baked_normal = unpack_normal(detail.xy);
    float thinness = detail.z;
    mat3 frame = tangent_frame(unit(normal), position, texel.xy);

    Spot spot;
    spot.random = fract(61.0 * leaf_age + 13.0 * plant_random);
    // All leaves of a kind share one texture, so each takes its own slice of noise for blemishes and warps.
    vec3 slice = vec3(texel.xy * vec2(0.42, 0.85) + 5.3 * spot.random, spot.random);
    vec4 noise = textureLod(noise_map, slice, 0.0) - 0.5;
    spot.wear = ramp(0.15, AGE_YELLOW, leaf_age);
    spot.toughness = max(detail.w + noise.x, 0.0);
    spot.soundness =
        spot.toughness + 0.45 * noise.x - 0.1 - 0.27 * spot.wear - 0.06 * step(AGE_DEAD, leaf_age);
    // Close by, an edge is spread over many pixels, which the dithered threshold would turn to stipple.
    float shown = ramp(DETAIL_END, DETAIL_WHOLE, length(position) * tan_half_fov) * on_ground;
    float coverage = stored.a * saturate(0.5 + 25.0 * spot.soundness);
    if (is_cut_out(0.5 + (coverage - 0.5) * (1.0 + 8.0 * shown))) discard;

    spot.mottle = noise.y;
    spot.dead = deadness();
    // An ageing leaf dries back from its tip.
    float dried_back = 0.3 * spot.wear * square(fract(37.0 * spot.random)) + 0.12 * noise.y - 0.03;
    spot.scarred = max(ramp(0.06, 0.02, spot.soundness), ramp(0.0, 0.03, texel.y - 1.0 + dried_back));
    spot.film = spot.wear * ramp(-0.1, 0.4, 0.6 * noise.z + 1.1 * (0.62 - spot.toughness));
    float dry = max(spot.dead, spot.scarred);
    vec2 warp = noise.zw * mix(0.6, 1.6, spot.dead);
    // The blade swells between its veins as it ages, and some leaves more than others.
    float quilting = 1.2 + 0.5 * spot.wear + 0.8 * fract(19.0 * spot.random);

    Surface surface;
    surface.albedo = colour_of(spot, stored_colour(stored));
    surface.roughness = mix(living_roughness(spot), DRY_ROUGHNESS, dry);
    surface.specular = (1.0 - 0.4 * spot.dead) * wax(spot);
    surface.translucency = thinness * (1.0 - 0.8 * dry) * (1.0 - 0.5 * spot.film);
    surface.openness = openness;
    surface.emission = 0.0;
    if (shown > 0.0) warp += add_close_detail(surface, spot, shown);
    surface.normal = unit(frame * vec3(baked_normal.xy * quilting + warp, baked_normal.z));
    if (!gl_FrontFacing) turn_over(surface);
    write_surface(surface, motion);
}
