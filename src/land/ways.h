/* Where visitors go: footpaths, and views that have a name. A spot on a path is given by the path's index and
 * a share of its length. */
#pragma once

#include "land/path.h"

enum { WAY_PATH_MAX = 32, WAY_VIEW_MAX = 64, NO_PATH = -1 };

#define AT_VIEW 1e-4f /* the share of a path within which a spot is that of a view */

typedef struct {
    const char *name;
    v3_t position;  /* about that of the feet */
    v3_t direction; /* a unit vector */
    int path;       /* that it lies on, or NO_PATH */
    float share;
    bool aimed; /* on a path, it looks at `target`, and not just ahead */
    v3_t target;
} named_view_t;

typedef struct {
    const path_t *paths[WAY_PATH_MAX];
    named_view_t views[WAY_VIEW_MAX]; /* those of one path are in the order in which it passes them */
    int path_count, view_count;
} ways_t;

typedef struct {
    int path;     /* NO_PATH if there is none */
    float offset; /* level distance to it, positive on its right */
    float along;  /* index of its nearest point, with a fraction */
} nearest_way_t;

#define NO_WAY ((nearest_way_t){.path = NO_PATH, .offset = 1e3f})

nearest_way_t ways_nearest(const ways_t *ways, float x, float z);
v3_t ways_point(const ways_t *ways, int path, float share);
/* The unit vector along which a visitor looks from a spot: that of a view there, or else along the path. */
v3_t ways_outlook(const ways_t *ways, int path, float share);
/* The nth view along a path, from 0, or NULL. */
const named_view_t *ways_view_on(const ways_t *ways, int path, int nth);
/* NULL if none has the name. */
const named_view_t *ways_view_named(const ways_t *ways, const char *name);
