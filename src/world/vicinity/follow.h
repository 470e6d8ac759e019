/* Keeps the vicinity up with the camera, a little in each frame. */
#pragma once

#include "world/world.h"

typedef enum {
    FOLLOW_ON,    /* the next frame of a moving camera */
    FOLLOW_CUT,   /* the first in a new place, which may take longer */
    FOLLOW_WHOLE, /* all that the view needs, however long that takes */
} follow_t;

/* Trees are wanted out to `tree_reach` metres. */
void vicinity_follow(world_t *world, v3_t eye, float tree_reach, follow_t how, arena_t scratch);
/* Moves what it holds by so many metres, which are whole groves. */
void vicinity_shift(vicinity_t *vicinity, v3_t by);
