/* How a beast moves: feet that stay where they are put, in a walk that opens into a trot and a gallop. Its
 * measures come from its model's skeleton. */
#pragma once

#include "sim/animals/animal.h"

/* At ease, over a point. */
void four_legs_stand(animal_t *animal, v3_t at);
/* Carries the body to over a point, and lifts and plants the feet under it. */
void four_legs_stride(animal_t *animal, v3_t over, float seconds);
void four_legs_pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time);
