/* Draws a crowd: one mesh for everyone, an instanced draw for each level of it, and all else in a texture. */
#pragma once

#include "creatures/mesh/crowd_mesh.h"
#include "render/scene/geometry.h"

enum { CROWD_COLUMNS = PEOPLE_IN_A_ROW * PERSON_TEXELS, CROWD_PEOPLE_ROWS = FOLK_MAX / PEOPLE_IN_A_ROW + 1 };

typedef struct {
    gpu_mesh_t mesh;
    int first_indices[CROWD_LEVELS + 1];
    int first_people[CROWD_LEVELS + 1]; /* of each level, and their end */
    int casting;                        /* the first so many are close enough for the near shadow map */
    v3_t origin;                        /* that places are relative to */
    unsigned frames;
    struct {
        basis_t place;
        int pose_row;
        unsigned frame;
    } last[FOLK_MAX]; /* by id */
    float texels[CROWD_PEOPLE_ROWS * CROWD_COLUMNS][4];
} crowd_view_t;

void crowd_upload(crowd_view_t *crowd, resources_t *res, arena_t scratch);
/* For a frame, before any of it is drawn. After a `cut` they have no past. */
void crowd_pose(crowd_view_t *crowd, resources_t *res, const packet_t *packet, const view_t *view,
                float detail, bool cut);
/* In the pass that is under way. A mirror has them a level coarser. */
void crowd_draw(const crowd_view_t *crowd, resources_t *res, const view_t *view, draw_mode_t mode,
                bool mirrored);
