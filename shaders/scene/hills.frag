// The forest on the hills. From far enough, crowns are domes of three sizes, as the cobbles are.
#include "lib/tiles.glsl"

in vec3 position, normal;
in float outside; // metres beyond the land's rim

const float CROWN_TILE_METRES = 140.0;
const float PARALLAX_METRES = 1.5;
const vec3 DARK_GREEN = vec3(0.03, 0.062, 0.018), LIGHT_GREEN = vec3(0.085, 0.125, 0.025);

// A dome stands up out of the surface, so from the side it covers more than the ground under it.
Tile read_crowns(vec3 world) {
    float bias = slant_bias(unit(normal), position);
    vec2 uv = plan_of(world) / CROWN_TILE_METRES;
    vec2 slant = plan_of(position) / max(abs(position.y), 0.25 * length(position.xz));
    float blurred_height = texture(tile_map, vec3(uv, TILE_COBBLES), bias + 2.0).a;
    uv += slant * (PARALLAX_METRES / CROWN_TILE_METRES) * (0.6 - blurred_height);
    return read_tile(uv, float(TILE_COBBLES), bias);
}

void main() {
    vec3 world = position + camera;
    Tile crowns = read_crowns(world);
    // Boughs and sprigs are solid noise, which no slope stretches. Sprigs fade as they near a pixel's size.
    float pixel_metres = length(position) * tan_half_fov * scene_pixel.y;
    vec4 boughs = blotches(world * vec3(1, 2, 1), 19.0) - 0.5;
    vec4 sprigs = (blotches(world, 4.7) - 0.5) * ramp(1.0, 0.2, pixel_metres);
    float stand = blotches(world, 260.0).x;

    float leafy = ramp(-0.1, 0.16, 0.8 * (crowns.height - 0.45) + boughs.x + 1.3 * sprigs.x); // 0 in a gap
    vec3 green = mix(DARK_GREEN, LIGHT_GREEN, saturate(4.0 * crowns.colour.r + 2.0 * (stand - 0.6)));
    float clear_of_rim = ramp(-2.0, 7.0, outside);
    vec3 dome = 0.7 * vec3(crowns.slope.x, 0, -crowns.slope.y);

    Surface surface;
    surface.albedo = green * ((0.07 + leafy * (1.0 + 2.0 * sprigs.y)) * clear_of_rim);
    surface.normal = unit(unit(normal) + dome + 2.0 * boughs.yzw + 3.0 * sprigs.yzw);
    surface.roughness = 0.8;
    surface.specular = 0.1;
    surface.translucency = 0.5;
    surface.openness = 0.3 + 0.7 * leafy;
    surface.emission = 0.0;
    write_surface(surface, vec2(0));
}
