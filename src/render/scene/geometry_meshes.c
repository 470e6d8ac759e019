/* Makes the index buffers that instances are drawn with, and the pool of the plants' vertices. */
#include "render/scene/geometry.h"

/* A box has only the three faces that are turned to the eye, and a far round piece has no foot. */
const piece_grid_t PIECE_GRIDS[PIECE_MESHES] = {
    {SHAPE_BOX, 3, 1, 1},  {SHAPE_WEDGE, 6, 1, 1}, {SHAPE_SHEET, 2, 4, 4},  {SHAPE_ROUND, 3, 14, 3},
    {SHAPE_ROD, 1, 5, 1},  {SHAPE_BALL, 1, 10, 6}, {SHAPE_HULL, 2, 14, 10}, {SHAPE_ROUND, 2, 7, 2},
    {SHAPE_BALL, 1, 5, 3}, {SHAPE_SHEET, 2, 2, 1}};

static gpu_mesh_t make_mesh(gpu_t *gpu, pipeline_id_t pipeline, const uint16_t *indices, int count) {
    return gpu_make_mesh(
        gpu,
        (gpu_mesh_desc_t){.layout = pipeline_layout(pipeline), .indices = indices, .index_count = count});
}

/* Grids of cells. The ground's rows run towards +z, so its triangles are wound the other way, to face up. */
static gpu_mesh_t make_faces(gpu_t *gpu, pipeline_id_t pipeline, int faces, int columns, int rows) {
    const bool is_ground = pipeline == PIPELINE_GROUND || pipeline == PIPELINE_ROCK;
    const int row = columns + 1, one = is_ground ? row : 1, other = is_ground ? 1 : row;
    const int corners[6] = {0, one, row + 1, 0, row + 1, other}, count = faces * columns * rows * 6;
    uint16_t indices[count];
    for (int i = 0; i < count; i++) {
        int face = i / 6 / (columns * rows), cell = i / 6 % (columns * rows);
        indices[i] = (uint16_t)((face * (rows + 1) + cell / columns) * row + cell % columns + corners[i % 6]);
    }
    return make_mesh(gpu, pipeline, indices, count);
}

static void upload_pool(resources_t *res, const vertex_pool_t *pool, vertex_pool_layout_t layout) {
    texture_make(res, TEXTURE_pool,
                 (gpu_texture_desc_t){.shape = GPU_ARRAY,
                                      .format = GPU_RGBA32UI,
                                      .width = 1 << POOL_ROW_BITS,
                                      .height = layout.rows,
                                      .layers = layout.layers,
                                      .nearest = true,
                                      .texels = pool->vertices + (layout.first_row << POOL_ROW_BITS)});
}

/* A row for each kind of bark, as read_bark() in wood.vert takes it. */
static void upload_barks(resources_t *res) {
    vec4 rows[BARK_COUNT][2];
    for (int i = 0; i < BARK_COUNT; i++) {
        const bark_desc_t *bark = &BARKS[i];
        vec4_set(rows[i][0], v3(bark->colour[0], bark->colour[1], bark->colour[2]), bark->roughness);
        vec4_set(rows[i][1], v3((float)bark->tile, bark->contrast, bark->lichen), bark->moss);
    }
    texture_make(
        res, TEXTURE_bark,
        (gpu_texture_desc_t){
            .format = GPU_RGBA32F, .width = 2, .height = BARK_COUNT, .nearest = true, .texels = rows});
}

void geometry_upload(geometry_t *geometry, resources_t *res, const flora_t *flora, bool with_finest) {
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        uint16_t indices[CLUSTER_INDEX_MAX];
        int count = batch_indices(batch, indices);
        geometry->batches[batch] = make_mesh(res->gpu, PIPELINE_WOOD, indices, count);
    }
    geometry->square = make_faces(res->gpu, PIPELINE_GROUND, 1, GROUND_PATCH_CELLS, GROUND_PATCH_CELLS);
    geometry->rock = make_faces(res->gpu, PIPELINE_ROCK, 1, GROUND_PATCH_CELLS, GROUND_PATCH_CELLS);
    /* Only close by is the sliver of a far face seen round a worn edge. */
    for (int i = 0; i < BLOCK_LEVELS; i++)
        geometry->blocks[i] = make_faces(res->gpu, PIPELINE_BLOCK, i ? 3 : 6, BLOCK_CELLS[i], BLOCK_CELLS[i]);
    for (int i = 0; i < PIECE_MESHES; i++) {
        const piece_grid_t *grid = &PIECE_GRIDS[i];
        geometry->pieces[i] = make_faces(res->gpu, PIPELINE_PIECE, grid->faces, grid->columns, grid->rows);
    }
    geometry->layout = vertex_pool_layout(&flora->pool, with_finest);
    upload_pool(res, &flora->pool, geometry->layout);
    upload_barks(res);
}
