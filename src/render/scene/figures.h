/* Draws people and animals: one mesh buffer and one atlas for all, and an instanced draw for each kind. */
#pragma once

#include "packet/packet.h"
#include "render/scene/geometry.h"
#include "render/tier.h"

#define POSE_TEXELS (POSE_LOOK + 1)

typedef struct {
    gpu_mesh_t mesh;
    index_range_t ranges[FIGURE_KINDS];
    figure_t before[FIGURE_MAX]; /* as the last picture had them */
    /* Rows of poses_map go kind by kind, and the walker's is the first. */
    float rows[FIGURE_MAX][POSE_TEXELS][4];
    int counts[FIGURE_KINDS];
    box_t bounds[FIGURE_KINDS];
    v3_t origin; /* that the rows are relative to */
} figures_t;

/* Lofts every model and bakes the atlas. Pipelines must have been finished. */
void figures_bake(figures_t *figures, resources_t *res, const tier_t *tier, arena_t scratch);
/* Poses them for a frame, before any of it is drawn. After a `cut` they have no past. */
void figures_pose(figures_t *figures, resources_t *res, const packet_t *packet, bool cut);
/* In the pass that is under way. A view from the walker's `own_eyes` leaves out their head. */
void figures_draw(const figures_t *figures, resources_t *res, const view_t *view, draw_mode_t mode,
                  bool own_eyes);
