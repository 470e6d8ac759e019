/* Draws people and animals: one mesh buffer and one atlas for all, and an instanced draw for each kind. */
#pragma once

#include "render/renderer.h"
#include "render/scene/geometry.h"
#include "sim/pose.h"

#define POSE_TEXELS (POSE_LOOK + 1)

typedef struct {
    gpu_mesh_t mesh;
    index_range_t ranges[FIGURE_KINDS];
    figure_t now[FIGURE_MAX], before[FIGURE_MAX];
    /* Rows of poses_map go kind by kind, and the walker's is the first. */
    float rows[FIGURE_MAX][POSE_TEXELS][4];
    int counts[FIGURE_KINDS];
    box_t bounds[FIGURE_KINDS];
    v3_t origin;   /* that the rows are relative to */
    bool own_eyes; /* the frame's camera is in the walker's head */
} figures_t;

/* Lofts every model and bakes the atlas. Pipelines must have been finished. */
void figures_bake(figures_t *figures, resources_t *res, const tier_t *tier, arena_t scratch);
/* Poses them for a frame, before any of it is drawn. After a `cut` they have no past. */
void figures_pose(figures_t *figures, resources_t *res, const shot_t *shot, bool cut);
/* In the pass that is under way. A view from the walker's `own_eyes` leaves out their head. */
void figures_draw(const figures_t *figures, resources_t *res, const view_t *view, draw_mode_t mode,
                  bool own_eyes);
