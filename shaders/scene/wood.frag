// Bark and stone. Lichen and moss come from noise in world space, so they never repeat with the tile.
#include "lib/tiles.glsl"

in vec3 position, normal, texel;
in vec4 paint, growth;
in vec3 passage;

void main() {
    Tile bark = read_tile(texel.xy, texel.z, dithered_mip_bias());
    Tile moss = read_fine_tile(texel.xy, float(TILE_MOSS), dithered_mip_bias(), length(position) * tan_half_fov, 5.0);
    vec3 world = position + camera, outward = unit(normal);
    vec4 broad = blotches(world * vec3(1, 0.6, 1), 3.7), fine = blotches(world * vec3(1, 0.7, 1), 0.57);

    vec3 colour = paint.rgb * mix(vec3(1), bark.colour / PATTERN_GREY, growth.z);
    colour *= mix(vec3(0.62, 0.68, 0.58), vec3(1.3, 1.24, 1.18), ramp(0.25, 0.75, broad.w));
    // Rain runs down in streaks, and algae follow it.
    colour *= mix(vec3(1.1), vec3(0.6, 0.66, 0.55), ramp(0.45, 0.72, blotches(world * vec3(1, 0.06, 1), 1.3).y));
    // Crusts of several kinds meet edge to edge like countries on a map, and each has a dark border.
    float ragged = 0.13 * bark.height + 0.11 * moss.height;
    float crust = 0.45 * fine.x + 0.55 * broad.x + ragged - 0.77 + 0.27 * growth.x;
    float lichen = ramp(0.0, 0.008, crust) * step(0.01, growth.x), kind = 0.6 * fine.y + 0.4 * broad.y + 0.5 * ragged - 0.57;
    vec3 crust_colour = mix(vec3(0.09, 0.11, 0.055), vec3(0.2, 0.235, 0.16), ramp(-0.045, -0.035, kind));
    crust_colour = mix(crust_colour, vec3(0.37, 0.39, 0.32), ramp(0.025, 0.033, kind));
    float chipped = ramp(0.35, 0.6, bark.height + 0.5 * (fine.w - 0.4));
    colour *= 1.0 - 0.35 * ramp(0.02, 0.0, abs(crust)) * step(0.01, growth.x);
    colour = mix(colour, crust_colour * (0.3 + 0.7 * bark.colour / PATTERN_GREY), 0.85 * lichen * chipped);

    float damp = ramp(2.5, 0.0, passage.z);
    float cushion = 0.8 * broad.z + 0.2 * fine.z + 0.13 * outward.y + 0.1 * damp + 0.3 * moss.height - 0.16 * bark.height;
    float mossy = ramp(0.0, 0.05, cushion - 0.9 + 0.42 * growth.y) * step(0.01, growth.y);
    colour = mix(colour * (1.0 - 0.3 * damp * step(0.01, growth.y)), moss.colour * (0.35 + 1.3 * fine.w), mossy);

    // Rain splashes earth up whatever meets the ground.
    float soiled = ramp(0.09, 0.0, passage.z + 0.12 * (fine.x - 0.5) + 0.1 * (bark.height - 0.6)) * step(0.9, growth.z);
    colour = mix(colour, vec3(0.075, 0.052, 0.03) * (0.5 + moss.height), 0.8 * soiled);

    mat3 frame = tangent_frame(outward, position, texel.xy);
    Surface surface;
    surface.albedo = colour;
    surface.normal = unit(frame * vec3(mix(bark.slope * growth.z, moss.slope, mossy) + (fine.zw - 0.5) * 0.5 * growth.z, 1));
    surface.roughness = mix(paint.a, 0.95, max(mossy, lichen));
    surface.specular = 0.7 * (1.0 - mossy);
    surface.translucency = 0.0;
    surface.openness = growth.w * mix(growth.z > 0.9 ? 0.5 : 1.0, 1.0, ramp(0.0, 0.3, passage.z + 0.25 * outward.y));
    surface.emission = 0.0;
    write_surface(surface, passage.xy);
}
