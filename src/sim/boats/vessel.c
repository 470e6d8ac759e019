#include "sim/boats/vessel.h"

#include "core/angles.h"
#include "core/easing.h"
#include "sim/boats/chart.h"

#define TURN_RATE 0.42f   /* radians a second, with the rudder hard over */
#define FENDER 0.3f       /* metres round the hull, */
#define SQUEEZE 0.12f     /* of which this much may give */
#define FIRMEST_PUSH 0.1f /* metres in a step */

enum { STATIONS = 5 }; /* along its keel, at which it feels for room */

wake_t wake_by_clock(const joint_moment_t *moment, int joint, float half_length, float half_beam,
                     float speed) {
    wake_t wake = {half_length, half_beam};
    joint_moment_t past = *moment;
    for (int i = 0; i < WAKE_POINTS; i++) {
        const float age = WAKE_INTERVAL * (float)i;
        past.time = moment->time - age;
        const basis_t frame = joint_on_chart(&past, joint);
        wake.points[i] = (wake_point_t){v3_step(frame.origin, frame.x, half_length), age, speed};
    }
    return wake;
}

vessel_t vessel_from_clock(const joint_moment_t *moment, const hull_t *hull) {
    const basis_t frame = joint_on_chart(moment, hull->joint);
    const helm_t helm = {hull->joint, frame.origin, heading_of(frame.x)};
    return (vessel_t){hull, helm, helm, SAILING_PACE,
                      wake_by_clock(moment, hull->joint, hull->half_length, hull->half_beam, SAILING_PACE)};
}

void vessel_put(vessel_t *vessel, v3_t at, v3_t ahead) {
    vessel->now = vessel->before = (helm_t){vessel->hull->joint, at, heading_of(ahead)};
    for (wake_point_t *point = vessel->wake.points; point < vessel->wake.points + WAKE_POINTS; point++)
        *point = (wake_point_t){at, point->age};
}

static v3_t station(const vessel_t *vessel, int index) {
    const keep_out_t keel = hull_keep_out(vessel->hull, vessel->now.at, v3_heading(vessel->now.heading, 0));
    return v3_mix(keel.from, keel.to, (float)index / (STATIONS - 1));
}

static float spare_at(const vessel_t *vessel, const world_t *world, keep_out_t other, v3_t at) {
    return minf(chart_room(world, at), keep_out_distance(other, at)) - vessel->hull->half_beam - FENDER;
}

float vessel_room(const vessel_t *vessel, const world_t *world, keep_out_t other) {
    float least = AMPLE_ROOM;
    for (int i = 0; i < STATIONS; i++)
        least = minf(least, spare_at(vessel, world, other, station(vessel, i)));
    return least;
}

/* Pushes it off, and turns it, wherever a fender is pressed. Returns whether any is. */
static bool fend_off(vessel_t *vessel, const world_t *world, keep_out_t other) {
    const float probe = 0.25f;
    bool pressed = false;
    for (int i = 0; i < STATIONS; i++) {
        const v3_t at = station(vessel, i);
        const float spare = spare_at(vessel, world, other, at);
        if (spare >= 0) continue;
        const v3_t off = v3(spare_at(vessel, world, other, v3_add(at, v3(probe, 0, 0))) - spare, 0,
                            spare_at(vessel, world, other, v3_add(at, v3(0, 0, probe))) - spare);
        const v3_t push = v3_scale(v3_flat(v3_unit(off)), minf(-0.6f * spare, FIRMEST_PUSH));
        vessel->now.heading +=
            v3_cross(push, v3_sub(at, vessel->now.at)).y / square(vessel->hull->half_length);
        vessel->now.at = v3_add(vessel->now.at, push);
        pressed = true;
    }
    return pressed;
}

/* Pressed from both sides, it keeps to its heading, or else stays where it was. */
static void refuse_squeeze(vessel_t *vessel, const world_t *world, keep_out_t other, helm_t straight) {
    const float room = vessel_room(vessel, world, other);
    if (room >= -SQUEEZE) return;
    const helm_t fended = vessel->now;
    vessel->now = vessel->before;
    const float least = minf(vessel_room(vessel, world, other), -SQUEEZE);
    vessel->now = room >= least ? fended : straight;
    if (vessel_room(vessel, world, other) >= least) return;
    vessel->now.at = vessel->before.at;
    vessel->speed = 0;
}

static void lay_wake(vessel_t *vessel, float seconds) {
    wake_point_t *points = vessel->wake.points;
    for (int i = 1; i < WAKE_POINTS; i++) points[i].age += seconds;
    if (points[1].age > WAKE_INTERVAL) memmove(points + 1, points, (WAKE_POINTS - 1) * sizeof *points);
    points[0] =
        (wake_point_t){v3_step(vessel->now.at, v3_heading(vessel->now.heading, 0), vessel->hull->half_length),
                       0, maxf(vessel->speed, 0)};
}

void vessel_step(vessel_t *vessel, const world_t *world, keep_out_t other, orders_t orders, float seconds) {
    helm_t *helm = &vessel->now;
    helm->heading = remainderf(helm->heading, TAU);
    vessel->before = *helm;
    ease_to(&vessel->speed, orders.speed, 0.6f, seconds);
    ease_to(&helm->rudder, clampf(orders.rudder, -1, 1), 2.5f, seconds);
    helm->heading += TURN_RATE * helm->rudder * seconds;
    helm->at = v3_step(helm->at, v3_step(orders.warp, v3_heading(helm->heading, 0), vessel->speed), seconds);
    const helm_t straight = {
        helm->joint,
        v3_step(vessel->before.at, v3_heading(vessel->before.heading, 0), vessel->speed * seconds),
        vessel->before.heading, helm->rudder};
    if (fend_off(vessel, world, other)) {
        ease_to(&vessel->speed, 0, 1, seconds);
        refuse_squeeze(vessel, world, other, straight);
    }
    lay_wake(vessel, seconds);
}
