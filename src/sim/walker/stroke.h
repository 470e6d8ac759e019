/* The clock of swimming, and the body's pose by it: a breaststroke, or treading water. */
#pragma once

#include "sim/pose.h"
#include "sim/walker/walker.h"

typedef struct {
    float phase; /* 0 to 1; the pull starts at 0 */
    float prone; /* 0 while treading water, and 1 in a full stroke */
    float share; /* of the pose, against the walker's */
} stroke_t;

/* Returns whether a pull has begun. */
bool stroke_step(stroke_t *stroke, const walker_t *walker, float seconds);
/* Blends it into a figure that has the walker's pose. */
void stroke_pose(figure_t *figure, const stroke_t *stroke, v3_t eye, float heading, float pitch);
