// Bark and stone. Lichen and moss come from noise in world space, so they never repeat with the tile.
#include "lib/joints.glsl"
#include "scene/banked.glsl"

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
const float MOSS_RELIEF_END = 4.5; // the frame's half height at the wood, in metres
const float PARALLAX_END = 2.2;    // likewise
const vec3 ALGAE_TINT = vec3(0.6, 0.66, 0.55);
const vec3 EARTH_COLOUR = vec3(0.075, 0.052, 0.03);

// All that varies over the surface. `broad` and `fine` are four fields of noise each.
struct Patterns {
    Tile bark, moss;
    highp vec4 broad, fine;
};

// How the tiles lie at a point.
struct Wrap {
    highp vec2 uv;
    highp float mip;
    highp mat3 frame;
};

bool is_broken_stone() {
    return abs(texel.z - float(TILE_ROCK)) < 0.5;
}

// Tiles are wrapped round a stem, with their grain along it. A buttress is a level stem, which that would
// stripe, so there they hang on the upright plane that the wood faces most. `raggedness`, from -0.5 to 0.5,
// makes the seams wander.
Wrap wrap_here(vec3 world, vec3 outward, float raggedness) {
    const float TALLEST_BUTTRESS = 5.0, HUNG_METRES = 0.9;
    vec3 level = abs(outward.x) + 0.5 * raggedness > abs(outward.z) ? vec3(0, 0, 1) : vec3(1, 0, 0);
    float hung_mip = mip_at(length(position) / HUNG_METRES) + mip_bias;
    Wrap wrap = Wrap(texel.xy, tile_mip(texel.xy, mip_bias), tangent_frame(outward, position, texel.xy));
    bool is_trunk =
        abs(contrast - 1.0) < 1.0 - TRUNK_CONTRAST && lichen_vigour > 0.0 && height < TALLEST_BUTTRESS;
    bool grain_is_level = abs(wrap.frame[1].y) < 0.6 && abs(outward.y) < 0.8 + 0.3 * raggedness;
    if (is_trunk && grain_is_level) {
        wrap = Wrap(vec2(dot(world, level), world.y) / HUNG_METRES, hung_mip,
                    mat3(level, vec3(0, 1, 0), outward));
    }
    // A broken stone would stretch them too. It has them on its sides and its top.
    if (is_broken_stone()) {
        vec3 upright = outward.y + 0.5 * raggedness > 0.65 ? level.zyx : vec3(0, 1, 0);
        wrap = Wrap(vec2(dot(world, level), dot(world, upright)) / HUNG_METRES, hung_mip,
                    mat3(level, upright, outward));
    }
    wrap.mip = one_mip(wrap.mip);
    return wrap;
}

// Follows the eye's ray in between the ridges, which so hide the furrows behind them. `strength` fades that
// out.
vec2 in_furrows(Wrap wrap, float strength) {
    const float DEPTH = 0.022; // in tiles
    vec3 ray = unit(position) * wrap.frame;
    vec2 slant = ray.xy / max(-ray.z, 0.35) * DEPTH * strength * saturate(contrast);
    float depth = 0.0;
    for (int i = 0; i < 2; i++)
        depth = mix(depth, 0.8 - read_tile_mip(wrap.uv + slant * depth, texel.z, wrap.mip).height, 0.7);
    return wrap.uv + slant * depth;
}

vec3 bare_colour(Patterns on, vec3 world) {
    vec3 colour = base_colour * mix(vec3(1), on.bark.colour / PATTERN_GREY, contrast);
    colour *= mix(vec3(0.62, 0.68, 0.58), vec3(1.3, 1.24, 1.18), ramp(0.25, 0.75, on.broad.w));
    // On a reef, each colony has a hue of its own, and is pitted with polyps.
    if (world.y < -1.5)
        return colour * vec3(1.1, 0.9, 0.7) *
               exp2(vec3(1.6, 0.9, 1.8) * (on.broad.xyz - 0.5) + 3.0 * (on.broad.w - 0.5)) *
               (0.3 + 1.5 * on.moss.height);
    // Rain runs down in streaks, and algae follow it.
    float streaks = blotches(world * vec3(1, 0.06, 1), 1.3).y;
    return colour * mix(vec3(1.1), ALGAE_TINT, 0.7 * ramp(0.45, 0.72, streaks));
}

// A crust is thin, so the bark's grain shows through it. It takes the ridges first, and thins out at its
// edge. Returns how much of the point it covers.
float grow_lichen(inout vec3 colour, Patterns on) {
    const vec3 SAGE = vec3(0.16, 0.185, 0.125), CHALK = vec3(0.25, 0.26, 0.21);
    float grows = step(0.01, lichen_vigour);
    float ragged = 0.25 * on.bark.height + 0.14 * on.moss.height;
    float crust = 0.3 * on.fine.x + 0.7 * on.broad.x + ragged - 0.91 + 0.27 * lichen_vigour;
    float cover = ramp(0.0, 0.02, crust) * ramp(0.3, 0.55, on.bark.height) * grows;
    vec3 lichen =
        mix(SAGE, CHALK, ramp(0.35, 0.65, on.broad.y)) * (0.15 + 0.85 * on.bark.colour / PATTERN_GREY);
    colour = mix(colour, lichen, 0.72 * cover);
    return cover;
}

