#include "render/scene/geometry.h"

_Static_assert(sizeof(instance_t[BATCH_INSTANCE_MAX]) <= GPU_STREAM_BYTES_MAX &&
                   sizeof(block_instance_t[BLOCK_INSTANCE_MAX]) <= GPU_STREAM_BYTES_MAX,
               "each batch is streamed whole");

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
