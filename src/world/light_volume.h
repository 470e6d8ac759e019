/* How much sky, and how much light scattered by leaves, reaches each part of the forest. It is traced
 * through the plants that were really placed, and does not depend on the sun. */
#pragma once

#include "places/scenery.h"
#include "world/chunk.h"

typedef struct {
    uint8_t sky;            /* square root of the share of a level surface's skylight that arrives */
    uint8_t from_x, from_z; /* the side that it comes from, -1 to 1 */
    uint8_t glow;           /* square root of the share that arrives after scattering off leaves and ground */
} light_cell_t;

typedef struct {
    v3_t corner; /* the lowest, on a multiple of VOLUME_CELL */
    int columns, rows;
    light_cell_t *cells; /* [layer][row][column], with VOLUME_LAYERS layers */
} light_volume_t;

enum { CHUNK_LIGHT_CELLS = 16 }; /* along its side */

/* The chunks must cover the volume, and may reach beyond it. */
void light_volume_trace(light_volume_t *volume, const chunk_t *const *chunks, int chunk_count,
                        const scenery_t *scenery, const flora_t *flora, arena_t scratch);
/* The share of skylight at a point, 0 to 1. */
float light_volume_sky(const light_volume_t *volume, v3_t point);
