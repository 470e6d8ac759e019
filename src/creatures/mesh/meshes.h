/* Every model as a mesh, with its parts packed into one atlas. */
#pragma once

#include "creatures/figure.h"

typedef struct {
    int first, count, headless_count;
} index_range_t;

typedef enum {
    FIGURE_NEAR,
    FIGURE_FAR, /* every other row and column */
    FIGURE_FUR, /* the near level of the parts that have any */
    FIGURE_LEVELS
} figure_level_t;

typedef struct {
    figure_vertex_t *vertices;
    uint16_t *indices;
    uint16_t *atlas_indices; /* the near grids, each with a skirt that fills its gutter */
    int vertex_count, index_count, atlas_index_count;
    index_range_t ranges[FIGURE_KINDS][FIGURE_LEVELS], atlas_ranges[FIGURE_KINDS];
    float longest_fur[FIGURE_KINDS]; /* metres */
} figure_meshes_t;

/* `coarse` meshes have two thirds of the rows and columns. */
figure_meshes_t figure_meshes_build(arena_t *arena, bool coarse);
