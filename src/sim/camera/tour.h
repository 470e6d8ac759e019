/* Walks a path by itself, as a camera operator would: evenly, turning gently, and lingering at its views. */
#pragma once

#include "sim/sim.h"

/* From wherever the walker is, after putting them on the path if they are far from it. */
tour_t tour_start(sim_t *sim, int path);
/* Steers and advances the simulation. After the last view it begins again at the first, and returns true. */
bool tour_advance(tour_t *tour, sim_t *sim, double seconds);
