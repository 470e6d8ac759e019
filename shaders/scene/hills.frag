// From far enough, crowns are domes of three sizes, as the cobbles are.
#include "lib/tiles.glsl"

in vec3 position, normal;
in float outside;

void main() {
    vec3 world = position + camera;
    // A dome stands up out of the surface, so from the side it covers more than the ground under it.
    vec2 uv = vec2(world.x, -world.z) / 140.0;
    vec2 lean = vec2(position.x, -position.z) / max(abs(position.y), 0.25 * length(position.xz)) * (1.5 / 140.0);
    float bias = slant_bias(unit(normal), position);
    uv += lean * (0.6 - texture(tile_map, vec3(uv, TILE_COBBLES), bias + 2.0).a);
    Tile crowns = read_tile(uv, float(TILE_COBBLES), bias);
    // Boughs and sprigs are solid noise, which no slope stretches. They fade as they near the size of a pixel.
    float pixel = length(position) * tan_half_fov * scene_pixel.y;
    vec4 boughs = blotches(world * vec3(1, 2, 1), 19.0) - 0.5, sprigs = (blotches(world, 4.7) - 0.5) * ramp(1.0, 0.2, pixel);
    float leafy = ramp(-0.1, 0.16, 0.8 * (crowns.height - 0.45) + boughs.x + 1.3 * sprigs.x);
    vec4 stands = blotches(world, 260.0);
    Surface surface;
    surface.albedo = mix(vec3(0.03, 0.062, 0.018), vec3(0.085, 0.125, 0.025), saturate(4.0 * crowns.colour.r + 2.0 * (stands.x - 0.6)));
    surface.albedo *= (0.07 + leafy * (1.0 + 2.0 * sprigs.y)) * ramp(-2.0, 7.0, outside);
    surface.normal = unit(unit(normal) + vec3(0.7 * crowns.slope, 0).xzy * vec3(1, 1, -1) + 2.0 * boughs.yzw + 3.0 * sprigs.yzw);
    surface.roughness = 0.8;
    surface.specular = 0.1;
    surface.translucency = 0.5;
    surface.openness = 0.3 + 0.7 * leafy;
    surface.emission = 0.0;
    write_surface(surface, vec2(0));
}
