/* A line over the land, through points about a metre apart. */
#pragma once

#include "core/vec.h"

enum { PATH_POINT_MAX = 512 };

typedef struct {
    v3_t points[PATH_POINT_MAX];
    int count;
} path_t;

typedef struct {
    float offset; /* level distance to the path, positive on its right */
    float along;  /* index of the nearest point, with a fraction */
} path_nearest_t;

/* In steps between points, which are about metres. */
static inline float path_length(const path_t *path) {
    return (float)(path->count - 1);
}

v3_t path_point(const path_t *path, float along);
/* Level, towards the later points. */
v3_t path_direction(const path_t *path, float along);
/* Level, from a point to one a few steps on: where someone who walks the path looks. */
v3_t path_ahead(const path_t *path, float along);
v3_t path_mean(const path_t *path, int centre, int reach);
path_nearest_t path_nearest(const path_t *path, float x, float z);
