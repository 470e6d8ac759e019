/* Every model as a mesh, with its parts packed into one atlas. */
#pragma once

#include "creatures/figure.h"

typedef struct {
    int first, count, headless_count;
} index_range_t;

typedef enum {
    FIGURE_NEAR,
    FIGURE_FAR, /* fewer rows and columns, and no details */
    FIGURE_FUR, /* the near level of the parts that have any */
    FIGURE_LEVELS
} figure_level_t;

typedef struct {
    figure_vertex_t *vertices;
    figure_vertex_t *atlas_vertices; /* the grids that are painted, each with a skirt that fills its gutter */
    uint16_t *indices, *atlas_indices;
    int vertex_count, atlas_vertex_count, index_count, atlas_index_count;
    index_range_t ranges[FIGURE_KINDS][FIGURE_LEVELS], atlas_ranges[FIGURE_KINDS];
    float longest_fur[FIGURE_KINDS]; /* metres */
} figure_meshes_t;

/* `coarse` meshes have two thirds of the rows and columns. */
figure_meshes_t figure_meshes_build(arena_t *arena, bool coarse);
