/* A path that is cut into the land, or banked up on it, so that it is level from side to side. */
#pragma once

#include "land/boulders.h"
#include "land/ground.h"
#include "land/path.h"

#define KEPT_PLAY 0.9f /* metres by which ground that is kept may move */

typedef struct {
    uint32_t seed;
    path_t path;    /* on what the feet meet */
    box_t kept;     /* as in junctions_t */
    range_t raised; /* along the path: a stair that stands clear of the ground. It may be empty */
    box_t bounds;   /* beyond which it changes nothing */
} tread_t;

/* Gives a level path its heights, and the tread its bounds. They follow the ground, evened out, but are never
 * under the height that a point comes with, and are raised wherever the grade would be over `steepest`. */
void tread_grade(tread_t *tread, const terrain_t *terrain, float steepest);
/* `share` is 1, or less where the ground is to be left alone, as under a bridge. */
ground_t tread_shape(const tread_t *tread, float x, float z, ground_t ground, float share);
/* Takes away the boulders that lie on it, and indexes the rest. */
void tread_clear(const tread_t *tread, rocks_t *rocks);

/* For a quick refusal of what is far. */
static inline bool is_over(const box_t *box, float x, float z) {
    return z > box->min.z && z < box->max.z && x > box->min.x && x < box->max.x;
}
