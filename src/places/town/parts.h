/* The town's parts other than its houses. Each takes a maker in the town's plan. */
#pragma once

#include "places/town/people.h"
#include "props/goods.h"

#define COBBLES FINISH(COBBLES, 0x605a52)
#define BRIDGE_X 1.0f
#define JETTY_X 121.0f
#define TOWER_HEIGHT 21.0f /* to the floor of its gallery */

void make_paving(const maker_t *plan, const street_plan_t *layout);
/* The lines of washing and of flags that cross the lanes. */
void make_lines(const maker_t *plan, const street_plan_t *layout);
/* Into the maker's garden. */
void make_street_trees(const maker_t *plan);
/* With its jetty, and all that stands on it. */
void make_quay(const maker_t *plan);
/* From the quay over the river, to the nearest path on the other bank. */
void make_town_bridge(const maker_t *plan, const town_site_t *site);
/* Those that lie at the quay, and the two that sail. */
void make_boats(const maker_t *plan, const town_site_t *site);
void make_market(const maker_t *plan);
/* At the maker's origin, with its counter towards z. */
void make_stall(maker_t maker);
void make_tower(const maker_t *plan);
void make_fair(const maker_t *plan);
void make_beach(const maker_t *plan);
/* Great oaks, and into `fungi` the mushrooms beside some of them. Returns a cluster well inside, with most of
 * the wood behind it. */
const prop_t *make_wood(const maker_t *plan, garden_t *fungi);

/* Makes a prop that stands on the ground at a point of the plan. */
static inline void stand_thing(const maker_t *plan, float x, float z, float turns, const char *name,
                               void (*make)(maker_t maker)) {
    maker_t maker = maker_at(plan, x, 0, z, turns);
    maker_settle(&maker);
    maker.frame.origin.y = maxf(maker.frame.origin.y, x < QUAY_END ? QUAY_TOP : 0) + 0.02f;
    make_thing(maker, name, make);
}
