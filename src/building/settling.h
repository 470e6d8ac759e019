/* How a building moves as its footings give: courses sag, walls and pillars lean, and cracks open. */
#pragma once

#include "building/masonry.h"

/* In the masonry's frame. */
typedef struct {
    uint32_t seed;
    const v3_t *soft_spots; /* over which it has sunk furthest */
    const v3_t *wedges;     /* where a tree stands on it, and has prised it apart */
    int soft_spot_count, wedge_count;
    v3_t brace; /* where the walls that lean are held upright */
} settling_t;

/* Where a point of the building has got to. */
v3_t settling_move(const settling_t *settling, v3_t point);
/* Moves every block. The masonry must then be tidied. */
void settling_apply(const settling_t *settling, masonry_t *masonry);
