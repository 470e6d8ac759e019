// Bark and stone. Lichen and moss come from noise in world space, so they never repeat with the tile.
#include "lib/tiles.glsl"

in vec3 position, normal;
in vec3 texel; // u, v and tile
in vec3 base_colour;
in vec2 motion;
in float contrast; // how much of the tile's pattern shows
in float roughness, openness;
in float lichen_vigour, moss_vigour; // 0 where none can grow
in float height;                     // metres above the plant's foot

const float TRUNK_CONTRAST = 0.95; // stalks and sheaths have less, and stay clean at the foot
const float DAMP_METRES = 2.5;     // above the foot
const vec3 ALGAE_TINT = vec3(0.6, 0.66, 0.55);
const vec3 EARTH_COLOUR = vec3(0.075, 0.052, 0.03);

// All that varies over the surface. `broad` and `fine` are four fields of noise each.
struct Patterns {
    Tile bark, moss;
    highp vec4 broad, fine;
};

vec3 bare_colour(Patterns on, vec3 world) {
    vec3 colour = base_colour * mix(vec3(1), on.bark.colour / PATTERN_GREY, contrast);
    colour *= mix(vec3(0.62, 0.68, 0.58), vec3(1.3, 1.24, 1.18), ramp(0.25, 0.75, on.broad.w));
    // Rain runs down in streaks, and algae follow it.
    float streaks = blotches(world * vec3(1, 0.06, 1), 1.3).y;
    return colour * mix(vec3(1.1), ALGAE_TINT, ramp(0.45, 0.72, streaks));
}

// Crusts of several kinds meet edge to edge like countries on a map, and each has a dark border. Returns how
// much of the point they cover.
float grow_lichen(inout vec3 colour, Patterns on) {
    const vec3 OLIVE = vec3(0.09, 0.11, 0.055), SAGE = vec3(0.2, 0.235, 0.16), CHALK = vec3(0.37, 0.39, 0.32);
    float grows = step(0.01, lichen_vigour);
    float ragged = 0.13 * on.bark.height + 0.11 * on.moss.height;
    float crust = 0.45 * on.fine.x + 0.55 * on.broad.x + ragged - 0.77 + 0.27 * lichen_vigour;
    float cover = ramp(0.0, 0.008, crust) * grows;
    float border = ramp(0.02, 0.0, abs(crust)) * grows;

    float kind = 0.6 * on.fine.y + 0.4 * on.broad.y + 0.5 * ragged - 0.57;
    vec3 lichen = mix(mix(OLIVE, SAGE, ramp(-0.045, -0.035, kind)), CHALK, ramp(0.025, 0.033, kind));
    lichen *= 0.3 + 0.7 * on.bark.colour / PATTERN_GREY;
    float on_ridge = ramp(0.35, 0.6, on.bark.height + 0.5 * (on.fine.w - 0.4));
    colour = mix(colour * (1.0 - 0.35 * border), lichen, 0.85 * cover * on_ridge);
    return cover;
}

// Moss likes what faces up, the damp near the ground, and furrows. Returns how much of the point it covers.
float grow_moss(inout vec3 colour, Patterns on, float upness) {
    float grows = step(0.01, moss_vigour);
    float damp = ramp(DAMP_METRES, 0.0, height);
    float cushion = 0.8 * on.broad.z + 0.2 * on.fine.z + 0.13 * upness + 0.1 * damp;
    cushion += 0.3 * on.moss.height - 0.16 * on.bark.height;
    float cover = ramp(0.0, 0.05, cushion - 0.9 + 0.42 * moss_vigour) * grows;
    colour = mix(colour * (1.0 - 0.3 * damp * grows), on.moss.colour * (0.35 + 1.3 * on.fine.w), cover);
    return cover;
}

// Rain splashes earth up whatever meets the ground.
void soil(inout vec3 colour, Patterns on) {
    float ragged_height = height + 0.12 * (on.fine.x - 0.5) + 0.1 * (on.bark.height - 0.6);
    float soiled = ramp(0.09, 0.0, ragged_height) * step(TRUNK_CONTRAST, contrast);
    colour = mix(colour, EARTH_COLOUR * (0.5 + on.moss.height), 0.8 * soiled);
}

void main() {
    vec3 world = position + camera, outward = unit(normal);
    float span = length(position) * tan_half_fov;
    Patterns on;
    on.bark = read_tile(texel.xy, texel.z, dithered_mip_bias());
    on.moss = read_fine_tile(texel.xy, float(TILE_MOSS), dithered_mip_bias(), span, 5.0);
    on.broad = blotches(world * vec3(1, 0.6, 1), 3.7);
    on.fine = blotches(world * vec3(1, 0.7, 1), 0.57);

    vec3 colour = bare_colour(on, world);
    float lichen = grow_lichen(colour, on);
    float mossy = grow_moss(colour, on, outward.y);
    soil(colour, on);

    vec2 lumps = (on.fine.zw - 0.5) * 0.5 * contrast;
    vec2 slope = mix(on.bark.slope * contrast, on.moss.slope, mossy) + lumps;
    float openness_at_foot = contrast > TRUNK_CONTRAST ? 0.5 : 1.0;

    Surface surface;
    surface.albedo = colour;
    surface.normal = unit(tangent_frame(outward, position, texel.xy) * vec3(slope, 1));
    surface.roughness = mix(roughness, 0.95, max(mossy, lichen));
    surface.specular = 0.7 * (1.0 - mossy);
    surface.translucency = 0.0;
    surface.openness = openness * mix(openness_at_foot, 1.0, ramp(0.0, 0.3, height + 0.25 * outward.y));
    surface.emission = 0.0;
    write_surface(surface, motion);
}
