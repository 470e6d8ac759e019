/* The visitor in water that is too deep to stand in. */
#pragma once

#include "sim/walker/walker.h"

#define SWIM_SPEED 1.05f
#define FAST_SWIM_SPEED 1.9f
#define AFLOAT_HEIGHT 0.26f /* of the eyes over the water */

/* Sets a swimmer down with their eyes at a point, or afloat if that is at the surface or just over it.
 * Returns false, and leaves them as they were, if nobody could be swimming there. `heave` is as in walker_t.
 */
bool swim_place(walker_t *walker, const world_t *world, v3_t eye, float heave);
/* Starts or ends the swim, by the depth of the water. Returns whether they are swimming now. */
bool swim_decide(walker_t *walker, const world_t *world);
/* The velocity that a swimmer wants. */
v3_t swim_velocity(walker_t *walker, const world_t *world, intent_t intent);
/* Takes one step, whose level part has been held to the land's reach. */
void swim_move(walker_t *walker, const world_t *world, v3_t move);
