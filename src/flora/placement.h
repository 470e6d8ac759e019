/* Decides what grows where. Each layer is a grid of berths with at most one plant each, and a berth
 * depends only on the seed and its coordinates. */
#pragma once

#include "places/valley/ruins.h"

typedef struct {
    const site_t *site;
    const flora_t *flora;
    const ruins_t *ruins;
    const chunk_t *chunk; /* the one that holds the plot; its ground must be shaped */
} placement_t;

/* Metres either side of the trail's centre line that plants are kept back from. */
#define CORRIDOR_HALF_WIDTH 0.25f
/* Half-widths of the tread within which nothing takes root. */
#define TREAD_EDGE 0.85f
/* Metres either side of the centre line that stay clear of wood that blocks the walker. */
#define SOLID_CLEARANCE 0.95f

/* Fills one plot, whose coordinates count from the world's origin, into `plants`. */
plot_t place_layer(const placement_t *placement, layer_t layer, int column, int row, plant_t *plants,
                   int room);
