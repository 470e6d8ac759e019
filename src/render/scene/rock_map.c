#include "render/scene/rock_map.h"

#include "render/scene/draw_list.h"

void rock_map_upload(resources_t *res, const scenery_t *scenery) {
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
