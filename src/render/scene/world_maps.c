#include "render/scene/world_maps.h"

#include "render/scene/draw_list.h"

static uint8_t to_byte(float share) {
    return (uint8_t)(saturate(share) * 255 + 0.5f);
}

/* A texel of the heights holds all four corners of its cell, so that one fetch can interpolate. */
static void upload_ground(resources_t *res, const world_t *world, arena_t scratch) {
    int width = world->columns * CHUNK_CELLS, height = world->rows * CHUNK_CELLS;
    uint16_t *heights = ARENA_NEW(&scratch, uint16_t, 4 * width * height);
    uint8_t *fields = ARENA_NEW(&scratch, uint8_t, 4 * width * height);
    for (int i = 0; i < width * height; i++) {
        int column = i % width, row = i / width;
        float x = ((float)column + 0.5f) * GROUND_CELL, z = ((float)row + 0.5f) * GROUND_CELL;
        const chunk_t *chunk = world_chunk(world, x, z);
        for (int corner = 0; corner < 4; corner++) {
            float y = chunk->ground[row % CHUNK_CELLS + corner / 2][column % CHUNK_CELLS + corner % 2].height;
            heights[4 * i + corner] = (uint16_t)(saturate(y / GROUND_HEIGHT_MAX) * 65535 + 0.5f);
        }
        ground_t ground = chunk_ground(chunk, x, z);
        v3_t normal = v3_unit(v3_sub(V3_UP, ground_slope(chunk_grid(chunk), x, z)));
        fields[4 * i + 0] = to_byte(0.5f + 0.5f * normal.x);
        fields[4 * i + 1] = to_byte(0.5f + 0.5f * normal.z);
        fields[4 * i + 2] = to_byte(fabsf(ground.from_path) / PATH_FIELD_RANGE);
        fields[4 * i + 3] = to_byte(ground.wetness);
    }
    texture_make(
        res, TEXTURE_height,
        (gpu_texture_desc_t){
            .format = GPU_RGBA16UI, .width = width, .height = height, .nearest = true, .texels = heights});
    texture_make(
        res, TEXTURE_field,
        (gpu_texture_desc_t){.format = GPU_RGBA8, .width = width, .height = height, .texels = fields});
}

static void upload_volume(resources_t *res, const light_volume_t *volume) {
    texture_make(res, TEXTURE_volume,
                 (gpu_texture_desc_t){.shape = GPU_VOLUME,
                                      .format = GPU_RGBA8,
                                      .width = volume->columns,
                                      .height = volume->rows,
                                      .layers = VOLUME_LAYERS,
                                      .texels = volume->cells});
}

static void upload_rocks(resources_t *res, const scenery_t *scenery) {
    enum { SHAPES_WIDTH = ROCK_SHAPES * (ROCK_CELLS + 1) };
    int width = SHAPES_WIDTH, height = FIRST_FACE_ROW;
    for (int i = 0; i < scenery->rock_face_count; i++) {
        width = maxi(width, scenery->rock_faces[i].columns);
        height += scenery->rock_faces[i].rows;
    }
    texture_make(
        res, TEXTURE_rock,
        (gpu_texture_desc_t){.format = GPU_RGBA32F, .width = width, .height = height, .nearest = true});
    const gpu_texture_t map = res->textures[TEXTURE_rock];
    gpu_write_texture(res->gpu, map, (gpu_rect_t){0, 0, SHAPES_WIDTH, FIRST_FACE_ROW},
                      scenery->boulders->shapes);
    for (int i = 0, row = FIRST_FACE_ROW; i < scenery->rock_face_count; i++) {
        const rock_face_t *face = &scenery->rock_faces[i];
        gpu_write_texture(res->gpu, map, (gpu_rect_t){0, row, face->columns, face->rows}, face->points);
        row += face->rows;
    }
}

void world_maps_upload(resources_t *res, const world_t *world, arena_t scratch) {
    upload_ground(res, world, scratch);
    upload_volume(res, &world->volume);
    upload_rocks(res, &world->scenery);
}
