/* Finds what has a name. The land is cut into squares, of a size that doubles from each rank to the next, and
 * a square has at most one feature of each kind. A feature's key is the same whichever square finds it. */
#pragma once

#include "world/world.h"

/* In the order in which they get room on the map. */
typedef enum {
    FEATURE_VIEW,
    FEATURE_ISLAND,
    FEATURE_BAY,
    FEATURE_LAKE,
    FEATURE_PEAK,
    FEATURE_RIVER,
    FEATURE_KINDS
} feature_kind_t;

enum { FEATURE_RANKS = 10 };

typedef struct {
    spot_t spot;
    uint32_t key; /* of its name */
    float size;   /* metres: a peak's height, and half the width of anything else; 0 if there is none */
    v3_t course;  /* the way that a river runs, as a unit vector */
} feature_t;

static inline double feature_square_metres(int rank) {
    return DRAINAGE_CELL / 32.0 * (1 << rank);
}

/* Views are not found in this way: the scenery lists them. */
feature_t feature_find(const world_t *world, feature_kind_t kind, int rank, int column, int row);
