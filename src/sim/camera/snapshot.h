/* The animals in a picture, caught at one moment, so that a link can put them back. What an animal does
 * depends on where the visitor has been, so the world's time alone would not. */
#pragma once

#include "sim/sim.h"

enum { SNAPSHOT_ANIMALS = 10, SNAPSHOT_NUMBERS = 42 };

/* Its index among its kind, then its pose and its errand. A number that a link leaves out is 0. Positions are
 * from the origin that belongs to the camera's spot. */
typedef struct {
    figure_kind_t kind;
    float numbers[SNAPSHOT_NUMBERS];
} caught_animal_t;

typedef struct {
    int count;
    caught_animal_t animals[SNAPSHOT_ANIMALS]; /* the camera's subject first, and then the largest */
} snapshot_t;

void snapshot_take(const sim_t *sim, snapshot_t *out);
/* Puts those back whose numbers make sense, and sends away any other that would be in the picture. Returns
 * the slot of the first, or -1. */
int snapshot_restore(sim_t *sim, const snapshot_t *snapshot);
