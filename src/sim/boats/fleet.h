/* The boats that sail. The clock moves each round its course until the visitor calls or steers it, and again
 * once it is out of their sight. All zeros is that first state. The world must be at home, with props. */
#pragma once

#include "sim/boats/route.h"
#include "sim/boats/vessel.h"

typedef enum {
    ERRAND_CLOCK,
    ERRAND_PATROL,
    ERRAND_STEERED,
    ERRAND_LYING,
    ERRAND_PLANNING, /* this and those below have a goal */
    ERRAND_SAILING,
    ERRAND_BERTHING,
} errand_t;

typedef struct {
    v3_t at, heading;
    v3_t shore;      /* where its passengers wait */
    bool is_landing; /* if not, it is a point of the course */
} goal_t;

typedef struct {
    errand_t errand;
    float seconds; /* on it */
    vessel_t vessel;
    goal_t goal;
    path_t route;
} voyage_t;

typedef struct {
    voyage_t voyages[SAILING_BOATS];
    route_search_t search;
    int planner; /* the boat that has the search, plus 1 */
} fleet_t;

typedef struct {
    v3_t feet, eye;
    const hull_t *aboard;  /* or NULL */
    float forward, rudder; /* -1 to 1, if they steer */
    bool hurry;
} visitor_t;

static inline bool voyage_is_to_landing(const voyage_t *voyage) {
    return voyage->errand >= ERRAND_PLANNING && voyage->goal.is_landing;
}

/* `share` is how far the moment is from the step before to the last. */
void fleet_fill_helms(const fleet_t *fleet, float share, joint_moment_t *moment);
void fleet_step(fleet_t *fleet, const joint_moment_t *moment, visitor_t visitor, float seconds);
void fleet_give_errand(fleet_t *fleet, const joint_moment_t *moment, int boat, errand_t errand);
/* Sends the ferry to the pier, or to lie off the island's shore. Returns false if there is no water there. */
bool fleet_send_ferry(fleet_t *fleet, const joint_moment_t *moment, v3_t shore);
/* Puts it a little short of its landing. */
void fleet_hasten_ferry(fleet_t *fleet, const joint_moment_t *moment);
/* Whether that would save any time. */
bool fleet_can_hasten_ferry(const fleet_t *fleet);
void fleet_wakes(const fleet_t *fleet, const joint_moment_t *moment, wake_t wakes[WAKE_MAX]);
