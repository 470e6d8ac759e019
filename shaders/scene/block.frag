// Sandstone. Its weathering is a function of the place, so stains and crusts run on across the joints.
#include "light/shelter.glsl"
#include "scene/banked.glsl"
#include "scene/block_face.glsl"

const vec3 GREY_STONE = vec3(0.19, 0.183, 0.15), BUFF_STONE = vec3(0.25, 0.195, 0.14);
const vec3 LATERITE = vec3(0.16, 0.1, 0.062);
const vec3 BLACK_FILM_TINT = vec3(0.3, 0.3, 0.28), DAMP_TINT = vec3(0.5, 0.55, 0.42);
const vec3 ALGAE_TINT = vec3(0.5, 0.58, 0.4);
const vec3 GREEN_LICHEN = vec3(0.125, 0.165, 0.11), PALE_LICHEN = vec3(0.26, 0.285, 0.225);
const vec3 SALT_COLOUR = vec3(0.33, 0.35, 0.28);

// All that varies over the surface.
struct Spot {
    highp vec3 world;
    highp vec3 random;            // one for each block
    highp vec4 broad, fine, runs; // four fields of noise each
    highp float bias;             // for mips
    Tile stone, moss, fracture;
    highp float daylight; // the share that the masonry lets reach it
    highp float outdoors; // 0 in a room, 1 in the weather
    highp float spared;   // 1 over the stretches of wall that the weather has hardly touched
    highp float damp;     // 1 at the ground
};

// What the carver and the years have done to the stone's shape there.
struct Shape {
    Tile relief;
    highp vec3 normal;
    highp float carved; // the share of the carving's depth that is left
    highp float flaked; // 1 where the face has spalled off
    highp float scar;   // 1 along the border of that
    highp float joint;  // 1 in the dirt between two blocks
    highp float ragged; // the tiles' heights together, which roughen every border
};

Spot read_spot(Face face) {
    Spot spot;
    spot.world = position + camera;
    spot.random = hash3(ivec3(block_random * 4096.0 + 0.01, 3, 4));
    spot.broad = blotches(spot.world, 9.0);
    spot.fine = blotches(spot.world, 1.1);
    spot.runs = blotches(spot.world * vec3(1, 0.07, 1), 1.7);
    spot.bias = slant_bias(face.frame[2], position);

    float span = length(position) * tan_half_fov;
    vec2 unrolled = face.at + 0.8 * sunk * sign(face.at); // so that a tile runs on round a worn edge
    spot.stone =
        read_fine_tile(unrolled * 0.55 + 7.0 * spot.random.xy, float(TILE_SANDSTONE), spot.bias, span, 14.0);
    spot.moss = read_fine_tile(unrolled * 1.7 + 5.0 * spot.random.yz, float(TILE_MOSS), spot.bias, span, 5.0);
    spot.fracture = read_tile(face.at * 0.62 + 3.0 * spot.random.zx, float(TILE_ROCK), spot.bias);

    spot.daylight = shelter_light(position + 0.35 * face.frame[2]);
    spot.outdoors = ramp(0.08, 0.4, spot.daylight);
    spot.spared = ramp(0.42, 0.58, blotches(spot.world, 23.0).x) * ramp(1.3, 0.9, wear);
    spot.damp = ramp(1.0, 0.0, over_ground + 1.2 * (spot.runs.y - 0.5));
    return spot;
}

// Faces spall along the stone's own fractures, from the edges in, and take their carving with them.
float spalling(Face face, Spot spot) {
    float by_edge = ramp(0.11, 0.0, min(face.from_edge.x, face.from_edge.y));
    float weakness = 0.25 * spot.broad.y + 0.55 * spot.fine.y + 0.07 * wear + 0.11 * by_edge;
    return weakness + 0.08 * spot.random.z + 0.55 * (0.45 - spot.fracture.height);
}

// Edges are rounded in the shading too, over `rounding` metres, which is all that a distant block has.
vec2 face_slope(Face face, Spot spot, Shape shape, float rounding) {
    vec2 edges =
        sign(face.at) * vec2(ramp(rounding, 0.0, face.from_edge.x), ramp(rounding, 0.0, face.from_edge.y));
    vec2 grain = spot.stone.slope * (0.8 - 0.5 * shape.carved + 0.6 * shape.flaked + 0.3 * abs(face.axis.y));
    vec2 cracks = spot.fracture.slope * (0.2 + 1.2 * shape.flaked);
    vec2 lumps = (spot.fine.xz - 0.5) * (0.15 + 0.4 * wear);
    return 0.9 * edges + 1.3 * shape.relief.slope + grain + cracks + lumps;
}

