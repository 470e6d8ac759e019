/* Streams draw lists to the GPU, and draws them. */
#pragma once

#include "render/resources.h"
#include "render/scene/cull.h"

/* Cells along each side of a block's faces, at each level. */
static const int BLOCK_CELLS[BLOCK_LEVELS] = {7, 3, 1};

/* A piece's mesh is a few faces, each of them a grid. */
typedef struct {
    int shape, faces, columns, rows;
} piece_grid_t;

extern const piece_grid_t PIECE_GRIDS[PIECE_MESHES];

typedef struct {
    gpu_mesh_t batches[BATCH_COUNT], square, rock, blocks[BLOCK_LEVELS], pieces[PIECE_MESHES];
    vertex_pool_layout_t layout; /* of the vertices */
} geometry_t;

/* A draw list whose instances are on the GPU, until the frame ends. */
typedef struct {
    view_t view;
    gpu_instances_t batches[BATCH_COUNT], ground[GROUND_KINDS], rocks, blocks[BLOCK_LEVELS],
        pieces[PIECE_MESHES];
    float shading_share;
} staged_list_t;

typedef enum {
    DRAW_SURFACES, /* into the G-buffer */
    DRAW_STUDIO,   /* the same, but of a model that stands on no ground, for a bake */
    DRAW_DEPTH,
} draw_mode_t;

void geometry_upload(geometry_t *geometry, resources_t *res, const flora_t *flora, bool with_finest);
/* What drawing the list would cost. */
int geometry_triangles(const geometry_t *geometry, const gpu_t *gpu, const draw_list_t *list);
/* Before the frame's first pass. The list can then be used for another view. */
staged_list_t geometry_stage(gpu_t *gpu, const draw_list_t *list, const view_t *view);
/* A shader that discards pixels is dear on a tile GPU, so a pass draws all that is opaque before any cut-out.
 */
void geometry_draw_opaque(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                          draw_mode_t mode);
void geometry_draw_cutouts(const geometry_t *geometry, resources_t *res, const staged_list_t *list,
                           draw_mode_t mode);
/* It comes last, since nearly all of it may be behind leaves. */
void geometry_draw_far_ground(const geometry_t *geometry, resources_t *res, const staged_list_t *list);
/* The first two, for a pass that has nothing else. */
void geometry_draw(const geometry_t *geometry, resources_t *res, const staged_list_t *list, draw_mode_t mode);

/* Grids like the ground's, with the pipeline in use and four floats for each. */
void geometry_draw_squares(const geometry_t *geometry, resources_t *res, const view_t *view,
                           gpu_instances_t squares);
