// The materials of props, and what the years have done to them. Weathering is a function of the place, so it
// runs on from piece to piece.
#include "lib/tiles.glsl"
#include "props/courses.glsl"
#include "props/district.glsl"
#include "props/window.glsl"

uniform sampler2D street_map;

in vec3 position, normal;
in vec4 finish;  // its colour and material
in vec4 on_face; // metres from the middle of the face, and its half size
in vec4 traits;  // a random number, 1 indoors, its drip, and metres over the ground
in vec4 pattern; // metres within that, and its own motion across the frame

const vec3 MORTAR = vec3(0.25, 0.225, 0.18), SOIL = vec3(0.05, 0.042, 0.03), MOSS = vec3(0.045, 0.06, 0.018);
const vec3 GREY_WOOD = vec3(0.15, 0.135, 0.115), LICHEN = vec3(0.27, 0.26, 0.17),
           GILT = vec3(0.5, 0.33, 0.09);

// By material. Plaster has that of the wall under it.
const Bond BONDS[MATERIAL_PLASTER + 1] =
    Bond[](Bond(vec2(0.3, 0.14), 1.0, 0.011, 0.022, 0.85), Bond(vec2(0.72, 0.33), 0.3, 0.005, 0.022, 0.6),
           Bond(vec2(0.23, 0.075), 0.12, 0.005, 0.008, 0.8), Bond(vec2(0.19, 0.135), 0.8, 0.009, 0.05, 0.85),
           Bond(vec2(0.21, 0.27), 0.08, 0.003, 0.012, 0.85), Bond(vec2(0.25, 0.17), 0.3, 0.003, 0.006, 0.6),
           Bond(vec2(1.3, 0.42), 1.0, -0.1, 0.01, 0.12), Bond(vec2(3.1, 0.15), 0.04, 0.004, 0.008, 0.45),
           Bond(vec2(3.7, 0.17), 0.03, 0.004, 0.012, 0.12), Bond(vec2(0.3, 0.13), 0.8, 0.009, 0.03, 0.9));

// All that varies over the surface.
struct Spot {
    highp int material;
    highp vec4 broad, fine, runs; // four fields of noise each
    Tile grain;
    highp float sharp; // 1 where a joint is wider than a pixel, and 0 where a whole unit is lost in one
    highp float pixel; // metres
    highp float edge;  // metres from the nearest edge of the face
};

// What a material makes of it.
struct Coat {
    highp vec3 colour;
    highp vec2 slope;
    highp float hollow; // 1 where dirt and moss gather
};

bool is_wood(int material) {
    return material == MATERIAL_PLANKS || material == MATERIAL_BOARDS || material == MATERIAL_TIMBER ||
           material == MATERIAL_PAINT;
}

bool is_roof(int material) {
    return material >= MATERIAL_TILES && material <= MATERIAL_THATCH;
}

Spot read_spot() {
    Spot spot;
    spot.material = int(finish.w + 0.5);
    vec3 world = position + camera;
    // The finer noise goes with the piece, which may move.
    vec3 own = vec3(pattern.xy, 40.0 * finish.x);
    spot.broad = blotches(world, 17.0);
    spot.fine = blotches(own, 2.3);
    spot.runs = blotches(world * vec3(1, 0.06, 1), 2.9);
    vec2 scale = vec2(0.75);
    float layer = float(TILE_SANDSTONE);
    vec2 at = pattern.xy;
    if (is_wood(spot.material) || spot.material == MATERIAL_THATCH) {
        layer = float(TILE_FURROWED_BARK);
        scale = vec2(3.2, 0.3);
        if (spot.material != MATERIAL_THATCH) at = at.yx + traits.x * 9.0;
    } else if (spot.material == MATERIAL_RUBBLE || spot.material == MATERIAL_COBBLES) {
        layer = float(TILE_ROCK);
    } else if (spot.material == MATERIAL_CARVING) {
        layer = float(TILE_BANDS);
        at = on_face.xy;
        scale = vec2(0.45);
    }
    spot.grain = read_tile(at * scale, layer, slant_bias(normal, position));
    spot.pixel = length(fwidth(pattern.xy));
    spot.sharp = ramp(0.3, 0.04, spot.pixel);
    vec2 from_edge = on_face.zw - abs(on_face.xy);
    spot.edge = min(from_edge.x, from_edge.y);
    return spot;
}

