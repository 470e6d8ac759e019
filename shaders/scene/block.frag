// Sandstone. Its weathering is a function of the place, so stains and crusts run on across the joints.
#include "light/shelter.glsl"
#include "lib/tiles.glsl"

in vec3 position;
in vec4 local, half_size, along, upward, carving, face;
in float sunk;

const float RELIEF_METRES = 0.07;
const float PARALLAX_METRES = 9.0; // beyond this the depth of a carving is under a pixel
const Tile UNCARVED = Tile(vec3(1), 0.8, vec2(0));

// Follows the eye's ray down into the relief. `ray` is the change in uv over its whole depth.
vec2 sink_into(vec2 uv, vec2 ray, float tile, float lod, float steps) {
    float depth = 0.0, gap = 1.0 - textureLod(tile_map, vec3(uv, tile), lod).a;
    for (float i = 0.0; i < steps; i++) {
        float next = depth + 1.0 / steps, next_gap = 1.0 - textureLod(tile_map, vec3(uv + ray * next, tile), lod).a - next;
        if (next_gap <= 0.0) return uv + ray * mix(depth, next, gap / (gap - next_gap + 1e-5));
        depth = next;
        gap = next_gap;
    }
    return uv + ray * depth;
}

// `frame` is the face's right, up and normal, and `at` the metres from its centre along the first two.
Tile read_carving(mat3 frame, vec2 at, float half_width, float strength) {
    bool upright = carving.w < 0.0;
    float scale = abs(carving.w), tile = floor(carving.x + 0.5), distance = length(position);
    float across = upright ? -at.x / half_width : at.y / half_size.y;
    vec2 uv = vec2(face.w + scale * (upright ? at.y : at.x), mix(carving.y, carving.z, 0.5 + 0.49 * clamp(across, -1.0, 1.0)));
    vec3 ray = position / distance * frame;
    vec2 slant = ray.xy / max(-ray.z, 0.3) * min(RELIEF_METRES * scale, 0.03) * strength * ramp(PARALLAX_METRES, 0.6 * PARALLAX_METRES, distance);
    float lod = one_mip(mip_at(distance * scale / safe_sqrt(max(-ray.z, 0.1))) - 0.4);
    uv = sink_into(uv, upright ? vec2(slant.y, -slant.x) : slant, tile, lod, slant == vec2(0) ? 0.0 : occlusion_taps);
    vec4 stored = textureLod(tile_map, vec3(uv, tile), lod);
    vec2 slope = textureLod(tile_normal_map, vec3(uv, tile), lod).xy * 2.0 - 1.0;
    return mix_tiles(UNCARVED, Tile(stored.rgb * stored.rgb, stored.a, upright ? vec2(-slope.y, slope.x) : slope), strength);
}

