#include "render/scene/geometry.h"

_Static_assert(sizeof(instance_t[BATCH_INSTANCE_MAX]) <= GPU_STREAM_BYTES_MAX &&
                   sizeof(block_instance_t[BLOCK_MAX]) <= GPU_STREAM_BYTES_MAX,
               "each batch is streamed whole");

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

/* Cells along each side of a block's faces, at each level. */
static const int BLOCK_CELLS[BLOCK_LEVELS] = {7, 3, 1};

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
        v3_t normal = v3_unit(v3_sub(V3_UP, chunk_slope(chunk, x, z)));
        fields[4 * i + 0] = to_byte(0.5f + 0.5f * normal.x);
        fields[4 * i + 1] = to_byte(0.5f + 0.5f * normal.z);
        fields[4 * i + 2] = to_byte(fabsf(ground.from_path) / TRAIL_FIELD_RANGE);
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

void geometry_upload(geometry_t *geometry, resources_t *res, const world_t *world, bool with_finest,
                     arena_t scratch) {
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        uint16_t indices[CLUSTER_INDEX_MAX];
        int count = batch_indices(batch, indices);
        geometry->batches[batch] = make_mesh(res->gpu, PIPELINE_WOOD, indices, count);
    }
    geometry->square = make_square(res->gpu, PIPELINE_GROUND);
    geometry->rock = make_square(res->gpu, PIPELINE_ROCK);
    for (int i = 0; i < BLOCK_LEVELS; i++) geometry->blocks[i] = make_block(res->gpu, BLOCK_CELLS[i]);
    texture_make(res, TEXTURE_shelter,
                 (gpu_texture_desc_t){.shape = GPU_VOLUME,
                                      .format = GPU_R8,
                                      .width = SHELTER_COLUMNS,
                                      .height = SHELTER_ROWS,
                                      .layers = SHELTER_LAYERS,
                                      .texels = world->ruins.shelter.cells});
    geometry->first_pool_row = upload_pool(res, &world->flora.pool, with_finest);
    upload_ground(res, world, scratch);
    const volume_t *volume = &world->volume;
    texture_make(res, TEXTURE_volume,
                 (gpu_texture_desc_t){.shape = GPU_VOLUME,
                                      .format = GPU_RGBA8,
                                      .width = volume->columns,
                                      .height = volume->rows,
                                      .layers = VOLUME_LAYERS,
                                      .texels = volume->cells});
}

int geometry_triangles(const geometry_t *geometry, const gpu_t *gpu, const draw_list_t *list) {
    int sum = list->patch_count * gpu_mesh_triangles(gpu, geometry->square) +
              list->rock_count * gpu_mesh_triangles(gpu, geometry->rock);
    for (int i = 0; i < BLOCK_LEVELS; i++)
        sum += list->block_counts[i] * gpu_mesh_triangles(gpu, geometry->blocks[i]);
    for (int i = 0; i < BATCH_COUNT; i++)
        sum += list->counts[i] * gpu_mesh_triangles(gpu, geometry->batches[i]);
    return sum;
}

staged_list_t geometry_stage(gpu_t *gpu, const draw_list_t *list, const view_t *view) {
    staged_list_t staged = {.view = *view, .shading_share = list->shading_share};
    for (int i = 0; i < BLOCK_LEVELS; i++)
        staged.blocks[i] = gpu_stream(gpu, list->blocks[i], list->block_counts[i], sizeof(block_instance_t));
    staged.rocks = gpu_stream(gpu, list->rocks, list->rock_count, sizeof(rock_patch_t));
    staged.ground = gpu_stream(gpu, list->patches, list->patch_count, sizeof(ground_patch_t));
    for (int i = 0; i < BATCH_COUNT; i++)
        staged.batches[i] = gpu_stream(gpu, list->instances[i], list->counts[i], sizeof(instance_t));
    return staged;
}

