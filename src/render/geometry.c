#include "render/geometry.h"

typedef struct {
    GLint size;
    GLenum type;
    size_t offset;
} attribute_t;

/* GL_UNSIGNED_INT is passed as an integer, and the smaller integers as shares of their range. */
static const attribute_t INSTANCE_ATTRIBUTES[] = {
    {3, GL_FLOAT, offsetof(instance_t, position)}, {1, GL_UNSIGNED_INT, offsetof(instance_t, run)},
    {2, GL_FLOAT, offsetof(instance_t, turn)},     {4, GL_SHORT, offsetof(instance_t, bend)},
    {3, GL_BYTE, offsetof(instance_t, lean)},      {4, GL_UNSIGNED_BYTE, offsetof(instance_t, tint)},
};

static stream_t make_stream(gpu_t *gpu, const uint16_t *indices, int index_count,
                            const attribute_t *attributes, int attribute_count, GLsizei stride) {
    stream_t stream = {.array = gpu_vertex_array(gpu), .index_count = index_count};
    gpu_fill(gpu, gpu_buffer(gpu), GL_ELEMENT_ARRAY_BUFFER, indices, sizeof *indices * (size_t)index_count,
             GL_STATIC_DRAW);
    stream.instances = gpu_buffer(gpu);
    gpu_fill(gpu, stream.instances, GL_ARRAY_BUFFER, NULL, (size_t)stride, GL_STREAM_DRAW);
    for (GLuint i = 0; i < (GLuint)attribute_count; i++) {
        attribute_t attribute = attributes[i];
        const void *offset = (const void *)attribute.offset; /* NOLINT(performance-no-int-to-ptr) */
        if (attribute.type == GL_UNSIGNED_INT) {
            glVertexAttribIPointer(i, attribute.size, attribute.type, stride, offset);
        } else {
            glVertexAttribPointer(i, attribute.size, attribute.type, attribute.type != GL_FLOAT, stride,
                                  offset);
        }
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
    }
    return stream;
}

static stream_t make_square_stream(gpu_t *gpu, const attribute_t *attributes, int attribute_count,
                                   GLsizei stride) {
    enum { ROW = GROUND_PATCH_CELLS + 1 };
    static const int CORNERS[6] = {0, ROW, ROW + 1, 0, ROW + 1, 1};
    uint16_t indices[GROUND_PATCH_CELLS * GROUND_PATCH_CELLS * 6];
    for (int i = 0; i < COUNT(indices); i++) {
        int cell = i / 6;
        indices[i] = (uint16_t)(cell / GROUND_PATCH_CELLS * ROW + cell % GROUND_PATCH_CELLS + CORNERS[i % 6]);
    }
    return make_stream(gpu, indices, COUNT(indices), attributes, attribute_count, stride);
}

/* Cells along each side of a block's faces, at each level. */
static const int BLOCK_CELLS[BLOCK_LEVELS] = {7, 3, 1};

static stream_t make_block_stream(gpu_t *gpu, int cells) {
    static const attribute_t ATTRIBUTES[] = {
        {4, GL_FLOAT, offsetof(block_instance_t, centre)},
        {4, GL_FLOAT, offsetof(block_instance_t, along)},
        {4, GL_FLOAT, offsetof(block_instance_t, up)},
        {3, GL_FLOAT, offsetof(block_instance_t, half)},
        {4, GL_FLOAT, offsetof(block_instance_t, carving)},
        {1, GL_FLOAT, offsetof(block_instance_t, carving.offset)},
    };
    uint16_t indices[6 * 7 * 7 * 6];
    const int row = cells + 1, corners[6] = {0, 1, row + 1, 0, row + 1, row},
              count = (cells > 1 ? 6 : 3) * cells * cells * 6;
    for (int i = 0; i < count; i++) {
        int face = i / 6 / (cells * cells), cell = i / 6 % (cells * cells);
        indices[i] = (uint16_t)(face * row * row + cell / cells * row + cell % cells + corners[i % 6]);
    }
    return make_stream(gpu, indices, count, ATTRIBUTES, COUNT(ATTRIBUTES), sizeof(block_instance_t));
}

