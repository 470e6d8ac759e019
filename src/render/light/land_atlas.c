#include "render/light/land_atlas.h"

#include "shared.h"

static const float CELLS[LAND_MAP_COUNT] = {[LAND_ROOFS] = ROOF_CELL, [LAND_LEVELS] = LEVEL_CELL};

/* The columns that the maps before one take, for each metre of the land's width. */
static float columns_before(land_map_t map) {
    float columns = 0;
    for (land_map_t other = 0; other < map; other++) columns += 1 / CELLS[other];
    return columns;
}

/* The roofs have the finest cells, so their rows are the texture's. */
void land_atlas_allocate(resources_t *res, int width, int depth) {
    texture_make(res, TEXTURE_land_atlas,
                 (gpu_texture_desc_t){.format = GPU_RG16F,
                                      .width = (int)((float)width * columns_before(LAND_MAP_COUNT)),
                                      .height = (int)((float)depth / ROOF_CELL)});
}

gpu_rect_t land_atlas_area(const resources_t *res, land_map_t map) {
    const gpu_texture_desc_t *atlas = texture_desc(res, TEXTURE_land_atlas);
    const float width = (float)atlas->width / columns_before(LAND_MAP_COUNT),
                depth = (float)atlas->height * ROOF_CELL;
    return (gpu_rect_t){.x = (int)(width * columns_before(map)),
                        .width = (int)(width / CELLS[map]),
                        .height = (int)(depth / CELLS[map])};
}

void land_atlas_write(resources_t *res, land_map_t map, const void *texels) {
    gpu_write_texture(res->gpu, res->textures[TEXTURE_land_atlas], land_atlas_area(res, map), texels);
}
