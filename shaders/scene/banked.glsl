// The soil, litter and gravel that gather against whatever stands on the ground.
#include "lib/tiles.glsl"

const float HIGHEST_BANK = 0.24; // metres

// Covers the foot of a surface with the tile that lies round it, and slopes it as a bank is. `drift`, from 0
// to 1, is how high the bank is here, as a share of the highest.
void bank_against(inout Surface surface, vec3 position, float over_ground, float drift, int tile) {
    const float STEEPNESS = 0.7;
    vec3 world = position + camera;
    if (over_ground > HIGHEST_BANK * drift + 0.06) return;
    // It is laid as if on a slope, so that an upright face does not stretch it.
    vec2 uv = plan_of(world - surface.normal * over_ground) / LITTER_TILE_METRES;
    float mip = one_mip(mip_at(length(position) / LITTER_TILE_METRES) + mip_bias);
    Tile bank = read_tile_mip(uv, float(tile), mip);
    float depth = HIGHEST_BANK * drift + 0.12 * (bank.height - 0.5) - over_ground;
    float cover = ramp(0.0, 0.015, depth);
    vec3 colour = bank.colour * (tile == TILE_LITTER ? 0.6 + bank.height : 1.7);
    surface.albedo = mix(surface.albedo * (1.0 - 0.45 * ramp(-0.06, 0.0, depth)), colour, cover);
    surface.normal = unit(mix(surface.normal, STEEPNESS * surface.normal + vec3(0, 1, 0), cover));
    surface.roughness = mix(surface.roughness, 0.8, cover);
    surface.specular *= 1.0 - 0.8 * cover;
}
