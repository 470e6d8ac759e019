/* The valley's two levels of water: the pool with the brook that drains it, and the stream above the fall. */
#include "land/currents.h"
#include "places/valley/valley.h"

static water_t water_below(const void *owner, float x, float z) {
    return site_water(&((const valley_t *)owner)->site, x, z, false);
}

static water_t water_above(const void *owner, float x, float z) {
    return site_water(&((const valley_t *)owner)->site, x, z, true);
}

static brink_t brink_of_fall(const void *owner, v3_t point) {
    const valley_t *valley = owner;
    const cliff_place_t place = land_cliff_place(&valley->site, point.x, point.z);
    const lip_t lip = cliff_lip(&valley->cliff, &valley->site, place.across);
    const float beside_lip = smoothstep(-0.6f, 0, fabsf(place.across) - LIP_HALF_WIDTH);
    return (brink_t){.before = 2 * (place.behind - lip.behind - 0.1f - 4 * beside_lip -
                                    1.5f * smoothstep(-0.2f, 0.1f, lip.aside)),
                     .sunk = lip_sinking(lip, place.behind)};
}

void valley_trace_currents(const valley_t *valley, scenery_t *scenery) {
    const site_t *site = &valley->site;
    const box_t bounds = {.max = v3(SITE_WIDTH, 0, SITE_DEPTH)};
    const reach_t reaches[] = {
        {.seed = site->seed,
         .bounds = bounds,
         .owner = valley,
         .water = water_below,
         .course = &site->brook,
         .fall = &scenery->falls[valley->fall_index],
         .running_body = valley->brook_index,
         .still_body = valley->pool_index},
        {.seed = site->seed,
         .bounds = bounds,
         .owner = valley,
         .water = water_above,
         .brink = brink_of_fall,
         .course = &site->stream,
         .running_body = valley->stream_index},
    };
    for (int i = 0; i < COUNT(reaches); i++)
        currents_trace(scenery->currents, &reaches[i], scenery->boulders);
}
