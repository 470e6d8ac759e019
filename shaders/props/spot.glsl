// What a pixel of a piece is given, and the noise and the grain that its material is made from.
#include "lib/tiles.glsl"
#include "prop_shared.h"

in vec3 position, normal;
in vec3 weathered_at; // its place in the world, or a stand-in that goes with a piece that moves
in vec4 finish;       // its colour and material
in vec4 on_face;      // metres from the middle of the face, and its half size
in vec4 traits;       // a random number, 1 indoors, its drip, and metres over the ground
in vec4 pattern;      // metres within that, and its own motion across the frame

const vec3 MORTAR = vec3(0.25, 0.225, 0.18), SOIL = vec3(0.05, 0.042, 0.03), MOSS = vec3(0.045, 0.06, 0.018);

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

    vec3 own = vec3(pattern.xy, 40.0 * finish.x);
    spot.broad = blotches(weathered_at, 17.0);
    spot.fine = blotches(own, 2.3);
    spot.runs = blotches(weathered_at * vec3(1, 0.06, 1), 2.9);
    vec2 scale = vec2(0.75);
    float layer = float(TILE_SANDSTONE);
    vec2 at = pattern.xy;
    if (is_wood(spot.material) || spot.material == MATERIAL_THATCH) {
        layer = float(TILE_FURROWED_BARK);
        scale = vec2(3.2, 0.3);
        if (spot.material != MATERIAL_THATCH) at = at.yx + traits.x * 9.0;
    } else if (spot.material == MATERIAL_RUBBLE || spot.material == MATERIAL_COBBLES) {
        layer = float(TILE_ROCK);
    } else if (spot.material == MATERIAL_STONE) {
        at += 9.0 * traits.x;
    } else if (spot.material >= MATERIAL_CARVING) {
        scale = vec2(2.2);
    }
    spot.grain = read_tile(at * scale, layer, slant_bias(normal, position));
    spot.pixel = length(fwidth(pattern.xy));
    spot.sharp = ramp(0.3, 0.04, spot.pixel);
    vec2 from_edge = on_face.zw - abs(on_face.xy);
    spot.edge = min(from_edge.x, from_edge.y);
    return spot;
}
