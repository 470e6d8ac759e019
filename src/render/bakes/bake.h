/* Bakes the land's textures on the GPU, in steps short enough not to trip a driver's watchdog. */
#pragma once

#include "render/bakes/bakery.h"
#include "render/bakes/tiles.h"

#include "shared.h"

/* The first steps, which are the noise and all tiles but the litter, need neither flora nor geometry. */
enum { BAKE_STEPS_WITHOUT_FLORA = TILE_COUNT };

int bake_step_count(const flora_t *flora);
/* Steps must be run in order. They borrow the G-buffer, and leave it at a size of their own. */
void bake_step(const bakery_t *bakery, int step);
