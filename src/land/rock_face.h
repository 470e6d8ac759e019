/* A face of bare rock: one grid, whose columns climb from under the ground, over the edge and back to the
 * land above. */
#pragma once

#include "core/vec.h"

/* The most that a face may have. Columns and rows each number 1 more than a multiple of ROCK_FACE_STEP. */
enum { ROCK_FACE_COLUMN_MAX = 385, ROCK_FACE_STEP = 32 };

typedef struct {
    v3_t position;
    float openness; /* share of the sky that the rock itself leaves open */
} rock_point_t;

typedef struct {
    v3_t origin;  /* at the foot of its middle */
    v3_t axis;    /* level, into the rock */
    float radius; /* no point is further from the origin */
    int columns, rows;
    const rock_point_t *points; /* [row][column], from the origin */
} rock_face_t;

static inline const rock_point_t *rock_face_point(const rock_face_t *face, int column, int row) {
    return &face->points[row * face->columns + column];
}
