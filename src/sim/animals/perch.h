/* Finds an animal a seat on a plant, and carries it with that plant as it sways. */
#pragma once

#include "sim/animals/animal.h"

#define PLAIN_VIEW 0.5f /* the least clearness that counts as that */

typedef struct {
    seat_kind_t kind;
    v3_t near;       /* it is best there, */
    range_t metres;  /* and must be so far from there, on the level */
    range_t heights; /* over the plant's foot */
    float radius;    /* of the wood, at least */
    v3_t seen_from;  /* the fewer leaves hide it from there, the better */
    v3_t shunned;    /* it is no nearer to this, */
    float shyness;   /* than so many metres */
} wish_t;

/* A seat as it lies in the world when the air is still. */
typedef struct {
    v3_t position; /* on top of a branch or a leaf, or on the side of a trunk that is seen */
    v3_t along, out;
    float clearness; /* the share of it that shows from where it is to be seen */
} perch_place_t;

/* Draws one of the best seats that none of its kind has taken. Returns false if there is none. */
bool perch_find(animal_t *animal, const world_t *world, const wish_t *wish, perch_place_t *found);
/* Holds the plant whose seat is at a point, and returns how far that seat is now from its place of rest.
 * `shake`, from 0 to 1, is how hard the animal tosses it. */
v3_t perch_hold(animal_t *animal, const surroundings_t *around, seat_kind_t kind, v3_t at, float shake);
/* The share of a point that shows from another, through the leaves and trunks between them. */
float clearness_between(const world_t *world, v3_t from, v3_t to);
