#include "sim/boats/fleet.h"

#include "core/angles.h"
#include "sim/boats/chart.h"

/* Metres a second. */
#define CREEK_SPEED 2.4f
#define SEA_SPEED 4.5f
#define WARPING_SPEED 0.9f
/* Metres. */
#define LOOK_AHEAD 7.0f
#define BERTHING_REACH 9.0f
#define SHORT_OF_LANDING 28.0f
#define LOOKOUT_REACH 30.0f /* within which a boat must mind another */
#define WAITS_WITHIN 90.0f  /* of the visitor */
#define OUT_OF_SIGHT 500.0f
/* Seconds. */
#define LONGEST_BERTHING 20.0f
#define PATIENCE 20.0f

_Static_assert(SAILING_BOATS == 2 && WAKE_MAX == SAILING_BOATS + 1,
               "each has one other, and a swimmer is the last");

static const harbour_t *harbour_of(const joint_moment_t *moment) {
    return &moment->world->scenery.props->harbour;
}

void fleet_fill_helms(const fleet_t *fleet, float share, joint_moment_t *moment) {
    for (int i = 0; i < SAILING_BOATS; i++) {
        const helm_t *now = &fleet->voyages[i].vessel.now, *before = &fleet->voyages[i].vessel.before;
        if (fleet->voyages[i].errand == ERRAND_CLOCK) continue;
        moment->helms[i] = (helm_t){now->joint, v3_mix(before->at, now->at, share),
                                    mixf(before->heading, now->heading, share), now->rudder};
    }
}

static keep_out_t other_boat(const fleet_t *fleet, const joint_moment_t *moment, int boat) {
    joint_moment_t latest = *moment;
    fleet_fill_helms(fleet, 1, &latest);
    const hull_t *hull = &harbour_of(moment)->hulls[1 - boat];
    const basis_t frame = joint_on_chart(&latest, hull->joint);
    return hull_keep_out(hull, frame.origin, frame.x);
}

void fleet_give_errand(fleet_t *fleet, const joint_moment_t *moment, int boat, errand_t errand) {
    voyage_t *voyage = &fleet->voyages[boat];
    if (voyage->errand == ERRAND_CLOCK)
        voyage->vessel = vessel_from_clock(moment, &harbour_of(moment)->hulls[boat]);
    if (fleet->planner == boat + 1) fleet->planner = 0;
    voyage->errand = errand;
    voyage->seconds = 0;
}

bool fleet_send_ferry(fleet_t *fleet, const joint_moment_t *moment, v3_t shore) {
    const harbour_t *harbour = harbour_of(moment);
    goal_t goal = {harbour->berth, harbour->berth_heading, shore, true};
    if (level_distance(shore, harbour->pier) > WAITS_WITHIN) {
        if (!chart_anchorage(moment->world, shore, &goal.at)) return false;
        goal.heading = v3_unit(v3_flat(v3_sub(shore, goal.at)));
    }
    fleet_give_errand(fleet, moment, FERRY, ERRAND_PLANNING);
    fleet->voyages[FERRY].goal = goal;
    return true;
}

/* With no route, it waits to be hastened or given up. Returns whether the search is still on. */
static bool plan(fleet_t *fleet, const joint_moment_t *moment, int boat) {
    voyage_t *voyage = &fleet->voyages[boat];
    if (fleet->planner == 0) {
        route_begin(&fleet->search, moment->world, voyage->vessel.now.at, voyage->goal.at);
        fleet->planner = boat + 1;
    }
    if (fleet->planner != boat + 1) return false;
    const route_status_t status = route_continue(&fleet->search, moment->world, &voyage->route);
    if (status == ROUTE_FOUND) fleet_give_errand(fleet, moment, boat, ERRAND_SAILING);
    return status == ROUTE_SEARCHING;
}

bool fleet_can_hasten_ferry(const fleet_t *fleet) {
    const voyage_t *voyage = &fleet->voyages[FERRY];
    return voyage_is_to_landing(voyage) &&
           level_distance(voyage->vessel.now.at, voyage->goal.at) > 1.5f * SHORT_OF_LANDING;
}

