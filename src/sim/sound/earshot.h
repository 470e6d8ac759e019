/* What stands between a listener and a sound: the lie of the land, and masonry. */
#pragma once

#include "world/world.h"

enum { EARSHOT_SECTORS = 64, EARSHOT_SLICES = 2 };

typedef struct {
    const world_t *world;
    v3_t ear;
    /* Metres to the nearest stone on each bearing: level with the ear, and along a rising line. */
    float stone[EARSHOT_SLICES][EARSHOT_SECTORS];
} earshot_t;

void earshot_survey(earshot_t *earshot, const world_t *world, v3_t ear);
/* 0 for a point in plain view, and 1 for one behind a wall or a hill. */
float earshot_occlusion(const earshot_t *earshot, v3_t point);
/* The part of that which is due to masonry. It is much quicker to find. */
float earshot_walls(const earshot_t *earshot, v3_t point);
/* 0 outdoors, and 1 in a stone room. */
float earshot_enclosure(const earshot_t *earshot);