// Moss likes what faces up, the damp near the ground, and furrows. Returns how much of the point it covers.
float grow_moss(inout vec3 colour, Patterns on, float upness) {
    float grows = step(0.01, moss_vigour);
    float damp = ramp(DAMP_METRES, 0.0, height);
    float cushion = 0.8 * on.broad.z + 0.2 * on.fine.z + 0.13 * upness + 0.1 * damp;
    cushion += 0.3 * on.moss.height - 0.16 * on.bark.height;
    float cover = ramp(-0.02, 0.08, cushion - 0.9 + 0.42 * moss_vigour) * grows;
    colour = mix(colour * (1.0 - 0.3 * damp * grows),
                 on.moss.colour * vec3(0.85, 0.78, 0.85) * (0.3 + 1.1 * on.fine.w), cover);
    return cover;
}

// Rain splashes earth up whatever meets the ground.
void soil(inout vec3 colour, Patterns on) {
    float ragged_height = height + 0.12 * (on.fine.x - 0.5) + 0.1 * (on.bark.height - 0.6);
    float soiled = ramp(0.09, 0.0, ragged_height) * step(TRUNK_CONTRAST, contrast);
    colour = mix(colour, EARTH_COLOUR * (0.5 + on.moss.height), 0.8 * soiled);
}

// A stone's mesh has few faces, and this breaks each into many.
void break_faces(inout Surface surface, vec3 world, Patterns on) {
    float footprint = max(pixel_width_at(length(position)), 0.012);
    Jointing joints = jointing_at(world, 0.9, footprint, 0.5 * on.broad.xyz);
    surface.normal = unit(surface.normal + 0.5 * joints.tilt);
    surface.albedo *= max(1.0 + 0.7 * joints.height + 0.3 * joints.shade, 0.2);
    surface.albedo *= safe_pow(stone_tint, vec3(0.25)) * (0.45 + 1.3 * on.fine.y);
    surface.specular *= 0.3;
    // Within reach of the waves it is black and wet, with a pale crust of barnacles above that.
    float tide = (world.y + 1.2 * (on.broad.x - 0.5)) / max(surf_height, 0.5);
    float wet = ramp(1.1, 0.6, tide) * step(-0.5, world.y);
    surface.albedo *=
        mix(1.0, 0.45, wet) + 1.2 * ramp(0.45, 0.0, abs(tide - 1.1)) * ramp(0.5, 0.62, on.moss.height);
    surface.roughness = mix(surface.roughness, 0.28, wet);
    surface.specular = mix(surface.specular, 0.8, wet);
}

void main() {
    vec3 world = position + camera, outward = unit(normal);
    float span = length(position) * tan_half_fov;
    Patterns on;
    on.broad = blotches(world * vec3(1, 0.85, 1), 2.6);
    on.fine = blotches(world * vec3(1, 1.1, 1), 0.57);
    Wrap wrap = wrap_here(world, outward, on.fine.y - 0.5);
    if (span < PARALLAX_END) wrap.uv = in_furrows(wrap, ramp(PARALLAX_END, 0.6 * PARALLAX_END, span));
    on.bark = read_tile_mip(wrap.uv, texel.z, wrap.mip);
    on.bark.slope = tile_slope(wrap.uv, texel.z, wrap.mip);
    on.moss = read_tile_mip(wrap.uv, float(TILE_MOSS), wrap.mip);
    if (span < MOSS_RELIEF_END) {
        on.moss.slope = tile_slope(wrap.uv, float(TILE_MOSS), wrap.mip) * ramp(MOSS_RELIEF_END, 3.0, span);
    }

    vec3 colour = bare_colour(on, world);
    float lichen = grow_lichen(colour, on);
    float mossy = grow_moss(colour, on, outward.y);
    soil(colour, on);

    vec2 lumps = (on.fine.zw - 0.5) * 0.9 * contrast + (on.broad.yz - 0.5) * 0.6;
    vec2 slope = mix(on.bark.slope * contrast, on.moss.slope, mossy) + lumps;
    float openness_at_foot = contrast > TRUNK_CONTRAST ? 0.5 : 1.0;

    Surface surface;
    surface.albedo = colour;
    surface.normal = unit(wrap.frame * vec3(slope, 1));
    surface.roughness = mix(roughness, 0.95, max(mossy, lichen));
    surface.specular = 0.35 * (1.0 - mossy);
    surface.translucency = 0.0;
    surface.openness = openness * mix(openness_at_foot, 1.0, ramp(0.0, 0.3, height + 0.25 * outward.y));
    surface.openness *=
        mix(1.0, 0.55 + 0.45 * ramp(0.2, 0.55, on.bark.height), saturate(contrast) * (1.0 - mossy));
    surface.emission = 0.0;
    if (is_broken_stone()) break_faces(surface, world, on);
    // Stalks and lying sticks are too thin to hold anything back.
    if (lichen_vigour > 0.25 && outward.y < 0.8)
        bank_against(surface, position, height, 0.7 * ramp(0.3, 0.7, on.fine.y), TILE_LITTER);
    write_surface(surface, motion);
}
