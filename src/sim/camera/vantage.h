/* Chooses where to film an animal from, as a wildlife camera would: well back, with a long lens, near the
 * animal's own level, from the side, and through a gap in the leaves. */
#pragma once

#include "sim/sim.h"

typedef struct {
    v3_t forward;
    float distance, fov;
    float worth; /* how well it shows the animal, from 0 */
} vantage_t;

/* Its `distance` is 0 if the slot has no figure, or one of a kind with no `shot`. */
vantage_t vantage_on(const sim_t *sim, int slot);
