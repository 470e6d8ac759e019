/* The one mesh of a crowd's people, at levels of detail that share its vertices. */
#pragma once

#include "creatures/figure.h"

enum { CROWD_LEVELS = 4 };

typedef struct {
    figure_vertex_t *vertices;
    uint16_t *indices;
    int vertex_count;
    int firsts[CROWD_LEVELS + 1]; /* of each level's indices, from the finest, and their end */
} crowd_mesh_t;

crowd_mesh_t crowd_mesh_build(arena_t *arena);