/* Returns the first row of the pool that the texture holds. */
static int upload_pool(gpu_t *gpu, const vertex_pool_t *pool, bool with_finest) {
    int first_row = (int)((with_finest ? pool->first : pool->middle) >> POOL_ROW_BITS);
    int width = 1 << POOL_ROW_BITS, height = (int)(pool->end >> POOL_ROW_BITS) + 1 - first_row;
    gpu_texture(gpu, TEXTURE_pool, (texture_desc_t){0, GL_RGBA32UI, width, height, .nearest = true});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    pool->vertices + first_row * width);
    return first_row;
}

static uint8_t to_byte(float share) {
    return (uint8_t)(saturate(share) * 255 + 0.5f);
}

/* A texel of the heights holds all four corners of its cell, so that one fetch can interpolate. */
static void upload_ground(gpu_t *gpu, const world_t *world, arena_t scratch) {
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
        fields[4 * i + 2] = to_byte(fabsf(ground.trail) / TRAIL_FIELD_RANGE);
        fields[4 * i + 3] = to_byte(ground.wetness);
    }
    gpu_texture(gpu, TEXTURE_height, (texture_desc_t){0, GL_RGBA16UI, width, height, .nearest = true});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, heights);
    gpu_texture(gpu, TEXTURE_field, (texture_desc_t){0, GL_RGBA8, width, height});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, fields);
}

void geometry_upload(geometry_t *geometry, gpu_t *gpu, const world_t *world, bool with_finest,
                     arena_t scratch) {
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        uint16_t indices[CLUSTER_INDEX_MAX];
        int count = batch_indices(batch, indices);
        geometry->batches[batch] = make_stream(gpu, indices, count, INSTANCE_ATTRIBUTES,
                                               COUNT(INSTANCE_ATTRIBUTES), sizeof(instance_t));
    }
    static const attribute_t ROCK_ATTRIBUTES[] = {{4, GL_FLOAT, offsetof(rock_patch_t, position)},
                                                  {4, GL_FLOAT, offsetof(rock_patch_t, turn)},
                                                  {3, GL_FLOAT, offsetof(rock_patch_t, size)}};
    geometry->ground = make_square_stream(gpu, &(attribute_t){4, GL_FLOAT, 0}, 1, sizeof(ground_patch_t));
    geometry->rocks = make_square_stream(gpu, ROCK_ATTRIBUTES, COUNT(ROCK_ATTRIBUTES), sizeof(rock_patch_t));
    for (int i = 0; i < BLOCK_LEVELS; i++) geometry->blocks[i] = make_block_stream(gpu, BLOCK_CELLS[i]);
    gpu_texture(gpu, TEXTURE_shelter,
                (texture_desc_t){GL_TEXTURE_3D, GL_R8, SHELTER_COLUMNS, SHELTER_ROWS, SHELTER_LAYERS});
    glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, SHELTER_COLUMNS, SHELTER_ROWS, SHELTER_LAYERS, GL_RED,
                    GL_UNSIGNED_BYTE, world->ruins.shelter.cells);
    geometry->first_pool_row = upload_pool(gpu, &world->flora.pool, with_finest);
    upload_ground(gpu, world, scratch);
    const volume_t *volume = &world->volume;
    gpu_texture(gpu, TEXTURE_volume,
                (texture_desc_t){GL_TEXTURE_3D, GL_RGBA8, volume->columns, volume->rows, VOLUME_LAYERS});
    glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, volume->columns, volume->rows, VOLUME_LAYERS, GL_RGBA,
                    GL_UNSIGNED_BYTE, volume->cells);
}

static void send_materials(const gpu_t *gpu, program_id_t program) {
    float rows[2 * BARK_KIND_MAX + LEAF_KIND_MAX][4] = {{0}};
    if (program == PROGRAM_WOOD) {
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
        gpu_table(gpu, rows[0], 2 * BARK_COUNT);
    } else if (program == PROGRAM_LEAF) {
        for (int i = 0; i < LEAF_COUNT; i++) rows[i][0] = LEAVES[i].roughness;
        gpu_table(gpu, rows[0], LEAF_COUNT);
    }
}

static void draw_stream(gpu_t *gpu, const stream_t *stream, const view_t *view, const void *instances,
                        int count, size_t size) {
    glUniformMatrix4fv(gpu->current->uniforms[UNIFORM_VIEW], 1, GL_FALSE, view->matrix[0]);
    glBindVertexArray(stream->array);
    gpu_fill(gpu, stream->instances, GL_ARRAY_BUFFER, instances, size * (size_t)count, GL_STREAM_DRAW);
    gpu_draw_instances(gpu, stream->index_count, count);
}

