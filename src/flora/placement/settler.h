/* Species that a place sets itself, on rock or on masonry, where there are no berths. */
#pragma once

#include "flora/plant.h"

typedef struct {
    const char *species;
    float weight; /* against the others of its list */
    float scale;
    bool needs_height; /* it grows only well above the floor */
    bool hangs;        /* from an edge, and so faces outward */
} settler_t;

/* It makes one draw, however long the list is. */
const settler_t *settler_choose(const settler_t *settlers, int count, rng_t *rng);