void fleet_hasten_ferry(fleet_t *fleet, const joint_moment_t *moment) {
    voyage_t *voyage = &fleet->voyages[FERRY];
    const path_t *route = &voyage->route;
    if (fleet->planner != FERRY + 1) fleet->planner = 0;
    while (voyage->errand == ERRAND_PLANNING && plan(fleet, moment, FERRY)) continue;
    if (voyage->errand == ERRAND_PLANNING) {
        vessel_put(&voyage->vessel, voyage->goal.at, voyage->goal.heading);
        fleet_give_errand(fleet, moment, FERRY, ERRAND_BERTHING);
        return;
    }
    float along = path_length(route) - SHORT_OF_LANDING / route->spacing;
    do {
        vessel_put(&voyage->vessel, path_point(route, along), path_direction(route, along));
        along -= 1;
    } while (along > 0 && vessel_room(&voyage->vessel, moment->world, other_boat(fleet, moment, FERRY)) < 0);
}

/* It bears away from a boat that lies ahead. */
static orders_t make_for(const vessel_t *vessel, v3_t target, float speed, keep_out_t other) {
    const basis_t frame = basis_along(vessel->now.at, v3_heading(vessel->now.heading, 0));
    const v3_t met = basis_local(&frame, keep_out_nearest(other, v3_step(frame.origin, frame.x, LOOK_AHEAD)));
    const float in_the_way =
        smoothstep(0, 3, met.x) * smoothstep(16, 10, met.x) * smoothstep(4, 2.5f, fabsf(met.z));
    const float turn = turn_to(vessel->now.heading, v3_sub(target, frame.origin));
    return (orders_t){speed * smoothstep(1.4f, 0.3f, fabsf(turn)) * (1 - 0.5f * in_the_way),
                      mixf(clampf(2 * turn, -1, 1), met.z > 0.5f ? -1 : 1, 0.7f * in_the_way)};
}

static orders_t follow(const vessel_t *vessel, const path_t *path, bool closed, float speed,
                       keep_out_t other) {
    const float along = path_nearest(path, vessel->now.at.x, vessel->now.at.z).along +
                        LOOK_AHEAD * maxf(speed / CREEK_SPEED, 0.8f) / path->spacing;
    return make_for(vessel, path_point(path, closed ? fmodf(along, path_length(path)) : along), speed, other);
}

/* Either end of it may lead. */
static orders_t berth(const voyage_t *voyage) {
    const helm_t *helm = &voyage->vessel.now;
    const v3_t gap = v3_sub(voyage->goal.at, helm->at);
    return (orders_t){
        .rudder = 2 * remainderf(turn_to(helm->heading, voyage->goal.heading), PI),
        .warp = v3_scale(gap, WARPING_SPEED * saturate(voyage->seconds / 2) / maxf(v3_length(gap), 1))};
}

static orders_t orders_for(const voyage_t *voyage, const joint_moment_t *moment, visitor_t visitor,
                           keep_out_t other) {
    const vessel_t *vessel = &voyage->vessel;
    switch (voyage->errand) {
    case ERRAND_PATROL: return follow(vessel, &harbour_of(moment)->course, true, SAILING_PACE, other);
    case ERRAND_STEERED:
        return (orders_t){visitor.forward * (visitor.forward < 0 ? 1
                                             : visitor.hurry     ? SEA_SPEED
                                                                 : CREEK_SPEED),
                          visitor.rudder};
    case ERRAND_SAILING:
        return follow(
            vessel, &voyage->route, false,
            mixf(CREEK_SPEED, SEA_SPEED, smoothstep(3.5f, 6, chart_depth(moment->world, vessel->now.at))),
            other);
    case ERRAND_BERTHING: return berth(voyage);
    default: return (orders_t){0};
    }
}