// Tiles, slates and thatch: each course lies on the one below, and shades it.
void overlap(inout Coat coat, Spot spot, Unit unit_here) {
    float under = ramp(0.72, 1.0, unit_here.within.y + 0.12 * unit_here.random.y);
    coat.hollow = max(coat.hollow, under);
    if (spot.material == MATERIAL_TILES) {
        // Pantiles roll from side to side.
        float roll = TAU * pattern.x / BONDS[MATERIAL_TILES].size.x;
        coat.slope.x += 0.5 * sin(roll) * spot.sharp;
        coat.hollow = max(coat.hollow, 0.8 * ramp(0.3, 1.0, -cos(roll)));
    }
    coat.colour *= 1.0 - (spot.material == MATERIAL_THATCH ? 0.3 : 0.68) * mix(0.3, coat.hollow, spot.sharp);
}

// `ray` is the eye's, in the frame of the pattern.
void lay_courses(inout Coat coat, Spot spot, vec3 ray) {
    Bond bond = BONDS[spot.material];
    vec2 at = pattern.xy;
    if (spot.material == MATERIAL_TILES) at.x += 0.5 * bond.size.x * floor(at.y / bond.size.y);
    float sag = is_wood(spot.material) || spot.material == MATERIAL_TILES ? 0.0 : spot.broad.z - 0.5;
    vec2 wobble = (spot.fine.xy - 0.5) * (spot.material == MATERIAL_COBBLES ? 0.55 : 1.0);
    Unit found = find_unit(at, bond, wobble, 0.1 * sag);
    // Close by, a ray that meets a joint or a sunken stone goes on to the side of the next.
    if (spot.pixel < 0.04 && spot.material <= MATERIAL_COBBLES) {
        float sunk = bond.rounded * (0.5 * ramp(bond.rounded, 0.0, found.inside) + 0.2 * found.random.z);
        found = find_unit(at + sunk * ramp(0.04, 0.025, spot.pixel) * ray.xy / max(-ray.z, 0.3), bond, wobble,
                          0.1 * sag);
    }
    vec3 random = found.random - 0.5;
    coat.colour *= exp2(bond.varied * (1.5 * random.x + vec3(0.42, 0.08, -0.36) * random.y));
    coat.slope += found.slope * spot.sharp;
    float joint = bond.joint * (0.3 + 1.6 * spot.fine.z), blur = 0.002 + 0.5 * spot.pixel;
    coat.hollow =
        ramp(joint + blur, joint - blur, found.inside + 0.035 * bond.uneven * (spot.grain.height - 0.5)) *
        mix(0.5, 1.0, spot.sharp);
    if (is_roof(spot.material)) overlap(coat, spot, found);
    // Mortar has washed out of some joints.
    bool pointed = spot.material < MATERIAL_COBBLES || spot.material == MATERIAL_PLASTER;
    vec3 filling = pointed ? mix(1.5 * SOIL, MORTAR, ramp(0.28, 0.54, 0.6 * spot.broad.y + 0.4 * spot.fine.w))
                           : 1.3 * SOIL * (0.4 + 0.6 * spot.grain.colour / PATTERN_GREY);
    if (!is_roof(spot.material)) coat.colour = mix(coat.colour, filling, coat.hollow);
}

// It has been patched, it has cracked, and it falls off where the wall is damp.
void plaster(inout Coat coat, Spot spot) {
    float weak = 0.62 * spot.broad.w + 0.3 * spot.fine.x + 0.1 * spot.grain.height +
                 0.13 * ramp(1.6, 0.2, traits.w) - traits.y;
    float kept = ramp(0.715, 0.708, weak), lip = ramp(0.02, 0.0, abs(weak - 0.715));
    float patched = ramp(0.6, 0.606, 0.75 * spot.broad.x + 0.25 * spot.fine.w);
    vec3 colour =
        mix(finish.rgb, 0.86 * mix(finish.rgb, 1.5 * MORTAR, 0.3), max(patched, ramp(0.66, 0.668, weak)));
    colour *= mix(vec3(1), spot.grain.colour / PATTERN_GREY, 0.35) * (0.86 + 0.28 * spot.fine.y);
    float crack =
        ramp(0.004, 0.0, abs(0.8 * spot.broad.y + 0.2 * spot.fine.z - 0.5)) * ramp(0.5, 0.7, spot.runs.w);
    coat.colour = mix(coat.colour * (1.0 - 0.6 * lip), colour * (1.0 - 0.5 * crack), kept);
    coat.slope = mix(coat.slope, 0.45 * spot.grain.slope + 0.2 * (spot.fine.zw - 0.5), kept);
    coat.hollow *= 1.0 - kept;
}