// Where the mesh has broken away from the box, the break's own face shows.
void show_break(inout Shape shape, Face face, Spot spot) {
    vec3 facet = facet_normal(position);
    facet *= sign(dot(facet, face.frame[2]));
    float broken = ramp(0.96, 0.85, dot(facet, face.frame[2]));
    vec3 rough_facet = facet + face.frame * vec3(0.7 * spot.stone.slope + 1.2 * spot.fracture.slope, 0);
    shape.normal = unit(mix(shape.normal, rough_facet, 0.8 * broken));
    shape.relief.colour = mix(shape.relief.colour, vec3(0.9), broken);
}

Shape find_shape(Face face, Spot spot) {
    Shape shape;
    float spalled = spalling(face, spot);
    shape.flaked = ramp(0.615, 0.625, spalled);
    shape.scar = ramp(0.03, 0.0, abs(spalled - 0.63));

    float crispness = 0.35 + 0.65 * ramp(0.8, 0.55,
                                         0.5 * spot.fine.x + 0.45 * spot.broad.w + 0.12 * wear +
                                             0.2 * square(spot.random.x));
    shape.carved = crispness * bears_carving(face) * (1.0 - shape.flaked);
    vec2 wobble = (spot.fine.zw - 0.5) * vec2(0.018, 0.008); // no carver cuts two alike
    shape.relief = UNCARVED;
    if (shape.carved > 0.0) shape.relief = read_carving(face, face.at + wobble, shape.carved);
    shape.ragged = 0.12 * spot.stone.height + 0.1 * spot.moss.height + 0.04 * shape.relief.height;

    float crumbled = ramp(0.58, 0.8, spot.fine.x + 0.3 * (0.6 - spot.stone.height));
    float rounding = 0.002 + 0.03 * wear * wear + 0.05 * crumbled * wear;
    shape.normal = unit(face.frame * vec3(face_slope(face, spot, shape, rounding), 1));
    show_break(shape, face, spot);

    float in_joint = ramp(0.004 + 0.3 * rounding, 0.0, min(face.from_edge.x, face.from_edge.y));
    shape.joint = in_joint * ramp(0.3, 0.6, spot.fine.z + 0.2 * wear);
    return shape;
}

// Plain blocks keep the two holes for the pegs that they were lifted by.
float peg_hole(Face face, Spot spot) {
    float has_holes = step(carving_tile, 0.5) * step(0.12, face.half_size.y) * step(0.45, spot.random.y);
    vec2 from_hole;
    from_hole.x = abs(face.at.x + 0.1 * (spot.random.x - 0.5)) - 0.4 * face.half_size.x;
    from_hole.y = face.at.y - 0.3 * face.half_size.y * (spot.random.z - 0.5);
    float radius = 0.014 + 0.014 * spot.fine.w;
    return ramp(1.2, 0.6, length(from_hole / radius)) * has_holes;
}

vec3 bare_colour(Spot spot) {
    float buffness = 0.7 * spot.random.z * spot.random.z + 0.45 * spot.spared;
    vec3 grain = mix(vec3(1), spot.stone.colour / PATTERN_GREY, 0.3 + 0.5 * spot.random.y);
    // A few plain blocks are laterite, which was meant to be hidden.
    bool laterite = carving_tile < 0.5 && fract(13.0 * spot.random.y) < 0.5 * ramp(0.52, 0.66, spot.broad.y);
    return (laterite ? LATERITE : stone_tint * mix(GREY_STONE, BUFF_STONE, buffness)) *
           (0.86 + 0.24 * spot.random.x) * grain;
}

// A black film grows where water runs: down from ledges, and over most of what faces the sky.
float black_film(Face face, Spot spot, Shape shape) {
    vec3 outward = face.frame[2];
    float light_above = shelter_light(position + 0.05 * outward + vec3(0, 0.45, 0));
    float under_ledge = ramp(0.95, 0.45, light_above);
    float patches = 0.4 * spot.runs.x + 0.48 * spot.broad.x + 0.12 * spot.fine.w + 0.4 * shape.ragged;
    // It runs in streaks, and only on what is upright.
    float streaks = (blotches(spot.world * vec3(1, 0.035, 1), 0.9).z - 0.5) * (1.0 - abs(outward.y));
    float stain = patches + 0.17 * under_ledge + 0.15 * outward.y + 0.3 * streaks * spot.outdoors + 0.05 -
                  0.15 * spot.spared * (1.0 - abs(outward.y));
    return ramp(0.47, 0.74, stain) * (0.6 + 0.4 * spot.outdoors) * (1.0 - 0.5 * shape.flaked);
}