static void send_home(fleet_t *fleet, const joint_moment_t *moment, int boat) {
    voyage_t *voyage = &fleet->voyages[boat];
    const path_t *course = &harbour_of(moment)->course;
    const v3_t at = voyage->vessel.now.at;
    voyage->goal = (goal_t){path_point(course, path_nearest(course, at.x, at.z).along)};
    fleet_give_errand(fleet, moment, boat, ERRAND_PLANNING);
}

static float from_visitor(v3_t at, visitor_t visitor) {
    return minf(level_distance(at, visitor.feet), level_distance(at, visitor.eye));
}

/* Only a leap takes the visitor from beside a boat to a harbour that is far from it, and so hides the change.
 */
static bool may_vanish(const harbour_t *harbour, v3_t at, visitor_t visitor) {
    const bool course_is_seen = from_visitor(harbour->berth, visitor) < OUT_OF_SIGHT;
    return from_visitor(at, visitor) > (course_is_seen ? 3 : 1) * OUT_OF_SIGHT;
}

static void review_errand(fleet_t *fleet, const joint_moment_t *moment, int boat, visitor_t visitor) {
    voyage_t *voyage = &fleet->voyages[boat];
    const errand_t errand = voyage->errand;
    const v3_t at = voyage->vessel.now.at;
    const bool aboard = visitor.aboard == voyage->vessel.hull, called = voyage_is_to_landing(voyage);
    const bool wanted =
        aboard || level_distance(called ? voyage->goal.shore : at, visitor.feet) < WAITS_WITHIN;
    const float left = level_distance(at, voyage->goal.at);
    if (!wanted && may_vanish(harbour_of(moment), at, visitor))
        fleet_give_errand(fleet, moment, boat, ERRAND_CLOCK);
    else if (!wanted && (called || (errand == ERRAND_LYING && voyage->seconds > PATIENCE)))
        send_home(fleet, moment, boat);
    else if (errand == ERRAND_PLANNING)
        plan(fleet, moment, boat);
    else if (errand == ERRAND_SAILING && left < BERTHING_REACH)
        fleet_give_errand(fleet, moment, boat, called ? ERRAND_BERTHING : ERRAND_PATROL);
    else if ((errand == ERRAND_STEERED && !aboard) ||
             (errand == ERRAND_BERTHING && voyage->seconds > (left < 0.3f ? 0.4f : 1) * LONGEST_BERTHING))
        fleet_give_errand(fleet, moment, boat, ERRAND_LYING);
}

void fleet_step(fleet_t *fleet, const joint_moment_t *moment, visitor_t visitor, float seconds) {
    for (int boat = 0; boat < SAILING_BOATS; boat++) {
        voyage_t *voyage = &fleet->voyages[boat];
        if (voyage->errand == ERRAND_CLOCK) continue;
        const keep_out_t other = other_boat(fleet, moment, boat);
        if (fleet->voyages[1 - boat].errand == ERRAND_CLOCK &&
            keep_out_distance(other, voyage->vessel.now.at) < LOOKOUT_REACH)
            fleet_give_errand(fleet, moment, 1 - boat, ERRAND_PATROL);
        voyage->seconds += seconds;
        vessel_step(&voyage->vessel, moment->world, other, orders_for(voyage, moment, visitor, other),
                    seconds);
        review_errand(fleet, moment, boat, visitor);
    }
}

void fleet_wakes(const fleet_t *fleet, const joint_moment_t *moment, wake_t wakes[WAKE_MAX]) {
    const harbour_t *harbour = harbour_of(moment);
    for (int i = 0; i < SAILING_BOATS; i++) {
        const voyage_t *voyage = &fleet->voyages[i];
        wakes[i] = voyage->errand == ERRAND_CLOCK ? vessel_from_clock(moment, &harbour->hulls[i]).wake
                                                  : voyage->vessel.wake;
    }
    wakes[SAILING_BOATS] = wake_by_clock(moment, harbour->swimmer, 0.8f, 0.3f, SWIMMING_PACE);
}
