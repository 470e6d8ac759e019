/* Puts lofted patches into a mesh. */
#pragma once

#include "creatures/mesh/loft.h"

enum { VERTEX_MAX = 65535 };

typedef struct {
    int first;         /* vertex */
    int columns, rows; /* of vertices */
} grid_t;

/* Copies a patch's vertices, without their skirt if `inset` is 1. */
grid_t grid_add_vertices(figure_vertex_t *vertices, int *count, const patch_t *patch, int inset);
/* Each quad spans so many rows and columns. Returns the end of what it wrote. */
int grid_add_triangles(uint16_t *indices, int count, grid_t grid, int rows, int columns, bool reversed);