// Earth and dung gather between cobbles, most of all by the walls, and rain lies in their hollows. Returns 1
// in a puddle.
float tread(inout Coat coat, Spot spot, float openness) {
    float low = 0.5 * spot.broad.x + 0.3 * blotches(position + camera, 5.3).z + 0.2 * spot.fine.y;
    float buried =
        ramp(0.53, 0.68, low + 0.1 * coat.hollow + 0.12 * (0.75 - openness) - 0.08 * spot.grain.height);
    coat.colour *= 0.7 + 0.6 * spot.broad.y;
    coat.colour = mix(coat.colour, 1.9 * SOIL * (0.5 + 0.5 * spot.grain.colour / PATTERN_GREY), 0.9 * buried);
    coat.slope *= 1.0 - 0.6 * buried;
    coat.hollow *= 1.0 - buried;
    return ramp(0.0, 0.02, low + 0.06 * coat.hollow - 0.9 + 0.33 * puddle_fullness);
}

// Paint wears off edges first, and bare wood goes grey where the sun gets it.
void weather_wood(inout Coat coat, Spot spot) {
    vec3 grain = mix(vec3(1), spot.grain.colour / PATTERN_GREY, 0.7);
    if (spot.material == MATERIAL_PAINT || spot.material == MATERIAL_BOARDS) {
        float worn = 0.6 * spot.fine.x + 0.25 * spot.broad.y - 0.3 * spot.grain.height +
                     0.2 * ramp(0.03, 0.0, spot.edge);
        coat.colour =
            mix(coat.colour * (0.8 + 0.4 * spot.fine.y), GREY_WOOD * grain, 0.85 * ramp(0.4, 0.46, worn));
        coat.slope -= 0.5 * spot.grain.slope;
    } else {
        float sunned = ramp(0.35, 0.8, spot.runs.z + 0.3 * normal.y) * (1.0 - traits.y);
        coat.colour = mix(coat.colour, GREY_WOOD * grain, 0.55 * sunned) * grain;
    }
}

// Soot and rain streak what is upright, damp climbs from the ground, and the tide leaves weed.
void stain(inout Coat coat, Spot spot) {
    float upright = 1.0 - abs(normal.y), outdoors = 1.0 - traits.y;
    float from_top = on_face.w - on_face.y;
    float drip = traits.z * ramp(1.5, 0.0, from_top) * ramp(0.0, 0.12, on_face.z - abs(on_face.x));
    float streaks = ramp(0.42, 0.85, 0.62 * spot.runs.x + 0.38 * spot.broad.x + 0.3 * drip);
    coat.colour *= mix(vec3(1), vec3(0.36, 0.35, 0.33), streaks * outdoors * mix(0.55, 1.0, upright));
    coat.colour *= 0.74 + 0.52 * spot.broad.z;
    float damp = ramp(1.1, 0.0, traits.w + 1.8 * (spot.runs.y - 0.5)) * upright * outdoors;
    coat.colour *= mix(vec3(1), vec3(0.5, 0.52, 0.42), damp);

    float liking = 0.62 * spot.broad.w + 0.38 * spot.fine.w + 0.12 * coat.hollow + 0.08 * damp;
    if (spot.material <= MATERIAL_THATCH || spot.material == MATERIAL_STONE) {
        float roof = float(is_roof(spot.material));
        coat.colour = mix(
            coat.colour, LICHEN,
            0.45 * outdoors *
                ramp(0.6, 0.72, 0.5 * spot.fine.z + 0.5 * spot.broad.y + 0.6 * (spot.grain.height - 0.55)) *
                mix(0.4, 1.0, roof));
        coat.colour = mix(coat.colour, MOSS,
                          0.85 * outdoors * ramp(0.64, 0.72, liking) * max(coat.hollow, max(roof, damp)));
    }
    float tide = position.y + camera.y + 0.7 * (spot.runs.z - 0.5);
    if (traits.w > tide + 0.3 && pattern.zw == vec2(0) && !is_wood(spot.material) ||
        spot.material == MATERIAL_TIMBER)
        coat.colour =
            mix(coat.colour, mix(0.5 * SOIL, 0.8 * MOSS, ramp(0.1, 0.6, tide)), 0.9 * ramp(1.05, 0.7, tide));
}

