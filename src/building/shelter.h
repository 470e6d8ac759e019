/* How much daylight the masonry lets in, on a grid fine enough to tell a room from its walls. */
#pragma once

#include "building/masonry.h"
#include "core/arena.h"
#include "shared.h"

/* The square root of the share, [layer][row][column] from SHELTER_CORNER in the masonry's frame. */
typedef struct {
    uint8_t cells[SHELTER_LAYERS][SHELTER_ROWS][SHELTER_COLUMNS];
} shelter_t;

void shelter_trace(shelter_t *shelter, const masonry_t *masonry, arena_t scratch);
/* 0 to 1; 1 outside the grid, or if there is none. */
float shelter_light(const shelter_t *shelter, v3_t point);
