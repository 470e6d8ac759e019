// Bedded rock, streaked by what runs down it and mossy where it stays damp.
#include "water/spray.glsl"
#include "lib/tiles.glsl"

in vec3 position, normal;
in vec3 look;

struct Grain {
    highp vec3 colour, tilt;
    highp float height;
};

// The pattern is laid along whichever axis is marked in `plane`.
Grain read_grain(vec3 world, vec3 plane, float layer, float metres, float lod) {
    vec3 along_u = plane.x > 0.5 ? vec3(0, 0, 1) : vec3(1, 0, 0), along_v = plane.y > 0.5 ? vec3(0, 0, 1) : vec3(0, 1, 0);
    vec3 at = vec3(vec2(dot(world, along_u), dot(world, along_v)) / metres, layer);
    float mip = one_mip(lod - safe_log2(metres));
    vec4 stored = textureLod(tile_map, at, mip);
    vec2 slope = textureLod(tile_normal_map, at, mip).xy * 2.0 - 1.0;
    return Grain(stored.rgb * stored.rgb, slope.x * along_u + slope.y * along_v, stored.a);
}

void main() {
    vec3 world = position + camera, facet = unit(cross(dFdx(position), dFdy(position)));
    float distance = length(position), boulder = look.y;
    // Far off, a triangle is the size of a real facet.
    vec3 outward = unit(mix(unit(normal), faceforward(facet, position, facet), (0.15 + 0.55 * ramp(4.0, 16.0, distance)) * (1.0 - 0.4 * boulder)));
    vec4 broad = blotches(world, 17.0), fine = blotches(world, 1.9);
    vec4 runs = blotches(world * vec3(1, mix(0.06, 0.6, boulder), 1), 5.3), beds = blotches(world * vec3(0.04, 1, 0.04), 7.0);
    vec3 facing = abs(outward) + 0.22 * fine.xyz, plane = step(max(facing.yzx, facing.zxy), facing);
    float lod = mip_at(distance) - 0.9;
    Grain slabs = read_grain(world + 0.5 * broad.xyz, plane, float(TILE_ROCK), mix(6.1, 2.3, boulder), lod);
    Grain grit = read_grain(world, plane, float(TILE_SANDSTONE), mix(2.3, 1.1, boulder), lod), moss = read_grain(world, plane, float(TILE_MOSS), mix(1.3, 0.6, boulder), lod);

    // Water has worn the cracks out of a boulder, and left it pitted.
    slabs.colour = mix(slabs.colour, vec3(PATTERN_GREY) * (0.35 + 1.3 * blotches(world, 0.7).x), 0.8 * boulder);
    float spray = spray_at(position), ragged = 0.14 * slabs.height + 0.1 * grit.height + 0.08 * moss.height;
    vec3 colour = mix(vec3(0.1, 0.098, 0.088), vec3(0.145, 0.12, 0.088), mix(ramp(0.4, 0.65, 0.6 * beds.x + 0.4 * broad.y), look.z * look.z, boulder));
    colour *= (0.55 + 0.9 * mix(beds.y, fine.y, boulder)) * slabs.colour * mix(vec3(PATTERN_GREY), grit.colour, 0.75) / square(PATTERN_GREY);
    // No two boulders came from one bed.
    colour *= mix(vec3(1), mix(vec3(0.5, 0.53, 0.56), vec3(1.35, 1.3, 1.2), fract(13.0 * look.z)), boulder);
    float crust = ramp(0.97, 1.0, 0.6 * fine.w + 0.4 * broad.w + 2.2 * ragged) * (1.0 - spray) * ramp(0.5, 0.8, look.x) * mix(1.0, step(0.6, fract(31.0 * look.z)), boulder);
    colour = mix(colour, vec3(0.27, 0.29, 0.22) * (0.4 + 2.4 * grit.colour), 0.6 * crust);
    float seep = ramp(0.56, 0.7, 0.7 * runs.x + 0.3 * broad.x + 0.5 * ragged + 0.12 * spray);
    colour *= mix(1.0, 0.27, seep * (1.0 - 0.6 * boulder));
    float cushion = 0.4 * broad.z + 0.3 * runs.y + 0.3 * fine.z + mix(0.17, 0.22, boulder) * outward.y + 0.3 * moss.height - 0.2 * slabs.height - 0.12 * grit.height;
    cushion += 0.3 * spray * (0.8 - spray) + 0.1 * (look.x - 0.8) + boulder * (0.19 * fract(7.0 * look.z) - 0.29 + 0.25 * (blotches(world, 0.6).y - 0.5));
    float mossy = ramp(0.54, 0.62, cushion) * ramp(0.6, 0.4, boulder * (1.0 - 1.6 * ramp(0.04, 0.22, over_water(world) + 0.5 * (fine.y - 0.62) + 0.2 * (moss.height - 0.5))));

    Surface surface;
    surface.albedo = mix(colour * (1.0 - 0.55 * ramp(0.44, 0.56, cushion)), moss.colour * mix(vec3(0.3, 0.36, 0.4), mix(vec3(0.85, 0.8, 0.7), vec3(0.55, 0.52, 0.6), boulder), ramp(0.4, 0.7, 0.5 * fine.x + 0.5 * runs.z + 0.1 * outward.y)), mossy);
    // Leaves lodge on top.
    Tile litter = Tile(vec3(0), 0.0, vec2(0));
    vec2 litter_uv = vec2(world.x, -world.z) / LITTER_TILE_METRES;
    float litter_mip = tile_mip(litter_uv, dithered_mip_bias());
    if (outward.y > 0.5) litter = read_tile_mip(litter_uv, float(TILE_LITTER), litter_mip);
    surface.albedo = mix(surface.albedo, 1.3 * litter.colour, ramp(0.0, 0.03, litter.height + 0.9 * fine.w + 1.6 * outward.y - 2.8) * step(0.15, over_water(world)));
    surface.normal = unit(outward + (mix(1.2, 0.4, boulder) * slabs.tilt + mix(0.55, 0.9, boulder) * grit.tilt) * (1.0 - 0.6 * mossy) + 1.6 * moss.tilt * mossy + 0.15 * (fine.xzw - 0.5) + 0.9 * boulder * (blotches(world, 0.7).xzw - 0.5));
    surface.roughness = mix(0.8, 0.4, seep * (1.0 - mossy));
    surface.specular = mix(0.08, 0.25, seep) * (1.0 - mossy);
    surface.translucency = 0.0;
    surface.openness = look.x * mix(look.x, 1.0, 0.4);
    surface.emission = 0.0;
    write_surface(surface, vec2(0));
}
