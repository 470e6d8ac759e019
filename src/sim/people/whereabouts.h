/* Where an inhabitant is, and what they are doing, at any moment. */
#pragma once

#include "packet/joints.h"
#include "sim/people/actions.h"

typedef struct {
    basis_t place; /* unit axes; they face along z */
    doing_t doing;
} whereabouts_t;

/* From 0 to 1, as they come out and go in. */
float inhabitant_presence(const inhabitant_t *inhabitant, float hour);
whereabouts_t inhabitant_at(const inhabitant_t *inhabitant, const joint_poses_t *joints, double time);