void main() {
    vec3 world = position + camera, side = floor(face.xyz + 0.5), lot = hash3(ivec3(half_size.w * 4096.0 + 0.01, 3, 4));
    mat3 axes = mat3(along.xyz, upward.xyz, cross(along.xyz, upward.xyz));
    vec3 right = side.y == 0.0 ? vec3(side.z, 0, -side.x) : vec3(1, 0, 0), up = cross(side, right);
    vec2 at = vec2(dot(local.xyz, right), dot(local.xyz, up)), half_face = vec2(dot(half_size.xyz, abs(right)), dot(half_size.xyz, abs(up)));
    vec3 sloped = unit(side + vec3(0, step(0.5, side.z) * along.w / (2.0 * half_size.y), 0));
    mat3 frame = axes * mat3(right, cross(sloped, right), sloped);

    vec4 broad = blotches(world, 9.0), fine = blotches(world, 1.1), runs = blotches(world * vec3(1, 0.07, 1), 1.7);
    float bias = slant_bias(frame[2], position), span = length(position) * tan_half_fov;
    Tile stone = read_fine_tile((at + 0.8 * sunk * sign(at)) * 0.55 + 7.0 * lot.xy, float(TILE_SANDSTONE), bias, span, 14.0);
    Tile moss = read_fine_tile((at + 0.8 * sunk * sign(at)) * 1.7 + 5.0 * lot.yz, float(TILE_MOSS), bias, span, 5.0);
    // Faces spall along the stone's own fractures, from the edges in, and take their carving with them.
    Tile fracture = read_tile(at * 0.62 + 3.0 * lot.zx, float(TILE_ROCK), bias);
    float by_edge = ramp(0.11, 0.0, min(half_face.x - abs(at.x), half_face.y - abs(at.y)));
    float spalling = 0.25 * broad.y + 0.55 * fine.y + 0.07 * upward.w + 0.11 * by_edge + 0.08 * lot.z + 0.55 * (0.45 - fracture.height);
    float flaked = ramp(0.615, 0.625, spalling), scar = ramp(0.03, 0.0, abs(spalling - 0.63));
    float carved = (0.65 + 0.35 * ramp(0.72, 0.55, fine.x + 0.12 * upward.w)) * step(0.5, carving.x) * step(-0.5, side.z) * (1.0 - abs(side.y)) * (1.0 - flaked);
    // No carver cuts two alike.
    Tile relief = UNCARVED;
    if (carved > 0.0) relief = read_carving(frame, at + (fine.zw - 0.5) * vec2(0.018, 0.008), half_face.x, carved);

    // Edges are rounded in the shading too, which is all that a distant block has.
    float rounding = 0.003 + 0.018 * upward.w + 0.06 * ramp(0.58, 0.8, fine.x + 0.3 * (0.6 - stone.height));
    vec2 from_edge = half_face - abs(at), turned = sign(at) * vec2(ramp(rounding, 0.0, from_edge.x), ramp(rounding, 0.0, from_edge.y));
    vec3 normal = unit(frame * vec3(0.9 * turned + 1.3 * relief.slope + stone.slope * (0.8 - 0.5 * carved + 0.6 * flaked + 0.3 * abs(side.y)) + fracture.slope * (0.2 + 1.2 * flaked) + (fine.xz - 0.5) * (0.15 + 0.4 * upward.w), 1));
    // Where the mesh has broken away from the box, the break's own face shows.
    vec3 facet = unit(cross(dFdx(position), dFdy(position)));
    facet *= sign(dot(facet, frame[2])); // a mirror turns it round
    float broken = ramp(0.96, 0.85, dot(facet, frame[2]));
    normal = unit(mix(normal, facet + frame * vec3(0.7 * stone.slope + 1.2 * fracture.slope, 0), 0.8 * broken));
    relief.colour = mix(relief.colour, vec3(0.9), broken);
    float joint = ramp(0.004 + 0.3 * rounding, 0.0, min(from_edge.x, from_edge.y)) * ramp(0.3, 0.6, fine.z + 0.2 * upward.w);
    // Plain blocks keep the holes for the pegs that they were lifted by.
    vec2 from_hole = vec2(abs(at.x + 0.1 * (lot.x - 0.5)) - 0.4 * half_face.x, at.y - 0.3 * half_face.y * (lot.z - 0.5)) / (0.014 + 0.014 * fine.w);
    float hole = ramp(1.2, 0.6, length(from_hole)) * step(carving.x, 0.5) * step(0.12, half_face.y) * step(0.45, lot.y);

    float open = shelter_light(position + 0.35 * frame[2]), rained_on = shelter_light(position + 0.05 * frame[2] + vec3(0, 0.45, 0));
    float outdoors = ramp(0.08, 0.4, open), ragged = 0.12 * stone.height + 0.1 * moss.height + 0.04 * relief.height;
    vec3 colour = mix(vec3(0.235, 0.22, 0.18), vec3(0.31, 0.23, 0.15), 0.7 * lot.z * lot.z + ramp(0.5, 0.7, broad.y) * 0.5) * (0.8 + 0.35 * lot.x) * mix(vec3(1), stone.colour / PATTERN_GREY, 0.45 + 0.6 * lot.y);
    // A black film grows where water runs: down from ledges, and over most of what faces the sky.
    float stain = 0.4 * runs.x + 0.48 * broad.x + 0.12 * fine.w + 0.4 * ragged + 0.13 * ramp(0.95, 0.45, rained_on) + 0.15 * frame[2].y;
    // It runs in streaks, and only on what is upright.
    stain += 0.3 * (blotches(world * vec3(1, 0.035, 1), 0.9).z - 0.5) * (1.0 - abs(frame[2].y)) * outdoors - 0.1 * ramp(0.45, 0.62, blotches(world, 31.0).x);
    colour *= mix(vec3(1.12), vec3(0.33, 0.33, 0.32), ramp(0.5, 0.74, stain) * (0.6 + 0.4 * outdoors) * (1.0 - 0.5 * flaked));
    float crust = 0.72 * broad.w + 0.28 * fine.z + 1.9 * ragged;
    vec3 lichen = mix(vec3(0.165, 0.2, 0.145), vec3(0.3, 0.32, 0.265), ramp(0.55, 0.6, 0.6 * fine.y + 0.4 * runs.z));
    colour = mix(colour, lichen * (0.5 + 0.5 * stone.colour / PATTERN_GREY), 0.62 * ramp(0.83, 0.875, crust) * outdoors);
    // Salts bloom where no rain washes them off.
    colour = mix(colour, vec3(0.33, 0.35, 0.28), 0.6 * (1.0 - outdoors) * ramp(0.66, 0.8, 0.6 * runs.w + 0.4 * fine.z + ragged));
    float damp = ramp(1.0, 0.0, local.w + 1.2 * (runs.y - 0.5));
    colour *= mix(vec3(1), vec3(0.5, 0.55, 0.42), damp);
    float cushion = 0.65 * broad.z + 0.35 * fine.w + 0.13 * normal.y + 0.04 * upward.w + 0.1 * damp + 0.33 * moss.height + 0.1 * joint - 0.06 * carved - 0.08 * relief.height - 0.1 * stone.height;
    float mossy = ramp(0.71, 0.79, cushion) * outdoors;
    // Round each cushion is a film of algae, and the cushion stands in its own shade.
    colour *= mix(vec3(1), vec3(0.5, 0.58, 0.4), ramp(0.58, 0.74, cushion) * outdoors);
    colour = mix(colour, moss.colour * mix(vec3(0.4, 0.4, 0.5), vec3(0.95, 0.88, 0.9), ramp(0.74, 0.9, cushion + 0.3 * (fine.x - 0.5))), mossy);

    // Leaves blow into corners.
    vec4 litter = vec4(0);
    vec2 litter_uv = vec2(world.x, -world.z) / LITTER_TILE_METRES;
    float litter_mip = tile_mip(litter_uv, bias);
    if (frame[2].y >= 0.9) litter = textureLod(tile_map, vec3(litter_uv, TILE_LITTER), litter_mip);
    float drifted = ramp(0.0, 0.04, litter.a - 0.95 + 0.6 * ramp(0.95, 0.5, open) * (0.4 + 0.6 * outdoors) + 0.7 * (broad.x - 0.5)) * step(0.9, frame[2].y);

    Surface surface;
    surface.albedo = mix(colour * mix(relief.colour, vec3(1), 0.08) * (1.0 - 0.6 * joint * (1.0 - mossy)) * (1.0 - 0.85 * hole) * (1.0 - 0.4 * scar) * mix(vec3(1), fracture.colour / PATTERN_GREY, 0.5 + 0.5 * flaked), litter.rgb * litter.rgb, drifted);
    surface.normal = unit(normal + frame * vec3(1.6 * moss.slope * mossy, 0));
    surface.roughness = 0.85 - 0.25 * damp;
    surface.specular = 0.35 * (1.0 - mossy);
    surface.translucency = 0.0;
    surface.openness = mix(0.55, 1.0, relief.colour.g);
    surface.emission = 0.0;
    write_surface(surface, vec2(0));
}
