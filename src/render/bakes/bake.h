/* Bakes every texture on the GPU, in steps short enough not to trip a driver's watchdog. */
#pragma once

#include "render/scene/geometry.h"
#include "render/tier.h"

typedef struct {
    resources_t *res;
    const geometry_t *geometry;
    draw_list_t *list;
    const flora_t *flora;
    const tier_t *tier;
} bakery_t;

int bake_step_count(const flora_t *flora);
/* Steps must be run in order. They borrow the G-buffer, and leave it at a size of their own. */
void bake_step(const bakery_t *bakery, int step);

const char *tile_name(int tile);
