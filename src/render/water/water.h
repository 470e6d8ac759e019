/* All the water that one view sees. The passes draw its surface and its mirror by their own calls. */
#pragma once

#include "render/tier.h"
#include "render/water/mirror.h"

typedef struct {
    const scenery_t *scenery;
    water_surface_t surface;
    mirror_t mirror;
} water_view_t;

void water_upload(resources_t *res, const world_t *world, arena_t scratch);
/* Also tells the frame where the water is. */
void water_find(water_view_t *water, const world_t *world, const view_t *view, double time,
                frame_block_t *frame);
/* Splashes and falls, over the resolved picture, in the pass that is under way. */
void water_draw_spray(const water_view_t *water, resources_t *res, const view_t *unjittered,
                      const tier_t *tier);
