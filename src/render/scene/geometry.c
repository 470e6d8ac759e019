#include "render/scene/geometry.h"

#define SAND_LIFT 0.003f

/* The triangles of plants that take as many bytes to upload as one piece. */
enum { PIECE_UPLOAD = 100 };

_Static_assert(sizeof(instance_t[BATCH_INSTANCE_MAX]) <= GPU_STREAM_BYTES_MAX &&
                   sizeof(block_instance_t[BLOCK_INSTANCE_MAX]) <= GPU_STREAM_BYTES_MAX &&
                   sizeof(piece_instance_t[BOX_INSTANCE_MAX]) <= GPU_STREAM_BYTES_MAX,
               "each batch is streamed whole");

int geometry_triangles(const geometry_t *geometry, const gpu_t *gpu, const draw_list_t *list) {
    int sum =
        (list->patch_counts[GROUND_NEAR] + list->patch_counts[GROUND_FAR] + list->patch_counts[GROUND_SAND]) *
            gpu_mesh_triangles(gpu, geometry->square) +
        list->rock_count * gpu_mesh_triangles(gpu, geometry->rock);
    for (int i = 0; i < BLOCK_LEVELS; i++)
        sum += list->block_counts[i] * gpu_mesh_triangles(gpu, geometry->blocks[i]);
    for (int i = 0; i < BATCH_COUNT; i++)
        sum += list->counts[i] * gpu_mesh_triangles(gpu, geometry->batches[i]);
    for (int i = 0; i < PIECE_MESHES; i++)
        sum += list->piece_counts[i] * maxi(gpu_mesh_triangles(gpu, geometry->pieces[i]), PIECE_UPLOAD);
    return sum;
}

staged_list_t geometry_stage(gpu_t *gpu, const draw_list_t *list, const view_t *view) {
    staged_list_t staged = {.view = *view, .shading_share = list->shading_share};
    for (int i = 0; i < BLOCK_LEVELS; i++)
        staged.blocks[i] = gpu_stream(gpu, list->blocks[i], list->block_counts[i], sizeof(block_instance_t));
    staged.rocks = gpu_stream(gpu, list->rocks, list->rock_count, sizeof(rock_patch_t));
    for (int i = 0; i < GROUND_KINDS; i++)
        staged.ground[i] = gpu_stream(gpu, list->patches[i], list->patch_counts[i], sizeof(ground_patch_t));
    for (int i = 0; i < BATCH_COUNT; i++)
        staged.batches[i] = gpu_stream(gpu, list->instances[i], list->counts[i], sizeof(instance_t));
    for (int i = 0; i < PIECE_MESHES; i++)
        staged.pieces[i] =
            gpu_stream(gpu, list->pieces + first_piece(i), list->piece_counts[i], sizeof(piece_instance_t));
    return staged;
}

static void send_leaves(gpu_t *gpu) {
    float roughness[MATERIAL_MAX] = {0};
    for (int i = 0; i < LEAF_COUNT; i++) roughness[i] = LEAVES[i].roughness;
    gpu_set_uniform(gpu, "leaf_roughness", GPU_VEC4, roughness, (LEAF_COUNT + 3) / 4);
}

static void draw_instances(resources_t *res, const view_t *view, gpu_mesh_t mesh, gpu_instances_t instances) {
    set_view(res, view->matrix[0]);
    gpu_draw_instances(res->gpu, mesh, instances);
}

/* For shapes of which only the faces that are turned to the eye are drawn. */
static void draw_facing(resources_t *res, const view_t *view, gpu_mesh_t mesh, gpu_instances_t instances,
                        draw_mode_t mode) {
    vec4 eye;
    view_eye(view, eye);
    set_float(res, "casting", mode == DRAW_DEPTH);
    gpu_set_uniform(res->gpu, "eye", GPU_VEC4, eye, 1);
    draw_instances(res, view, mesh, instances);
}

static void draw_pieces(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                        draw_mode_t mode) {
    for (int mesh = 0; mesh < PIECE_MESHES; mesh++) {
        if (list->pieces[mesh].count == 0) continue;
        const piece_grid_t *grid = &PIECE_GRIDS[mesh];
        pipeline_use(res, mode == DRAW_DEPTH ? PIPELINE_PIECE_DEPTH : PIPELINE_PIECE);
        set_vec3(res, "grid", v3((float)grid->columns, (float)grid->rows, (float)grid->shape));
        draw_facing(res, &list->view, geometry->pieces[mesh], list->pieces[mesh], mode);
    }
}

static void draw_blocks(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                        draw_mode_t mode) {
    for (int level = 0; level < BLOCK_LEVELS; level++) {
        if (list->blocks[level].count == 0) continue;
        pipeline_use(res, mode == DRAW_DEPTH ? PIPELINE_BLOCK_DEPTH : PIPELINE_BLOCK);
        set_float(res, "cells", (float)BLOCK_CELLS[level]);
        draw_facing(res, &list->view, geometry->blocks[level], list->blocks[level], mode);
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
        if (pipeline == PIPELINE_LEAF) send_leaves(res->gpu);
        set_float(res, "first_pool_row", (float)geometry->layout.first_row);
        set_float(res, "layer_rows", (float)geometry->layout.rows);
        set_float(res, "flutters", !wood);
        set_float(res, "on_ground", mode != DRAW_STUDIO);
        set_float(res, "impostor", batch == BATCH_IMPOSTOR);
        set_float(res, "casting_share", wood ? 1 : list->shading_share);
        draw_instances(res, &list->view, geometry->batches[batch], list->batches[batch]);
    }
}

void geometry_draw_opaque(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                          draw_mode_t mode) {
    draw_pieces(geometry, res, list, mode);
    draw_blocks(geometry, res, list, mode);
    if (list->rocks.count) {
        pipeline_use(res, mode == DRAW_DEPTH ? PIPELINE_ROCK_DEPTH : PIPELINE_ROCK);
        set_float(res, "casting", mode == DRAW_DEPTH);
        draw_instances(res, &list->view, geometry->rock, list->rocks);
    }
    /* It leaves out what is not sand, and the ground beside it then fills that in. */
    if (list->ground[GROUND_SAND].count && mode != DRAW_DEPTH) {
        pipeline_use(res, PIPELINE_SAND);
        set_float(res, "sand_lift", SAND_LIFT);
        geometry_draw_squares(geometry, res, &list->view, list->ground[GROUND_SAND]);
    }
    if (list->ground[GROUND_NEAR].count) {
        pipeline_use(res, mode == DRAW_DEPTH ? PIPELINE_GROUND_DEPTH : PIPELINE_GROUND);
        set_float(res, "casting", mode == DRAW_DEPTH);
        geometry_draw_squares(geometry, res, &list->view, list->ground[GROUND_NEAR]);
    }
    draw_plants(geometry, res, list, mode, true);
}

void geometry_draw_cutouts(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                           draw_mode_t mode) {
    draw_plants(geometry, res, list, mode, false);
}

void geometry_draw_far_ground(const geometry_t *geometry, resources_t *res, const staged_list_t *list) {
    if (list->ground[GROUND_FAR].count == 0) return;
    pipeline_use(res, PIPELINE_FAR_GROUND);
    geometry_draw_squares(geometry, res, &list->view, list->ground[GROUND_FAR]);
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
