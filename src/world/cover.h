/* Seedlings and litter are too many to keep for the whole world. They are made for the plots around the
 * camera as those are asked for, the same every time. */
#pragma once

#include "world/world.h"

enum { COVER_SPAN = 9, COVER_LAYERS = 2, COVER_PLANT_MAX = 776 };

/* No two plots within this distance of a point share a slot. */
#define COVER_REACH_MAX ((COVER_SPAN - 1) / 2.0f * PLOT_METRES)

typedef struct {
    bool filled;
    spot_t origin; /* of the world */
    int column, row;
    plot_t layers[COVER_LAYERS]; /* LAYER_COVER and LAYER_LITTER */
    plant_t plants[COVER_PLANT_MAX];
} cover_plot_t;

typedef struct {
    cover_plot_t slots[COVER_SPAN][COVER_SPAN];
} cover_t;

/* NULL while its chunk is not there. */
const cover_plot_t *cover_plot(cover_t *cover, const world_t *world, int column, int row);
