// One leaf, with the holes, scars and film of its age.
#include "scene/foliage.glsl"

uniform sampler2DArray leaf_map, leaf_detail_map;
uniform sampler3D noise_map;

const vec3 WOUND_TINT = vec3(1.6, 1.2, 0.8);
const vec3 FILM_COLOUR = vec3(0.085, 0.095, 0.055);
const vec3 SCAR_COLOUR = vec3(0.1, 0.06, 0.028);
const float DRY_ROUGHNESS = 0.62;

// The state of one spot of the leaf.
struct Spot {
    highp float random;    // of the whole leaf
    highp float toughness; // how long the spot lasts, as baked
    highp float mottle;    // -0.5 to 0.5
    highp float soundness; // below 0 it is a hole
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
    return roughness - 0.07 + 0.2 * (0.7 - spot.toughness) + 0.16 * spot.film + 0.12 * (spot.random - 0.5);
}

void main() {
    vec4 stored = texture(leaf_map, texel, dithered_mip_bias());
    vec4 detail = texture(leaf_detail_map, texel, dithered_mip_bias());
    vec3 baked_normal = unpack_normal(detail.xy);
    float thinness = detail.z;
    mat3 frame = tangent_frame(unit(normal), position, texel.xy);

    Spot spot;
    spot.toughness = detail.w;
    spot.random = fract(61.0 * leaf_age + 13.0 * plant_random);
    // All leaves of a kind share one texture, so each takes its own slice of noise for blemishes and warps.
    vec3 slice = vec3(texel.xy * vec2(0.3, 0.55) + 5.3 * spot.random, spot.random);
    vec4 noise = textureLod(noise_map, slice, 0.0) - 0.5;
    float wear = ramp(0.15, AGE_YELLOW, leaf_age);
    spot.soundness = spot.toughness + 0.95 * noise.x - 0.1 - 0.27 * wear - 0.06 * step(AGE_DEAD, leaf_age);
    if (is_cut_out(stored.a * saturate(0.5 + 25.0 * spot.soundness))) discard;

    spot.mottle = noise.y;
    spot.dead = deadness();
    spot.scarred = ramp(0.06, 0.02, spot.soundness);
    spot.film = wear * ramp(-0.1, 0.4, 0.6 * noise.z + 1.1 * (0.62 - spot.toughness));
    float dry = max(spot.dead, spot.scarred);
    vec2 warp = noise.zw * mix(0.6, 1.8, spot.dead);
    float wax = 0.3 + 0.3 * fract(7.0 * spot.random + 3.0 * plant_random);

    Surface surface;
    surface.albedo = colour_of(spot, stored_colour(stored));
    surface.normal = unit(frame * (baked_normal + vec3(warp, 0)));
    surface.roughness = mix(living_roughness(spot), DRY_ROUGHNESS, dry);
    surface.specular = (1.0 - 0.65 * spot.dead) * (1.0 - 0.45 * spot.film) * wax;
    surface.translucency = thinness * (1.0 - 0.8 * dry) * (1.0 - 0.5 * spot.film);
    surface.openness = openness;
    surface.emission = 0.0;
    if (!gl_FrontFacing) turn_over(surface);
    write_surface(surface, motion);
}
