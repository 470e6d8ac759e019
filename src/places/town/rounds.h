/* The rounds that the town's people walk. Each wanders over a net of the streets, and comes back the same
 * way.
 */
#pragma once

#include "building/masonry.h"
#include "places/folk.h"
#include "places/town/layout.h"

enum { WAYPOINT_MAX = 640, WAYPOINT_LINKS = 12 };

typedef struct {
    struct {
        v3_t at; /* in the plan */
        uint16_t to[WAYPOINT_LINKS];
        int8_t lanes[WAYPOINT_LINKS]; /* that are clear on the way to each, or -1 until that is known */
        int count;
    } points[WAYPOINT_MAX];
    int count;
    const town_site_t *site;
    const masonry_t *solids;
} street_net_t;

void street_net_lay(street_net_t *net, const town_site_t *site, const street_plan_t *layout,
                    const masonry_t *solids);
/* From near a point of the plan, and keeping to within about `range` of it. */
void round_plan(circuit_t *round, street_net_t *net, v3_t home, float range, rng_t *rng);
