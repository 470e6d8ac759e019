// A sprig or a whole plant, as a picture baked from its leaves. That of a whole plant is an impostor.
#include "scene/foliage.glsl"

uniform sampler2DArray card_map, card_detail_map;
uniform sampler3D noise_map;
uniform float on_ground; // 1 in the world, 0 in a bake
uniform float impostor;  // 1 or 0

in vec4 crown; // as sheet.vert says

// Coverage is scaled by the first, and an impostor's noise moves that by up to half the second.
const float FILL = 1.15, CLUMPING = 3.4;
const float SHARPENING = 0.35; // mip levels

// A texel of an impostor holds many leaves. Noise breaks it up again into clumps: x for their density and y
// for their light, each from -0.5 to 0.5.
vec2 clump_noise() {
    vec3 at = vec3(texel.xy * 19.0, plant_random + dot(texel.xy, vec2(7.3, 11.9)));
    return textureLod(noise_map, at, 0.0).xy - 0.5;
}

// Shades a far crown as the ball of leaves that it is.
void round_off(inout Surface surface) {
    vec3 to_eye = -unit(position);
    vec3 across = crown.xyz - to_eye * dot(crown.xyz, to_eye);
    vec3 outward = unit(across + to_eye * safe_sqrt(1.1 - dot(across, across)));
    vec3 leaf = surface.normal * sign(surface.normal.y + 0.3);
    surface.normal = unit(mix(surface.normal, 0.9 * leaf + outward + vec3(0, 0.25, 0), crown.w));
    // The sides that show from the ground are those at the edge of a wood, which no neighbour shades.
    float shaded = crown.w * mix(0.3, 1.0, ramp(0.0, 0.15, to_eye.y));
    surface.openness *=
        mix(1.0, (0.2 + 0.9 * ramp(-0.4, 0.85, outward.y)) * safe_sqrt(surface.openness), shaded);
    // Its leaves shade each other, which those of a card cannot.
    surface.albedo *= mix(1.0, 0.42 + 0.5 * surface.openness, shaded);
    surface.translucency *= 1.0 - 0.5 * shaded;
    // From afar a crown is many leaves that glint with the sky, which dulls its green, and some more than
    // others.
    float dull = crown.w * (0.12 + 0.5 * square(square(fract(53.0 * plant_random))));
    surface.albedo = mix(surface.albedo, vec3(1.15, 1.05, 0.75) * luminance(surface.albedo), dull);
}

// `facing` is 1 for a card that is seen square on, and 0 for one that is seen edge on.
void shade(vec4 stored, mat3 frame, float facing, float coverage, float lod) {
    bool is_impostor = impostor > 0.5;
    vec4 detail = textureLod(card_detail_map, texel, lod);
    float thinness = detail.z;
    float leafy = saturate(2.0 * thinness); // 0 on wood
    vec2 clumps = is_impostor ? clump_noise() : vec2(0);
    if (is_cut_out(coverage * (FILL + CLUMPING * clumps.x * leafy))) discard;

    float own_openness = saturate(detail.w * (1.0 + 2.2 * clumps.y));
    vec3 baked_normal = unpack_normal(detail.xy);
    if (is_impostor && !gl_FrontFacing) baked_normal.z = -baked_normal.z;
    // The card was baked with leaves of all ages, so only its own departure from maturity is added.
    vec3 baked = stored_colour(stored);
    vec3 leaves = aged(baked, leaf_age, plant_random) * plant_tint();
    float dead = deadness();
    // Where leaves lie over each other, little gets through.
    float single = is_impostor ? 0.75 : own_openness * own_openness;

    Surface surface;
    surface.albedo = mix(baked, leaves, leafy) * mix(0.7, 1.0, own_openness);
    surface.normal = unit(frame * baked_normal);
    surface.roughness = mix(0.8, 0.46, leafy * (1.0 - dead));
    surface.specular = 0.35 * leafy * own_openness * ramp(0.1, 0.5, facing);
    surface.translucency = thinness * single * (1.0 - 0.8 * dead);
    surface.openness = openness * own_openness;
    surface.emission = 0.0;
    if (!is_impostor && !gl_FrontFacing) turn_over(surface);
    if (crown.w > 0.0) round_off(surface);
    write_surface(surface, motion);
}

void main() {
    float lod = one_mip(slanted_mip_of(texel.xy * float(textureSize(card_map, 0).x)) + mip_bias - SHARPENING);
    vec4 stored = textureLod(card_map, texel, lod);
    mat3 frame = tangent_frame(unit(normal), position, texel.xy);
    // Seen edge on, a card would be a streak. A bake looks along parallel rays, from no one place.
    float facing = on_ground > 0.5 ? abs(dot(frame[2], unit(position))) : 1.0;
    // The level card of a far tree is as plain from below, where it is not tipped to the eye.
    float from_below = impostor * step(0.9, abs(frame[2].y)) * ramp(0.0, 4.0, position.y) * on_ground;
    float fade = ramp(0.07, 0.3, facing - 0.22 * from_below);
    float coverage = stored.a * fade;
    float most_fill = FILL + 0.5 * CLUMPING * impostor;
    // Most of a card is empty. Some drivers run on after a discard, so the rest is in the other branch.
    if (is_cut_out(coverage * most_fill))
        discard;
    else
        shade(stored, frame, facing, coverage, lod);
}
