#include "scene/foliage.glsl"

uniform sampler2DArray leaf_map, leaf_detail_map;
uniform sampler3D noise_map;

void main() {
    vec4 stored = texture(leaf_map, texel, dithered_mip_bias());
    vec4 detail = texture(leaf_detail_map, texel, dithered_mip_bias()); // normal, thinness, and how long a spot lasts
    mat3 frame = tangent_frame(unit(normal), position, texel.xy);
    // All leaves of a kind share one texture, so each takes its own slice of noise for blemishes and warps.
    float age = look.x, lot = fract(61.0 * age + 13.0 * look.z);
    vec4 own = textureLod(noise_map, vec3(texel.xy * vec2(0.3, 0.55) + 5.3 * lot, lot), 0.0) - 0.5;
    float wear = ramp(0.15, AGE_YELLOW, age), soundness = detail.w + 0.95 * own.x - 0.1 - 0.27 * wear - 0.06 * step(AGE_DEAD, age);
    if (is_cut_out(stored.a * saturate(0.5 + 25.0 * soundness))) discard;

    float dead = ramp(AGE_YELLOW, AGE_DEAD, age), scarred = ramp(0.06, 0.02, soundness);
    // A leaf dies from its weak spots inward.
    vec3 colour = aged(stored_colour(stored), age + 0.4 * (0.3 - soundness) * ramp(0.54, AGE_WORN + 0.1, age) * (1.0 - 0.8 * dead), lot);
    colour *= mix(plant_tint() * (0.82 + 0.36 * lot), vec3(0.25 + 1.25 * detail.w), dead) * (1.0 + own.y * vec3(1.1, 0.75, 0.5));
    // A wound is ringed with yellow, and a film of algae and dust settles on an old leaf.
    colour *= mix(vec3(1), vec3(1.6, 1.2, 0.8), ramp(0.15, 0.04, soundness) * (1.0 - dead));
    float film = wear * ramp(-0.1, 0.4, 0.6 * own.z + 1.1 * (0.62 - detail.w));
    colour = mix(colour, vec3(0.085, 0.095, 0.055), 0.4 * film * (1.0 - dead));

    Surface surface;
    surface.albedo = mix(colour, vec3(0.1, 0.06, 0.028), scarred * (1.0 - 0.6 * dead));
    surface.normal = unit(frame * (unpack_normal(detail.xy) + vec3(own.zw * mix(0.6, 1.8, dead), 0)));
    surface.roughness = mix(look.w - 0.07 + 0.2 * (0.7 - detail.w) + 0.16 * film + 0.12 * (lot - 0.5), 0.62, max(dead, scarred));
    surface.specular = (1.0 - 0.65 * dead) * (1.0 - 0.45 * film) * (0.6 + 0.4 * fract(7.0 * lot + 3.0 * look.z));
    surface.translucency = detail.z * (1.0 - 0.8 * max(dead, scarred)) * (1.0 - 0.5 * film);
    surface.openness = look.y;
    surface.emission = 0.0;
    if (!gl_FrontFacing) turn_over(surface);
    write_surface(surface, passage.xy);
}
