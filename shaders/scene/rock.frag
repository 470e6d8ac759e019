// Bedded rock, streaked by what runs down it and mossy where it stays damp.
#include "lib/joints.glsl"
#include "water/spray.glsl"
#include "scene/banked.glsl"

in vec3 position, normal;
in float openness;
in float over_ground, over_river; // metres
in float boulder;                 // 1 for a boulder, 0 for a rock face
in float random;                  // 0 to 1, one for each rock

const vec3 GREY_BED = vec3(0.1, 0.098, 0.088), BROWN_BED = vec3(0.145, 0.12, 0.088);
const vec3 LICHEN_COLOUR = vec3(0.27, 0.29, 0.22);
const vec3 FILM_TINT = vec3(0.42, 0.42, 0.33);

// A tile as it lies in the world.
struct Grain {
    highp vec3 colour;
    highp vec3 tilt; // of the normal
    highp float height;
};

// All that varies over the surface.
struct Spot {
    highp vec3 world, outward;
    highp vec4 broad, fine, runs, pits; // four fields of noise each
    Grain slabs, grit, moss;
    highp float ragged;     // the grains' heights together, which roughen every border
    highp float spray;      // 0 to 1
    highp float over_water; // metres
    highp float face_shade; // about 0.5, and different for each facet of a boulder
};

// The pattern is laid square to whichever axis is marked in `plane`.
Grain read_grain(vec3 world, vec3 plane, int tile, float metres, float lod) {
    vec3 along_u = plane.x > 0.5 ? vec3(0, 0, 1) : vec3(1, 0, 0);
    vec3 along_v = plane.y > 0.5 ? vec3(0, 0, 1) : vec3(0, 1, 0);
    vec2 uv = vec2(dot(world, along_u), dot(world, along_v)) / metres;
    float mip = one_mip(lod - safe_log2(metres));
    Tile stored = read_tile_mip(uv, float(tile), mip);
    vec2 slope = tile_slope(uv, float(tile), mip);
    return Grain(stored.colour, slope.x * along_u + slope.y * along_v, stored.height);
}

// Far off, a triangle is the size of a real facet, so more of its own normal shows.
vec3 outward_normal() {
    vec3 facet = facet_normal(position);
    float faceted = (0.15 + 0.55 * ramp(4.0, 16.0, length(position))) * (1.0 - 0.4 * boulder);
    return unit(mix(unit(normal), faceforward(facet, position, facet), faceted));
}

// A boulder has broken along its joints, into facets of every size.
void fracture(inout Spot spot) {
    if (boulder < 0.5) return;
    float footprint = pixel_width_at(length(position));
    Jointing joints = jointing_at(spot.world, 1.7, max(footprint, 0.01), 0.25 * spot.fine.xyz + 9.0 * random);
    spot.outward = unit(spot.outward + 0.55 * joints.tilt);
    spot.face_shade = 0.45 + 0.7 * joints.shade + 1.3 * joints.height;
}

Spot read_spot() {
    Spot spot;
    vec3 world = position + camera;
    spot.world = world;
    spot.outward = outward_normal();
    spot.broad = blotches(world, 17.0);
    spot.fine = blotches(world, 1.9);
    spot.runs = blotches(world * vec3(1, mix(0.06, 0.6, boulder), 1), 5.3);
    spot.pits = blotches(world, 0.7);
    spot.face_shade = 0.5;
    fracture(spot);

    // Tiles lie on the plane that the rock faces most. Noise makes the seams wander.
    vec3 facing = abs(spot.outward) + 0.22 * spot.fine.xyz;
    vec3 plane = step(max(facing.yzx, facing.zxy), facing);
    float lod = mip_at(length(position)) - 0.9;
    spot.slabs = read_grain(world + 0.5 * spot.broad.xyz, plane, TILE_ROCK, mix(6.1, 2.3, boulder), lod);
    spot.grit = read_grain(world, plane, TILE_SANDSTONE, mix(2.3, 1.1, boulder), lod);
    spot.moss = read_grain(world, plane, TILE_MOSS, mix(1.3, 0.6, boulder), lod);
    spot.ragged = 0.14 * spot.slabs.height + 0.1 * spot.grit.height + 0.08 * spot.moss.height;
    spot.spray = spray_at(position);
    // A river splashes higher than a brook does.
    spot.over_water = min(over_water(world), over_river - 0.1);
    return spot;
}

vec3 bare_colour(Spot spot) {
    vec4 beds = blotches(spot.world * vec3(0.04, 1, 0.04), 7.0);
    float brownness = mix(ramp(0.4, 0.65, 0.6 * beds.x + 0.4 * spot.broad.y), random * random, boulder);
    float lightness = 0.55 + 0.9 * mix(beds.y, spot.fine.y, boulder);
    // Water has worn a boulder's cracks shallower, and left it pitted. Its faces have weathered unequally.
    lightness *= mix(1.0, 0.75 + 0.5 * spot.face_shade, boulder);
    vec3 slabs = mix(spot.slabs.colour, vec3(PATTERN_GREY) * (0.35 + 1.3 * spot.pits.x), 0.3 * boulder);
    vec3 grit = mix(vec3(PATTERN_GREY), spot.grit.colour, 0.75);
    vec3 colour =
        stone_tint * mix(GREY_BED, BROWN_BED, brownness) * (lightness * slabs * grit / square(PATTERN_GREY));
    // No two boulders came from one bed.
    vec3 own_tint = mix(vec3(0.5, 0.53, 0.56), vec3(1.35, 1.3, 1.2), fract(13.0 * random));
    return colour * mix(vec3(1), own_tint, boulder);
}

