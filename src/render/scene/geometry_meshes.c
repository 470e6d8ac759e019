/* Makes the index buffers that instances are drawn with, and the pool of the plants' vertices. */
#include "render/scene/geometry.h"

static gpu_mesh_t make_mesh(gpu_t *gpu, pipeline_id_t pipeline, const uint16_t *indices, int count) {
    return gpu_make_mesh(
        gpu,
        (gpu_mesh_desc_t){.layout = pipeline_layout(pipeline), .indices = indices, .index_count = count});
}

static gpu_mesh_t make_square(gpu_t *gpu, pipeline_id_t pipeline) {
    enum { ROW = GROUND_PATCH_CELLS + 1 };
    static const int CORNERS[6] = {0, ROW, ROW + 1, 0, ROW + 1, 1};
    uint16_t indices[GROUND_PATCH_CELLS * GROUND_PATCH_CELLS * 6];
    for (int i = 0; i < COUNT(indices); i++) {
        int cell = i / 6;
        indices[i] = (uint16_t)(cell / GROUND_PATCH_CELLS * ROW + cell % GROUND_PATCH_CELLS + CORNERS[i % 6]);
    }
    return make_mesh(gpu, pipeline, indices, COUNT(indices));
}

static gpu_mesh_t make_block(gpu_t *gpu, int cells) {
    uint16_t indices[6 * 7 * 7 * 6];
    const int row = cells + 1, corners[6] = {0, 1, row + 1, 0, row + 1, row},
              count = (cells > 1 ? 6 : 3) * cells * cells * 6;
    for (int i = 0; i < count; i++) {
        int face = i / 6 / (cells * cells), cell = i / 6 % (cells * cells);
        indices[i] = (uint16_t)(face * row * row + cell / cells * row + cell % cells + corners[i % 6]);
    }
    return make_mesh(gpu, PIPELINE_BLOCK, indices, count);
}

/* Returns the first row of the pool that the texture holds. */
static int upload_pool(resources_t *res, const vertex_pool_t *pool, bool with_finest) {
    int first_row = (int)((with_finest ? pool->first : pool->middle) >> POOL_ROW_BITS);
    int width = 1 << POOL_ROW_BITS, height = (int)(pool->end >> POOL_ROW_BITS) + 1 - first_row;
    texture_make(res, TEXTURE_pool,
                 (gpu_texture_desc_t){.format = GPU_RGBA32UI,
                                      .width = width,
                                      .height = height,
                                      .nearest = true,
                                      .texels = pool->vertices + first_row * width});
    return first_row;
}

void geometry_upload(geometry_t *geometry, resources_t *res, const flora_t *flora, bool with_finest) {
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        uint16_t indices[CLUSTER_INDEX_MAX];
        int count = batch_indices(batch, indices);
        geometry->batches[batch] = make_mesh(res->gpu, PIPELINE_WOOD, indices, count);
    }
    geometry->square = make_square(res->gpu, PIPELINE_GROUND);
    geometry->rock = make_square(res->gpu, PIPELINE_ROCK);
    for (int i = 0; i < BLOCK_LEVELS; i++) geometry->blocks[i] = make_block(res->gpu, BLOCK_CELLS[i]);
    geometry->first_pool_row = upload_pool(res, &flora->pool, with_finest);
}
