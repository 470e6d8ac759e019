/* Sweeps a surface through the rings of one part. */
#pragma once

#include "creatures/figure.h"

/* The ellipse that one row of vertices lies on. */
typedef struct {
    v3_t centre, side, front, heading;
    float reach[3]; /* to the side, the front and the back */
} section_t;

/* One part's grid of vertices, with a skirt all round it, and its size in the atlas before that is scaled to
 * fit. */
typedef struct {
    figure_vertex_t *vertices;
    section_t *sections; /* one for each row */
    int columns, rows;
    float width, height, u, v;
    bool mirrored, packed;
    loft_t part;
} patch_t;

patch_t loft(const figure_model_t *model, const loft_t *part, bool mirrored, arena_t *arena);
