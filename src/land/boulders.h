/* Loose rocks: a few shapes, and one list of every rock in the world. */
#pragma once

#include "land/rock_face.h"
#include "land/solid.h"
#include "shared.h"

#define ROCK_TOP 0.72f /* of a shape, which is nearly flat there */

enum { ROCK_SHAPES = 11, ROCK_MAX = 12000, ROCK_RUN = 32 };
#define ROCK_RADIUS_MAX 2.6f
#define ROCK_REACH 1.25f /* times size.x: no point of a rock is further from its centre */

typedef struct {
    v3_t centre;
    v3_t size; /* a shape reaches about 1 from its centre */
    float cos_turn, sin_turn;
    int shape;
} rock_t;

typedef struct {
    rock_point_t shapes[ROCK_CELLS + 1][ROCK_SHAPES]
                       [ROCK_CELLS + 1]; /* side by side, each with its top in the middle */
    rock_t rocks[ROCK_MAX];              /* in order of z */
    int count;
    struct rock_run {
        box_t bounds;
        float largest;               /* size.x */
    } runs[ROCK_MAX / ROCK_RUN + 1]; /* of so many rocks each */
} rocks_t;

void rocks_shape(rocks_t *rocks, uint32_t seed);
/* One of any shape and turn, flattened by chance. */
rock_t rock_make(v3_t centre, float radius, rng_t *rng);
void rocks_add(rocks_t *rocks, rock_t rock);
/* Puts those that were added in order. Nothing below holds until this is done. */
void rocks_index(rocks_t *rocks);

/* The first rock that may reach as far as `z`, or beyond. */
const rock_t *rocks_from(const rocks_t *rocks, float z);
/* Its top is in world height. */
solid_t rock_solid(const rock_t *rock);
