// Where a pixel is on a block of masonry, and the carving that it finds there.
#include "lib/tiles.glsl"

in vec3 position;
in vec3 local;     // within the unworn box
in vec3 face_axis; // likewise: the way that this face looks
in vec3 half_size; // this and the next four are as in block_instance_t
in vec3 along, upward;
in float batter, wear;
in float block_random;
in float over_ground;                                 // metres
in float sunk;                                        // metres that wear has taken off
in float carving_tile, carving_scale, carving_offset; // as in carving_t
in vec2 carving_rows;                                 // its bottom and top

const float RELIEF_METRES = 0.1;
const float PARALLAX_METRES = 9.0; // beyond this the depth of a carving is under a pixel
const Tile UNCARVED = Tile(vec3(1), 0.8, vec2(0));

struct Face {
    highp vec3 axis;  // face_axis, exactly
    highp mat3 frame; // its right, up and normal, in the world
    highp vec2 at;    // metres from its centre, along the first two
    highp vec2 half_size;
    highp vec2 from_edge; // metres
};

Face find_face() {
    Face face;
    face.axis = floor(face_axis + 0.5);
    vec3 right = face.axis.y == 0.0 ? vec3(face.axis.z, 0, -face.axis.x) : vec3(1, 0, 0);
    vec3 up = cross(face.axis, right);
    face.at = vec2(dot(local, right), dot(local, up));
    face.half_size = vec2(dot(half_size, abs(right)), dot(half_size, abs(up)));
    face.from_edge = face.half_size - abs(face.at);

    float is_front = step(0.5, face.axis.z);
    vec3 sloped = unit(face.axis + vec3(0, is_front * batter / (2.0 * half_size.y), 0));
    mat3 axes = mat3(along, upward, cross(along, upward));
    face.frame = axes * mat3(right, cross(sloped, right), sloped);
    return face;
}

// 1 on the front and the ends of a carved block. A panel goes right through its wall, and lines the room too.
float bears_carving(Face face) {
    float carved_side = max(step(-0.5, face.axis.z), step(abs(carving_tile - float(TILE_PANELS)), 0.5));
    return step(0.5, carving_tile) * carved_side * (1.0 - abs(face.axis.y));
}

// Parallax occlusion mapping (Tatarchuk 2006): follows the eye's ray down into the relief. `ray` is the
// change in uv over its whole depth.
vec2 sink_into(vec2 uv, vec2 ray, float tile, float lod, float steps) {
    float depth = 0.0;
    float gap = 1.0 - textureLod(tile_map, vec3(uv, tile), lod).a; // from the ray down to the stone
    // Each pixel staggers its steps, or they would show as layers.
    float stagger = dither(gl_FragCoord.xy);
    for (float i = 0.0; i < steps; i++) {
        float next = (i + stagger) / (steps - 0.5);
        float next_gap = 1.0 - textureLod(tile_map, vec3(uv + ray * next, tile), lod).a - next;
        if (next_gap <= 0.0) return uv + ray * mix(depth, next, gap / (gap - next_gap + 1e-5));
        depth = next;
        gap = next_gap;
    }
    return uv + ray * depth;
}

// `at` stands in for the face's own. `strength` is the share of the carving's depth that is left.
Tile read_carving(Face face, vec2 at, float strength) {
    bool upright = carving_scale < 0.0;
    float scale = abs(carving_scale), tile = floor(carving_tile + 0.5);
    float handed = face.axis.z < -0.5 ? -1.0 : 1.0; // from behind, a panel is its own mirror image
    float lengthwise = upright ? at.y : handed * at.x;
    float across = clamp(upright ? -at.x / face.half_size.x : at.y / half_size.y, -1.0, 1.0);
    vec2 uv =
        vec2(carving_offset + scale * lengthwise, mix(carving_rows.x, carving_rows.y, 0.5 + 0.49 * across));
    // No two repeats are alike: some are mirrored, and each is wider in some parts and narrower in others.
    vec3 own = hash3(ivec3(floor(2.0 * uv.x), tile, 64.0 * carving_rows.x * step(tile, float(TILE_BANDS))));
    float in_repeat = fract(2.0 * uv.x);
    in_repeat += 0.05 * (own.x - 0.5) * sin(TAU * in_repeat) + 0.1 * (own.y - 0.5) * sin(PI * in_repeat);
    bool is_scene = tile > float(TILE_BANDS) && uv.y > 0.6;
    if (!is_scene) {
        handed *= own.z < 0.5 ? -1.0 : 1.0;
        uv.x = 0.5 * (floor(2.0 * fract(7.0 * own.x)) + (own.z < 0.5 ? 1.0 - in_repeat : in_repeat));
    }

    float range = length(position);
    vec3 ray = position / range * face.frame;
    float depth = min(RELIEF_METRES * scale, 0.03) * strength; // in tiles
    vec2 slant = ray.xy / max(-ray.z, 0.45) * depth * ramp(PARALLAX_METRES, 0.6 * PARALLAX_METRES, range);
    float lod = one_mip(mip_at(range * scale / safe_sqrt(max(-ray.z, 0.1))) - 0.4);
    float steps = slant == vec2(0) ? 0.0 : occlusion_taps;
    uv = sink_into(uv, (upright ? vec2(slant.y, -slant.x) : slant) * vec2(handed, 1), tile, lod, steps);

    Tile relief = read_tile_mip(uv, tile, lod);
    vec2 slope = tile_slope(uv, tile, lod) * vec2(handed, 1);
    relief.slope = upright ? vec2(-slope.y, slope.x) : slope;
    // What stands proud above a hollow shades it.
    vec2 upward_step = (upright ? vec2(handed, 0) : vec2(0, 1)) * 0.6 * depth;
    float overhang = textureLod(tile_map, vec3(uv + upward_step, tile), lod).a - relief.height;
    relief.colour *= 1.0 - 0.55 * ramp(0.1, 0.4, overhang);
    return mix_tiles(UNCARVED, relief, strength);
}
