// A sprig or a whole plant, as a picture baked from its leaves.
#include "scene/foliage.glsl"

uniform sampler2DArray card_map, card_detail_map;
uniform sampler3D noise_map;

// Coverage is scaled by the first, and an impostor's noise moves that by up to half the second.
const float FILL = 1.1, CLUMPING = 3.4;

void shade(vec4 stored, mat3 frame, float squareness, float shown, float lod) {
    bool impostor = args.z > 0.5;
    vec4 detail = textureLod(card_detail_map, texel, lod); // normal, translucency, openness
    // A texel of an impostor holds many leaves. Noise breaks it up again into clumps, light and dark.
    vec2 clumps = impostor ? textureLod(noise_map, vec3(texel.xy * 19.0, look.z + dot(texel.xy, vec2(7.3, 11.9))), 0.0).xy - 0.5 : vec2(0);
    if (is_cut_out(shown * (FILL + CLUMPING * clumps.x * saturate(2.0 * detail.z)))) discard;
    detail.w = saturate(detail.w * (1.0 + 2.2 * clumps.y));

    // The card was baked with leaves of all ages, so only its own departure from maturity is added.
    vec3 baked = stored_colour(stored), bent = unpack_normal(detail.xy);
    float leafy = saturate(2.0 * detail.z), dead = ramp(AGE_YELLOW, AGE_DEAD, look.x);
    Surface surface;
    surface.albedo = mix(baked, aged(baked, look.x, look.z) * plant_tint(), leafy) * mix(0.55, 1.0, detail.w);
    if (impostor && !gl_FrontFacing) bent.z = -bent.z;
    surface.normal = unit(frame * bent);
    surface.roughness = mix(0.8, 0.46, leafy * (1.0 - dead));
    surface.specular = 0.75 * leafy * detail.w * ramp(0.1, 0.5, squareness);
    // Where leaves lie over each other, little gets through.
    surface.translucency = detail.z * (impostor ? 0.75 : detail.w * detail.w) * (1.0 - 0.8 * dead);
    surface.openness = look.y * detail.w;
    surface.emission = 0.0;
    if (!impostor && !gl_FrontFacing) turn_over(surface);
    write_surface(surface, passage.xy);
}

void main() {
    float lod = one_mip(mip_of(texel.xy * float(textureSize(card_map, 0).x)) + mip_bias);
    vec4 stored = textureLod(card_map, texel, lod);
    mat3 frame = tangent_frame(unit(normal), position, texel.xy);
    // Seen edge on, a card would be a streak. A bake looks along parallel rays, from no one place.
    float squareness = args.x > 0.5 ? abs(dot(frame[2], unit(position))) : 1.0;
    float shown = stored.a * (args.z > 0.5 ? ramp(0.08, 0.3, squareness) : ramp(0.03, 0.2, squareness));
    // Most of a card is empty. Some drivers run on after a discard, so the rest is in the other branch.
    if (is_cut_out(shown * (FILL + 0.5 * CLUMPING * args.z))) discard;
    else shade(stored, frame, squareness, shown, lod);
}
