#include "places/junctions.h"

#include "places/scenery.h"
#include "places/valley/land.h"

#define BEFORE_END 4.0f /* metres of the trail, so that the last stop has the fork behind it */
#define FROM_SHORE 5.5f /* beyond the boulders that ring the pool */
#define FROM_BROOK 4.5f

static void lead_upward(junctions_t *junctions, const site_t *site) {
    static const float ROUND_POOL[] = {-160, -138, -116, -98}; /* degrees from the way to the fall */
    /* The stair slants up where the rock face has sunk into the slope. */
    static const struct {
        float across, share; /* of the way up the ramp */
    } STAIR[] = {{-25, -3.0f}, {-33, -0.6f}, {-41, 0.2f}, {-48, 0.55f}, {-51, 0.85f}, {-49, 1.25f}};
    lead_t *lead = &junctions->upward;
    const area_t *pool = &site->pool;
    APPEND(lead->corners, lead->count) = path_point(&site->trail, TRAIL_LENGTH - BEFORE_END);
    for (int i = 0; i < COUNT(ROUND_POOL); i++) {
        const v3_t outward = v3_turn(pool->axis, v3_right_of(pool->axis), ROUND_POOL[i] * DEGREES);
        APPEND(lead->corners, lead->count) = v3_step(pool->centre, outward, pool->radius + FROM_SHORE);
    }
    junctions->stair_foot = lead->count;
    for (int i = 0; i < COUNT(STAIR); i++) {
        const range_t ramp = land_cliff_ramp(STAIR[i].across);
        const cliff_place_t place = {STAIR[i].across, ramp.min + (ramp.max - ramp.min) * STAIR[i].share};
        APPEND(lead->corners, lead->count) = land_cliff_point(site, place, 0);
    }
}

static void lead_downward(lead_t *lead, const site_t *site) {
    enum { FIRST_LEAP = 16, STRIDE = 5 }; /* points of the brook */
    const v3_t start = site->trail.points[0];
    APPEND(lead->corners, lead->count) = start;
    APPEND(lead->corners, lead->count) = v3_step(start, path_direction(&site->trail, 0), -5);
    for (int i = (int)path_nearest(&site->brook, start.x, start.z).along - FIRST_LEAP; i > 0; i -= STRIDE)
        APPEND(lead->corners, lead->count) = v3_add(path_mean(&site->brook, i, 2), v3(FROM_BROOK, 0, 0));
}

junctions_t junctions_of(uint32_t seed) {
    site_t site = {0};
    site_plan(&site, seed);
    junctions_t junctions = {.kept = {v3(0, 0, 0), v3(SITE_WIDTH, 0, SITE_DEPTH)},
                             .temple = site.temple.centre};
    lead_upward(&junctions, &site);
    lead_downward(&junctions.downward, &site);
    return junctions;
}