vec3 with_lichen(vec3 colour, Spot spot, Shape shape) {
    float crust = ramp(0.79, 0.85, 0.72 * spot.broad.w + 0.28 * spot.fine.z + 1.9 * shape.ragged);
    vec3 lichen = mix(GREEN_LICHEN, PALE_LICHEN, ramp(0.55, 0.6, 0.6 * spot.fine.y + 0.4 * spot.runs.z));
    lichen *= 0.5 + 0.5 * spot.stone.colour / PATTERN_GREY;
    return mix(colour, lichen, (0.72 - 0.55 * spot.spared) * crust * spot.outdoors);
}

// Salts bloom where no rain washes them off.
vec3 with_salts(vec3 colour, Spot spot, Shape shape) {
    float bloom = ramp(0.66, 0.8, 0.6 * spot.runs.w + 0.4 * spot.fine.z + shape.ragged);
    return mix(colour, SALT_COLOUR, 0.6 * (1.0 - spot.outdoors) * bloom);
}

// Moss likes what faces up, worn and damp stone, and hollows. Returns how much of the point it covers.
float grow_moss(inout vec3 colour, Spot spot, Shape shape) {
    float patches = 0.65 * spot.broad.z + 0.35 * spot.fine.w + 0.33 * spot.moss.height;
    float liking =
        0.17 * shape.normal.y + 0.05 * wear + 0.1 * spot.damp - 0.06 * shape.carved - 0.05 * spot.spared;
    float hollows = 0.1 * shape.joint - 0.08 * shape.relief.height - 0.1 * spot.stone.height;
    float cushion = patches + liking + hollows;
    float cover = ramp(0.66, 0.75, cushion) * spot.outdoors;
    // Round each cushion is a film of algae, and the cushion stands in its own shade.
    colour *= mix(vec3(1), ALGAE_TINT, ramp(0.53, 0.7, cushion) * spot.outdoors);
    float on_top = ramp(0.74, 0.9, cushion + 0.3 * (spot.fine.x - 0.5));
    colour =
        mix(colour, spot.moss.colour * mix(vec3(0.36, 0.33, 0.42), vec3(0.78, 0.66, 0.7), on_top), cover);
    return cover;
}

// Leaves blow into corners, and lie on what is level.
vec3 with_litter(vec3 colour, Face face, Spot spot) {
    bool level = face.frame[2].y >= 0.9;
    vec2 uv = plan_of(spot.world) / LITTER_TILE_METRES;
    float mip = tile_mip(uv, spot.bias);
    Tile litter = Tile(vec3(0), 0.0, vec2(0));
    if (level) litter = read_tile_mip(uv, float(TILE_LITTER), mip);
    float in_corner = ramp(0.95, 0.5, spot.daylight) * (0.4 + 0.6 * spot.outdoors);
    float drifted = ramp(0.0, 0.04, litter.height - 0.95 + 0.6 * in_corner + 0.7 * (spot.broad.x - 0.5));
    return mix(colour, litter.colour, drifted * float(level));
}

void main() {
    Face face = find_face();
    Spot spot = read_spot(face);
    Shape shape = find_shape(face, spot);

    vec3 colour = bare_colour(spot);
    colour *= mix(vec3(1.12), BLACK_FILM_TINT, black_film(face, spot, shape));
    colour = with_lichen(colour, spot, shape);
    colour = with_salts(colour, spot, shape);
    colour *= mix(vec3(1), DAMP_TINT, spot.damp);
    float mossy = grow_moss(colour, spot, shape);

    // Hollows too small for the lighting to find are darkened here.
    colour *= mix(shape.relief.colour, vec3(1), 0.08);
    colour *= 1.0 - 0.45 * shape.joint * (1.0 - mossy);
    colour *= 1.0 - 0.85 * peg_hole(face, spot);
    colour *= 1.0 - 0.4 * shape.scar;
    colour *= mix(vec3(1), spot.fracture.colour / PATTERN_GREY, 0.3 + 0.5 * shape.flaked);

    Surface surface;
    surface.albedo = with_litter(colour, face, spot);
    surface.normal = unit(shape.normal + face.frame * vec3(1.6 * spot.moss.slope * mossy, 0));
    surface.roughness = 0.85 - 0.25 * spot.damp;
    surface.specular = 0.35 * (1.0 - mossy);
    surface.translucency = 0.0;
    surface.openness = mix(0.55, 1.0, shape.relief.colour.g);
    surface.emission = 0.0;
    bank_against(surface, position, over_ground,
                 ramp(0.25, 0.75, spot.fine.w) * spot.outdoors * (1.0 - 0.85 * abs(face.frame[2].y)),
                 TILE_LITTER);
    write_surface(surface, vec2(0));
}
