/* An old bridge: a level deck on a row of narrow corbelled arches, with what is left of a rail. */
#pragma once

#include "building/masonry.h"
#include "core/arena.h"

typedef struct {
    v3_t from, to;  /* the ends of the deck's centre line, at one height */
    float water;    /* the level under it */
    float abutment; /* metres at each end that are solid */
    float half_width;
} bridge_t;

void bridge_build(masonry_t *masonry, const bridge_t *bridge, uint32_t seed, arena_t scratch);
