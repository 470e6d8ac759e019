#include "render/water/water.h"

#include "render/water/falls.h"
#include "render/water/levels.h"
#include "render/water/splashes.h"

void water_upload(resources_t *res, const world_t *world, arena_t scratch) {
    surface_upload(res, world->scenery.currents);
    levels_upload(res, world, scratch);
}

void water_find(water_view_t *water, const world_t *world, const view_t *view, double time,
                frame_block_t *frame) {
    const scenery_t *scenery = &world->scenery;
    water->scenery = scenery;
    surface_find(&water->surface, scenery->currents, view);
    water->mirror = mirror_choose(scenery, &water->surface, view);
    frame->mirror_level = water->mirror.level - view->origin.y;
    frame->mirror_weight = water->mirror.weight;
    frame->water_seconds = (float)fmod(time, WATER_PERIOD);
    falls_describe(scenery, view->origin, frame);
}

void water_draw_spray(const water_view_t *water, resources_t *res, const view_t *unjittered,
                      const tier_t *tier) {
    splashes_draw(water->scenery, &water->surface, res, unjittered);
    falls_draw(water->scenery, res, unjittered, tier);
}
