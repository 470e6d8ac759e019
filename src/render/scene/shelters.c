#include "render/scene/shelters.h"

#include "render/view.h"

void shelters_upload(shelters_t *shelters, resources_t *res, const scenery_t *scenery) {
    gpu_texture_desc_t grid = {.shape = GPU_VOLUME,
                               .format = GPU_R8,
                               .width = SHELTER_COLUMNS,
                               .height = SHELTER_ROWS,
                               .layers = SHELTER_LAYERS};
    for (int i = 0; i < scenery->building_count; i++) {
        if (!scenery->buildings[i].shelter) continue;
        grid.texels = scenery->buildings[i].shelter->cells;
        shelters->grids[i] = gpu_make_texture(res->gpu, grid);
    }
    const int any = shelters_nearest(scenery, v3(0, 0, 0));
    if (any < 0) {
        const uint8_t open_sky = 255;
        grid.width = grid.height = grid.layers = 1;
        grid.texels = &open_sky;
        shelters->grids[0] = gpu_make_texture(res->gpu, grid);
    }
    res->textures[TEXTURE_shelter] = shelters->grids[maxi(any, 0)];
}

int shelters_nearest(const scenery_t *scenery, v3_t point) {
    const v3_t corner = {{SHELTER_CORNER}};
    const box_t grid = {corner,
                        v3_step(corner, v3(SHELTER_COLUMNS, SHELTER_LAYERS, SHELTER_ROWS), SHELTER_CELL)};
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; i < scenery->building_count; i++) {
        if (!scenery->buildings[i].shelter) continue;
        const float distance = box_distance(grid, masonry_from_world(scenery->buildings[i].masonry, point));
        if (distance >= least) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

void shelters_choose(const shelters_t *shelters, resources_t *res, const scenery_t *scenery, v3_t eye,
                     frame_block_t *frame) {
    const int nearest = shelters_nearest(scenery, eye);
    if (nearest < 0) {
        /* Out of the way of all that is seen. */
        vec3_set(frame->masonry_origin, v3(2 * FAR_PLANE, 0, 0));
        vec3_set(frame->masonry_right, v3(1, 0, 0));
        return;
    }
    const masonry_t *masonry = scenery->buildings[nearest].masonry;
    res->textures[TEXTURE_shelter] = shelters->grids[nearest];
    vec3_set(frame->masonry_origin, v3_sub(masonry->origin, eye));
    vec3_set(frame->masonry_right, masonry->right);
}
