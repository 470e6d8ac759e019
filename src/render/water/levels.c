#include "render/water/levels.h"

#include "render/light/land_atlas.h"

/* Drier ground than this is far from any water, which saves looking for it. */
#define LEAST_WETNESS 0.6f
/* Metres beyond its bed, between which water stops counting as near. */
#define NEAR_METRES 1.8f
#define FAR_METRES 3.0f

static water_t water_near(const world_t *world, float x, float z) {
    const ground_t ground = world_ground(world, x, z);
    if (ground.wetness > LEAST_WETNESS) return world_water(world, x, z);
    return (water_t){.level = ground.height - 1, .outside = FAR_METRES};
}

void levels_upload(resources_t *res, const world_t *world, arena_t scratch) {
    const gpu_rect_t area = land_atlas_area(res, LAND_LEVELS);
    float(*texels)[2] = arena_push(&scratch, sizeof *texels * (size_t)(area.width * area.height));
    for (int row = 0; row < area.height; row++) {
        for (int column = 0; column < area.width; column++) {
            const water_t water =
                water_near(world, ((float)column + 0.5f) * LEVEL_CELL, ((float)row + 0.5f) * LEVEL_CELL);
            float *texel = texels[row * area.width + column];
            texel[0] = water.level - WATER_DATUM;
            texel[1] = smoothstep(FAR_METRES, NEAR_METRES, water.outside);
        }
    }
    land_atlas_write(res, LAND_LEVELS, texels);
}