// The share of the sky that the houses leave it. It is read from the street that the surface faces.
float street_openness() {
    const float ROOFTOPS = 11.0, IN_A_ROOM = 0.07;
    float below = textureLod(street_map, district_place(position + 1.1 * normal), 0.0).r;
    return mix(mix(below, 1.0, saturate(traits.w / ROOFTOPS)), IN_A_ROOM, traits.y);
}

void main() {
    Spot spot = read_spot();
    int material = spot.material;
    mat3 frame = tangent_frame(unit(normal), position, pattern.xy);
    vec3 ray = unit(position) * frame;
    Coat coat = Coat(finish.rgb, 0.8 * spot.grain.slope, 0.0);
    Surface surface = Surface(vec3(0), normal, 0.85, 0.3, 0.0, street_openness(), 0.0);

    if (material == MATERIAL_PLASTER) coat.colour = vec3(0.2, 0.14, 0.1);
    if (is_wood(material))
        coat.slope = coat.slope.yx;
    else
        coat.colour *= mix(vec3(1), spot.grain.colour / PATTERN_GREY, material <= MATERIAL_STONE ? 0.9 : 0.2);
    if (material <= MATERIAL_PLASTER) lay_courses(coat, spot, ray);
    if (material == MATERIAL_PLASTER) plaster(coat, spot);
    if (is_wood(material)) weather_wood(coat, spot);
    if (material > MATERIAL_PLASTER) {
        coat.colour *= 0.8 + 0.4 * traits.x;
        // Edges are worn round.
        vec2 turned = max(1.0 - (on_face.zw - abs(on_face.xy)) / (0.006 + 0.03 * spot.fine.x), 0.0);
        if (!is_wood(material) || on_face.z > on_face.w)
            coat.slope += sign(on_face.xy) * turned;
        else
            coat.slope += (sign(on_face.xy) * turned).yx;
    }
    if (material == MATERIAL_CLOTH || material == MATERIAL_STRIPES) {
        if (material == MATERIAL_STRIPES && fract(1.5 * pattern.x) < 0.5)
            coat.colour = vec3(0.52, 0.48, 0.39);
        coat.slope =
            vec2(1.1, 0.3) * (blotches(vec3(pattern.xy * vec2(1, 0.22), 9.0 * traits.x), 1.5).xy - 0.5);
        surface.translucency = 0.25;
        surface.specular = 0.05;
    } else if (material == MATERIAL_CARVING) {
        coat.colour =
            mix(finish.rgb, GILT, max(ramp(0.68, 0.78, spot.grain.height), ramp(0.05, 0.04, spot.edge)));
        coat.slope = spot.grain.slope;
    } else if (material >= MATERIAL_METAL) {
        coat.slope *= 0.35;
        // Fruit is never of one colour, nor is iron.
        coat.colour *= exp2(vec3(1.6, 2.1, 1.9) * (blotches(vec3(pattern.xy, traits.x), 0.45).x - 0.5));
    }
    if (material == MATERIAL_PAINT || material == MATERIAL_CARVING || material >= MATERIAL_METAL ||
        material == MATERIAL_COBBLES || material == MATERIAL_SLATES) {
        surface.roughness =
            (material >= MATERIAL_METAL ? 0.2 : 0.35) + 0.35 * spot.fine.y + 0.4 * coat.hollow;
        surface.specular = material == MATERIAL_METAL ? 1.0 : 0.55;
    }
    if (material < MATERIAL_SKIN) stain(coat, spot);

    float puddle = material == MATERIAL_COBBLES ? tread(coat, spot, surface.openness) : 0.0;
    coat.slope *= 1.0 - puddle;
    surface.roughness *= 1.0 - 0.93 * puddle;

    surface.albedo = min(coat.colour, 0.8);
    surface.normal = unit(frame * vec3(coat.slope, 1));
    surface.openness *= 1.0 - 0.35 * coat.hollow;
    if (material == MATERIAL_WINDOW) glaze(surface, on_face.xy, on_face.zw, ray, frame, traits.x);
    if (material == MATERIAL_LAMP) {
        float lit = max(ramp(0.15, 0.6, nightfall()), traits.y);
        surface.albedo = mix(vec3(0.12), finish.rgb, lit);
        surface.emission = 0.55 * lit;
    }
    if (material == MATERIAL_EMBERS) {
        float heat = blotches(vec3(pattern.xy * 4.0, water_seconds / 4.0), 2.0).x;
        surface.albedo = mix(vec3(0.02), finish.rgb, ramp(0.4, 0.7, heat));
        surface.emission = 7.0 * ramp(0.35, 0.75, heat);
    }
    write_surface(surface, pattern.zw);
}