static void draw_blocks(const geometry_t *geometry, gpu_t *gpu, const draw_list_t *list, const view_t *view,
                        draw_mode_t mode) {
    vec4 eye;
    view_eye(view, eye);
    for (int level = 0; level < BLOCK_LEVELS; level++) {
        if (list->block_counts[level] == 0) continue;
        gpu_use(gpu, mode == DRAW_DEPTH ? PROGRAM_BLOCK_DEPTH : PROGRAM_BLOCK);
        gpu_args(gpu, (float)BLOCK_CELLS[level], mode == DRAW_DEPTH, 0, 0);
        gpu_table(gpu, eye, 1);
        draw_stream(gpu, &geometry->blocks[level], view, list->blocks[level], list->block_counts[level],
                    sizeof(block_instance_t));
    }
}

void geometry_draw(const geometry_t *geometry, gpu_t *gpu, const draw_list_t *list, const view_t *view,
                   draw_mode_t mode) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    draw_blocks(geometry, gpu, list, view, mode);
    if (list->rock_count) {
        gpu_use(gpu, mode == DRAW_DEPTH ? PROGRAM_ROCK_DEPTH : PROGRAM_ROCK);
        gpu_args(gpu, mode == DRAW_DEPTH, 0, 0, 0);
        draw_stream(gpu, &geometry->rocks, view, list->rocks, list->rock_count, sizeof(rock_patch_t));
    }
    if (list->patch_count) {
        gpu_use(gpu, mode == DRAW_DEPTH ? PROGRAM_GROUND_DEPTH : PROGRAM_GROUND);
        /* Coarse ground would stand above the true ground in places, and shade it. */
        gpu_args(gpu, mode == DRAW_DEPTH ? 0.3f : 0, 0, 0, 0);
        draw_stream(gpu, &geometry->ground, view, list->patches, list->patch_count, sizeof(ground_patch_t));
    }
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        if (list->counts[batch] == 0) continue;
        bool wood = batch_is_wood(batch), leaf = batch == BATCH_LEAF_GRID || batch == BATCH_LEAF_QUAD;
        program_id_t program = wood ? PROGRAM_WOOD : leaf ? PROGRAM_LEAF : PROGRAM_CARD;
        if (mode == DRAW_DEPTH) program = wood ? PROGRAM_WOOD_DEPTH : PROGRAM_SHEET_DEPTH;
        if (!wood) glDisable(GL_CULL_FACE);
        gpu_source(gpu, leaf ? TEXTURE_leaf : TEXTURE_card);
        gpu_use(gpu, program);
        send_materials(gpu, program);
        if (mode == DRAW_DEPTH) gpu_table(gpu, (float[4]){wood ? 1 : list->shading_share}, 1);
        gpu_args(gpu, mode != DRAW_STUDIO, (float)geometry->first_pool_row, batch == BATCH_IMPOSTOR, wood);
        draw_stream(gpu, &geometry->batches[batch], view, list->instances[batch], list->counts[batch],
                    sizeof(instance_t));
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}

void geometry_draw_squares(const geometry_t *geometry, gpu_t *gpu, const view_t *view, const float *squares,
                           int count) {
    draw_stream(gpu, &geometry->ground, view, squares, count, sizeof(float[4]));
}

void gbuffer_resize(gpu_t *gpu, int width, int height) {
    gpu_texture(gpu, TEXTURE_albedo, (texture_desc_t){0, GL_RGBA8, width, height, .nearest = true});
    gpu_texture(gpu, TEXTURE_normal, (texture_desc_t){0, GL_RGBA8, width, height, .nearest = true});
    gpu_texture(gpu, TEXTURE_motion, (texture_desc_t){0, GL_RGBA16F, width, height, .nearest = true});
    gpu_texture(gpu, TEXTURE_depth,
                (texture_desc_t){0, GL_DEPTH_COMPONENT24, width, height, .nearest = true});
}

void gbuffer_begin(gpu_t *gpu) {
    gpu_target(gpu, (target_t){3, {TEXTURE_albedo, TEXTURE_normal, TEXTURE_motion}, true, TEXTURE_depth});
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}
