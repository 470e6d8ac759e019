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

    /* Whoever shaped the face says how it meets what moves. */
    const void *owner;
    /* Metres by which someone of this height, with their feet at a point, is within the rock or over its
     * unwalkable edge: positive if they should move against the axis, negative if along it, and 0 if clear.
     */
    float (*overlap)(const void *owner, v3_t feet, float height, float radius);
    /* Whether a point is under the face, over it, or on the land that it holds up. */
    bool (*covers)(const void *owner, v3_t point);
    float top; /* the height that clears its edge */
} rock_face_t;

/* Sets each point's openness from the positions of the others. */
void rock_face_occlude(rock_point_t *points, int columns, int rows, v3_t axis);

static inline const rock_point_t *rock_face_point(const rock_face_t *face, int column, int row) {
    return &face->points[row * face->columns + column];
}
