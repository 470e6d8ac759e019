/* How the walker's body meets all that is solid: ground, wood, boulders, masonry and rock faces.
 * Positions are of the feet. */
#pragma once

#include "world/world.h"

typedef struct {
    v3_t feet;
    bool grounded; /* on a surface, or wedged between two */
    bool bumped;   /* the head has met a ceiling */
    bool blocked;  /* there was no room where it was going */
} contact_t;

/* Takes a body one short step. Its feet stay on whatever falls away by no more than `cling` metres. */
contact_t collision_move(const world_t *world, v3_t from, v3_t to, float cling);
/* The lowest surface with room for a body, from about the height of `feet` to `rise` metres over it. Returns
 * false, and leaves `feet`, if there is none. */
bool collision_find_floor(const world_t *world, v3_t *feet, float rise);
/* Whether there is no room for a step to any side. */
bool collision_hemmed_in(const world_t *world, v3_t feet);
/* Where a body comes to stand whose eye is at a point, or somewhere over it. If that is inside something, it
 * is the nearest place with room. */
v3_t collision_stand(const world_t *world, v3_t eye);
