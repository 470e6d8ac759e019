/* Takes photo mode's camera to a prop. */
#pragma once

#include "sim/sim.h"

typedef enum { VISIT_LOOK, VISIT_ORBIT, VISIT_FOLLOW, VISIT_RIDE } visit_t;

/* The prop is one of those at home. The last two ways need it to have a seat, and set a paused world going.
 */
void visit_begin(sim_t *sim, const prop_t *prop, visit_t way);
/* Moves the pivot with what carries it, unless the visitor flies off. It comes before photo_advance(). */
void visit_keep_up(sim_t *sim);