// Lichen needs light and dry rock, and has found only some of the boulders.
float lichen_share(Spot spot) {
    float crust = ramp(0.97, 1.0, 0.6 * spot.fine.w + 0.4 * spot.broad.w + 2.2 * spot.ragged);
    float found = mix(1.0, step(0.6, fract(31.0 * random)), boulder);
    return crust * (1.0 - spot.spray) * ramp(0.5, 0.8, openness) * found;
}

float seep_share(Spot spot) {
    return ramp(0.56, 0.7, 0.7 * spot.runs.x + 0.3 * spot.broad.x + 0.5 * spot.ragged + 0.17 * spot.spray);
}

// How well moss does: on what faces up, in hollows, in the light, and in spray that is not too heavy.
float moss_vigour(Spot spot) {
    float patches = 0.4 * spot.broad.z + 0.3 * spot.runs.y + 0.3 * spot.fine.z;
    float upward = mix(0.17, 0.22, boulder) * spot.outward.y;
    float hollows = 0.3 * spot.moss.height - 0.2 * spot.slabs.height - 0.12 * spot.grit.height;
    float climate = 0.42 * spot.spray * (0.95 - spot.spray) + 0.1 * (openness - 0.8);
    float on_boulder = 0.19 * fract(7.0 * random) - 0.29 + 0.25 * (blotches(spot.world, 0.6).y - 0.5);
    return patches + upward + hollows + climate + boulder * on_boulder;
}

// 0 where the water scours a boulder clean.
float above_scour(Spot spot) {
    float ragged_height = spot.over_water + 0.5 * (spot.fine.y - 0.62) + 0.2 * (spot.moss.height - 0.5);
    return ramp(0.6, 0.4, boulder * (1.0 - 1.6 * ramp(0.04, 0.22, ragged_height)));
}

// 1 in the band that ripples keep wet, where a dark film grows. Its top is level and sharp.
float lapped_share(Spot spot) {
    const float LAPPED_METRES = 0.11;
    float ragged_height = spot.over_water + 0.14 * (spot.fine.z - 0.5) + 0.05 * (spot.slabs.height - 0.5);
    return ramp(LAPPED_METRES + 0.012, LAPPED_METRES - 0.012, ragged_height) *
           ramp(-0.15, 0.0, spot.over_water);
}

vec3 moss_colour(Spot spot) {
    vec3 lit_tint = mix(vec3(0.85, 0.8, 0.7), vec3(0.55, 0.52, 0.6), boulder);
    float lit = ramp(0.4, 0.7, 0.5 * spot.fine.x + 0.5 * spot.runs.z + 0.1 * spot.outward.y);
    return spot.moss.colour * mix(vec3(0.3, 0.36, 0.4), lit_tint, lit);
}

// Leaves lodge on top, out of the water's reach.
vec3 with_litter(vec3 colour, Spot spot) {
    vec2 uv = plan_of(spot.world) / LITTER_TILE_METRES;
    float mip = tile_mip(uv, dithered_mip_bias());
    Tile litter = Tile(vec3(0), 0.0, vec2(0));
    if (spot.outward.y > 0.5) litter = read_tile_mip(uv, float(TILE_LITTER), mip);
    float lodged = ramp(0.0, 0.03, litter.height + 0.9 * spot.fine.w + 1.6 * spot.outward.y - 2.8);
    return mix(colour, 1.3 * litter.colour, lodged * step(0.15, spot.over_water));
}

vec3 tilted_normal(Spot spot, float mossy) {
    vec3 stone = mix(1.2, 1.0, boulder) * spot.slabs.tilt + mix(0.55, 0.9, boulder) * spot.grit.tilt;
    vec3 lumps = 0.15 * (spot.fine.xzw - 0.5) + 0.3 * boulder * (spot.pits.xzw - 0.5);
    return unit(spot.outward + stone * (1.0 - 0.6 * mossy) + 1.6 * spot.moss.tilt * mossy + lumps);
}

void main() {
    Spot spot = read_spot();
    float seep = seep_share(spot);
    float vigour = moss_vigour(spot);
    float mossy = ramp(0.54, 0.62, vigour) * above_scour(spot);

    vec3 colour = bare_colour(spot);
    colour = mix(colour, LICHEN_COLOUR * (0.4 + 2.4 * spot.grit.colour), 0.6 * lichen_share(spot));
    colour *= mix(1.0, 0.27, seep * (1.0 - 0.6 * boulder));
    colour *= 1.0 - 0.55 * ramp(0.44, 0.56, vigour); // algae, round each cushion of moss
    colour = mix(colour, moss_colour(spot), mossy);
    float lapped = lapped_share(spot);
    colour *= mix(vec3(1), FILM_TINT, lapped);

    Surface surface;
    surface.albedo = with_litter(colour, spot);
    surface.normal = tilted_normal(spot, mossy);
    surface.roughness = mix(0.8, 0.4, max(seep, lapped) * (1.0 - mossy));
    surface.specular = mix(0.08, 0.25, max(seep, lapped)) * (1.0 - mossy);
    surface.translucency = 0.0;
    surface.openness = openness * mix(openness, 1.0, 0.4);
    surface.emission = 0.0;
    // Within reach of floods, a boulder is bedded in gravel.
    int bed = spot.over_water < 0.15 + 0.5 * spot.broad.x ? TILE_COBBLES : TILE_LITTER;
    bank_against(surface, position, over_ground, 0.5 * ramp(0.2, 0.7, spot.fine.w), bed);
    write_surface(surface, vec2(0));
}
