/* A line over the land, through points about a metre apart. */
#pragma once

#include "core/vec.h"

enum { PATH_POINT_MAX = 2048 };

typedef struct {
    v3_t points[PATH_POINT_MAX];
    int count;
    /* Level metres that no two neighbours are further apart than, or 0 if that is not known. With it, a
     * search leaps over what is far, and is exact even where the path doubles back. */
    float spacing;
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
/* The same if the path comes within `reach`. Otherwise the offset is at least that. */
path_nearest_t path_nearest_within(const path_t *path, float x, float z, float reach);
/* The first point from this one on that is within `reach`, or the count. The path must have a spacing. */
int path_next_within(const path_t *path, int from, float x, float z, float reach);

/* Lays a level path with a spacing through some corners, which it rounds over about so many metres. */
void path_through(path_t *path, const v3_t *corners, int count, float rounding);
