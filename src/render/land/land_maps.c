#include "render/land/land_maps.h"

#include "land/country/gullies.h"

enum { VOLUME_SIDE = NEAR_SIDE * CHUNK_LIGHT_CELLS };

/* Metres towards the sun between which the land is searched for what shades the camera. The caches of shadow
 * hold what is nearer. */
#define SHADING_START 220.0f
#define SHADING_END 16000.0f

void land_maps_allocate(land_maps_t *maps, resources_t *res) {
    *maps = (land_maps_t){0};
    gpu_texture_desc_t stack = {.shape = GPU_ARRAY,
                                .format = GPU_RGBA16UI,
                                .width = RELIEF_SIDE,
                                .height = RELIEF_SIDE,
                                .layers = RELIEF_LEVELS,
                                .nearest = true};
    texture_make(res, TEXTURE_height, stack);
    stack.format = GPU_RGBA8;
    stack.layers *= FIELD_COUNT;
    stack.nearest = false;
    stack.repeat = true;
    texture_make(res, TEXTURE_field, stack);
    stack.format = GPU_RG16F;
    stack.layers = RELIEF_LEVELS;
    texture_make(res, TEXTURE_shore, stack);
    texture_make(res, TEXTURE_volume,
                 (gpu_texture_desc_t){.shape = GPU_VOLUME,
                                      .format = GPU_RGBA8,
                                      .width = VOLUME_SIDE,
                                      .height = VOLUME_SIDE,
                                      .layers = VOLUME_LAYERS,
                                      .repeat = true});
}

static void send_level(land_maps_t *maps, resources_t *res, const relief_t *relief, int level) {
    for (int i = 0; i < RELIEF_TILES * RELIEF_TILES; i++) {
        const int column = i % RELIEF_TILES, row = i / RELIEF_TILES;
        const relief_tile_t *tile = &relief->tiles[level][row][column];
        if (maps->tiles[level][row][column] == tile->serial) continue;
        maps->tiles[level][row][column] = tile->serial;
        const gpu_rect_t area = {column * RELIEF_TILE, row * RELIEF_TILE, RELIEF_TILE, RELIEF_TILE};
        gpu_write_layers(res->gpu, res->textures[TEXTURE_height], area, level, 1, tile->corners);
        gpu_write_layers(res->gpu, res->textures[TEXTURE_field], area, FIELD_COUNT * level, FIELD_COUNT,
                         tile->fields);
        gpu_write_layers(res->gpu, res->textures[TEXTURE_shore], area, level, 1, tile->shores);
    }
}

void land_maps_send(land_maps_t *maps, resources_t *res, const vicinity_t *vicinity) {
    for (int level = 0; level < RELIEF_LEVELS; level++) send_level(maps, res, &vicinity->relief, level);
    for (int i = 0; i < NEAR_SIDE * NEAR_SIDE; i++) {
        const int column = i % NEAR_SIDE, row = i / NEAR_SIDE;
        const chunk_light_t *light = &vicinity->lights[row][column];
        if (maps->lights[row][column] == light->serial || !light->serial) continue;
        maps->lights[row][column] = light->serial;
        const gpu_rect_t area = {column * CHUNK_LIGHT_CELLS, row * CHUNK_LIGHT_CELLS, CHUNK_LIGHT_CELLS,
                                 CHUNK_LIGHT_CELLS};
        gpu_write_layers(res->gpu, res->textures[TEXTURE_volume], area, 0, VOLUME_LAYERS, light->cells);
    }
}

/* The height below which far ground hides the sun from the camera's place. */
static float shadow_top(const world_t *world, v3_t eye, v3_t sun) {
    enum { STEPS = 44 };
    const float run = v3_length(v3_flat(sun)) + 1e-4f,
                growth = powf(SHADING_END / SHADING_START, 1.0f / STEPS);
    float top = -LAND_CEILING, metres = SHADING_START;
    for (int i = 0; i <= STEPS && sun.y * metres / run < LAND_CEILING / 2; i++, metres *= growth) {
        const v3_t at = v3_step(eye, sun, metres / run);
        const float ground =
            world_landform(world, world_spot(world, at), metres / RELIEF_START).ground.height;
        top = maxf(top, ground - (at.y - eye.y));
    }
    return top;
}

void land_maps_describe(const cull_t *cull, v3_t sun, frame_block_t *frame) {
    const world_t *world = cull->world;
    const vicinity_t *vicinity = world->vicinity;
    frame->world_origin[0] = (float)world->origin.x;
    frame->world_origin[1] = (float)world->origin.z;
    frame->volume_shift[0] = (float)wrapi((int)(world->origin.x / VOLUME_CELL), VOLUME_SIDE) / VOLUME_SIDE;
    frame->volume_shift[1] = (float)wrapi((int)(world->origin.z / VOLUME_CELL), VOLUME_SIDE) / VOLUME_SIDE;
    const v3_t dune_place = world_dune_place(world, world_spot(world, cull->eye));
    frame->dune_place[0] = dune_place.x;
    frame->dune_place[1] = dune_place.z;
    frame->gully_seed = (int)gullies_seed(world->seed);
    frame->eye_floor = vicinity->floor;
    frame->relief_nearest = vicinity->nearest;
    frame->ring_cells = cull->ring_cells;
    frame->tree_reach = vicinity->tree_reach;
    frame->lit_reach = vicinity->lit_reach;
    frame->far_shadow_top = shadow_top(world, cull->eye, sun);
}