static void send_materials(resources_t *res, pipeline_id_t pipeline) {
    float rows[2 * BARK_KIND_MAX + LEAF_KIND_MAX][4] = {{0}};
    if (pipeline == PIPELINE_WOOD) {
        for (int i = 0; i < BARK_COUNT; i++) {
            const bark_desc_t *bark = &BARKS[i];
            const float packed[8] = {bark->colour[0],
                                     bark->colour[1],
                                     bark->colour[2],
                                     bark->roughness,
                                     (float)bark->tile + bark->contrast / 4,
                                     bark->metres,
                                     bark->lichen,
                                     bark->moss};
            memcpy(rows[2 * (size_t)i], packed, sizeof packed);
        }
        set_table(res, rows[0], 2 * BARK_COUNT);
    } else if (pipeline == PIPELINE_LEAF) {
        for (int i = 0; i < LEAF_COUNT; i++) rows[i][0] = LEAVES[i].roughness;
        set_table(res, rows[0], LEAF_COUNT);
    }
}

static void draw_instances(resources_t *res, const view_t *view, gpu_mesh_t mesh, gpu_instances_t instances) {
    set_view(res, view->matrix[0]);
    gpu_draw_instances(res->gpu, mesh, instances);
}

static void draw_blocks(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                        draw_mode_t mode) {
    vec4 eye;
    view_eye(&list->view, eye);
    for (int level = 0; level < BLOCK_LEVELS; level++) {
        if (list->blocks[level].count == 0) continue;
        pipeline_use(res, mode == DRAW_DEPTH ? PIPELINE_BLOCK_DEPTH : PIPELINE_BLOCK);
        set_args(res, (float)BLOCK_CELLS[level], mode == DRAW_DEPTH, 0, 0);
        set_table(res, eye, 1);
        draw_instances(res, &list->view, geometry->blocks[level], list->blocks[level]);
    }
}

static void draw_plants(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                        draw_mode_t mode, bool wood) {
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        if (list->batches[batch].count == 0 || batch_is_wood(batch) != wood) continue;
        bool leaf = batch == BATCH_LEAF_GRID || batch == BATCH_LEAF_QUAD;
        pipeline_id_t pipeline = wood ? PIPELINE_WOOD : leaf ? PIPELINE_LEAF : PIPELINE_CARD;
        if (mode == DRAW_DEPTH) pipeline = wood ? PIPELINE_WOOD_DEPTH : PIPELINE_SHEET_DEPTH;
        texture_as_source(res, leaf ? TEXTURE_leaf : TEXTURE_card);
        pipeline_use(res, pipeline);
        send_materials(res, pipeline);
        if (mode == DRAW_DEPTH) set_table(res, (float[4]){wood ? 1 : list->shading_share}, 1);
        set_args(res, mode != DRAW_STUDIO, (float)geometry->first_pool_row, batch == BATCH_IMPOSTOR, wood);
        draw_instances(res, &list->view, geometry->batches[batch], list->batches[batch]);
    }
}

void geometry_draw_opaque(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                          draw_mode_t mode) {
    draw_blocks(geometry, res, list, mode);
    if (list->rocks.count) {
        pipeline_use(res, mode == DRAW_DEPTH ? PIPELINE_ROCK_DEPTH : PIPELINE_ROCK);
        set_args(res, mode == DRAW_DEPTH, 0, 0, 0);
        draw_instances(res, &list->view, geometry->rock, list->rocks);
    }
    if (list->ground.count) {
        pipeline_use(res, mode == DRAW_DEPTH ? PIPELINE_GROUND_DEPTH : PIPELINE_GROUND);
        /* Coarse ground would stand above the true ground in places, and shade it. */
        set_args(res, mode == DRAW_DEPTH ? 0.3f : 0, 0, 0, 0);
        geometry_draw_squares(geometry, res, &list->view, list->ground);
    }
    draw_plants(geometry, res, list, mode, true);
}

void geometry_draw_cutouts(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                           draw_mode_t mode) {
    draw_plants(geometry, res, list, mode, false);
}

void geometry_draw(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                   draw_mode_t mode) {
    geometry_draw_opaque(geometry, res, list, mode);
    geometry_draw_cutouts(geometry, res, list, mode);
}

void geometry_draw_squares(const geometry_t *geometry, resources_t *res, const view_t *view,
                           gpu_instances_t squares) {
    draw_instances(res, view, geometry->square, squares);
}
