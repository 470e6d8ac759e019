/* What is drawn on a tile with a pen: rivers, footpaths and masonry. */
#pragma once

#include "map/tile.h"

typedef enum { INK_RIVER, INK_CHANNEL, INK_STONE, INK_VERGE, INK_PATH, INK_COUNT } ink_t;

/* How much of each pixel each ink covers, up to 255. */
typedef uint8_t inks_t[MAP_TILE_SIDE][MAP_TILE_SIDE][INK_COUNT];

void lines_draw(inks_t inks, const world_t *world, map_tile_t tile);
