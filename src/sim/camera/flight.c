#include "sim/camera/flight.h"

#include "core/angles.h"
#include "core/easing.h"
#include "sim/travel.h"

#define GRIP 7.0f /* how fast it reaches the wanted speed, per second */
#define CRUISING_SPEED 8.0f
#define CLIMB_RATE 0.7f /* shares of its height over the land, each second */
/* Metres over the land, and the seconds of travel that are added: a quick camera sees coarser ground. */
#define CLEARANCE 0.5f
#define CLEARANCE_SECONDS 0.02f
#define LONGEST_MOVE 0.1f /* seconds */

enum { DOUBLINGS_MAX = 10, MOVES_MAX = 200 };

void flight_intend(photo_t *flier, flight_intent_t intent) {
    flier->intent = intent;
    /* A thumb that wavers on the pad is not tapping. */
    if (intent.forward <= 0) flier->pushed = false;
    if (flier->pushed || intent.forward < 0.9f) return;
    flier->doublings = flier->rested < TAP_SECONDS ? mini(flier->doublings + 1, DOUBLINGS_MAX) : 0;
    flier->pushed = true;
    flier->rested = 0;
}

void flight_move(photo_t *flier, float speed, float climb, float seconds) {
    const flight_intent_t intent = flier->intent;
    if (!flier->pushed) flier->rested += seconds;
    if (flier->rested >= TAP_SECONDS) flier->doublings = 0;
    v3_t forward = v3_heading(flier->heading, flier->pitch);
    v3_t way = v3_step(v3_step(v3_scale(forward, intent.forward), v3_right_of(forward), intent.right), V3_UP,
                       intent.up);
    speed = minf(speed * (float)(1 << flier->doublings) * (intent.hurry ? 3 : 1), FASTEST_FLIGHT);
    v3_t wanted = v3_scale(way, speed / maxf(v3_length(way), 1));
    wanted.y += intent.up * maxf(minf(climb, FASTEST_FLIGHT) - speed, 0);
    /* The exact integral, so that the way is the same at any frame rate. */
    v3_t gap = v3_sub(flier->velocity, wanted);
    flier->pivot = v3_step(v3_step(flier->pivot, wanted, seconds), gap, damping(GRIP, seconds) / GRIP);
    flier->velocity = v3_mix(flier->velocity, wanted, damping(GRIP, seconds));
}

v3_t flight_confine(const world_t *world, v3_t to, float clearance) {
    to = world_point(world, travel_limit(world_spot(world, to)), minf(to.y, LAND_CEILING));
    /* A rock face stands in front of the ground. Deeper in than this, the ground itself lifts the camera. */
    const rock_overlap_t rock = world_rock_overlap(world, v3_step(to, V3_UP, -0.6f), 1, 0.3f);
    if (rock.depth > 0 && rock.depth < 2) to = v3_step(to, rock.axis, -rock.depth);
    to.y = maxf(to.y, world_ground(world, to.x, to.z).height + clearance);
    return to;
}

void flight_take_off(sim_t *sim) {
    camera_rig_t *rig = &sim->rig;
    const camera_t camera = sim_camera(sim);
    const flight_intent_t held = camera_is_steered(rig->mode) ? rig->photo.intent
                                 : rig->mode == CAMERA_TOUR
                                     ? (flight_intent_t){0}
                                     : (flight_intent_t){sim->intent.forward, sim->intent.right};
    *rig = (camera_rig_t){CAMERA_AIRBORNE, rig->lens, camera.position, .flying = true,
                          .photo = {.pivot = camera.position, .rested = TAP_SECONDS}};
    turn_view(&rig->photo.heading, &rig->photo.pitch, heading_of(camera.forward),
              elevation_of(camera.forward));
    flight_intend(&rig->photo, held);
    sim_intend(sim, (intent_t){0});
    flight_advance(sim, 0);
}

void flight_advance(sim_t *sim, float seconds) {
    camera_rig_t *rig = &sim->rig;
    photo_t *flier = &rig->photo;
    const int moves = clampi((int)ceilf(seconds / LONGEST_MOVE), 1, MOVES_MAX);
    for (int i = 0; i < moves; i++) {
        const float over = flier->intent.up == 0 ? 0 : flier->pivot.y - world_floor(sim->world, flier->pivot);
        flight_move(flier, CRUISING_SPEED, CLIMB_RATE * over, seconds / (float)moves);
        const float clearance = CLEARANCE + CLEARANCE_SECONDS * v3_length(v3_flat(flier->velocity));
        rig->position = flier->pivot = flight_confine(sim->world, flier->pivot, clearance);
        travel_keep_up(sim);
    }
    rig->forward = v3_unit(v3_heading(flier->heading, flier->pitch));
}
