#include "sim/camera/rig.h"

#include "core/angles.h"
#include "sim/camera/photo.h"
#include "sim/camera/tour.h"
#include "sim/camera/visit.h"
#include "sim/travel.h"

/* The tour's steps end with it, while any input that a visitor holds goes on. */
static void take_over(sim_t *sim) {
    if (sim->rig.mode != CAMERA_TOUR) return;
    sim->rig.mode = CAMERA_WALK;
    sim_intend(sim, (intent_t){0});
}

/* A link high over deep water has left them standing at the bottom of it. */
static void bring_to_surface(sim_t *sim) {
    const walker_t *walker = &sim->walker;
    if (walker->swimming || sim->passenger.joint || water_over(sim->world, walker->feet) <= DEEPEST_WADE)
        return;
    sim_stand(sim, v3(sim->eye.x, sea_or_floor(&sim->sea, sim->world, sim->eye, sim->time), sim->eye.z),
              v3_heading(walker->heading, walker->pitch));
}

void rig_leave(sim_t *sim) {
    take_over(sim);
    sim->rig = (camera_rig_t){CAMERA_WALK};
}

void rig_return(sim_t *sim) {
    const bool was_free = camera_is_free(sim->rig.mode);
    rig_leave(sim);
    if (!was_free) return;
    travel_to_walker(sim);
    bring_to_surface(sim);
}

void rig_land(sim_t *sim) {
    camera_rig_t *rig = &sim->rig;
    const flight_intent_t held = rig->photo.intent;
    travel_land(sim, outlook_from(sim->world->origin, rig->position, rig->forward));
    *rig = (camera_rig_t){CAMERA_WALK};
    sim_intend(sim, (intent_t){held.forward, held.right});
}

void rig_fix(sim_t *sim, camera_t camera) {
    camera_rig_t *rig = &sim->rig;
    take_over(sim);
    rig->position = camera.position;
    rig->forward = camera.forward;
    rig->lens.fov = camera.fov;
    if (camera_is_photo(rig->mode)) {
        photo_begin(sim);
    } else {
        rig->mode = CAMERA_FIXED;
        rig->hovering = rig->flying = false;
    }
}

bool rig_steer(sim_t *sim, rig_input_t input) {
    camera_rig_t *rig = &sim->rig;
    const float forward = clampf(input.forward, -1, 1), right = clampf(input.right, -1, 1);
    if (camera_is_steered(rig->mode)) {
        const float up = (float)(input.jump - input.sink);
        flight_intend(&rig->photo, (flight_intent_t){forward, right, up, input.sprint && !input.sink});
        return false;
    }
    const bool moves = forward != 0 || right != 0 || input.jump;
    const bool lands = moves && rig->mode == CAMERA_FIXED && rig->hovering;
    if (moves) take_over(sim);
    if (lands) rig_return(sim);
    sim_intend(sim, (intent_t){forward, right, input.sprint, input.jump, input.sink});
    return lands;
}

void rig_look(sim_t *sim, float yaw, float pitch) {
    camera_rig_t *rig = &sim->rig;
    if (yaw == 0 && pitch == 0) return;
    if (camera_is_photo(rig->mode)) {
        photo_look(&rig->photo, yaw, pitch);
        photo_advance(sim, 0);
    } else if (rig->mode == CAMERA_AIRBORNE) {
        photo_look(&rig->photo, yaw, pitch);
        flight_advance(sim, 0);
    } else if (rig->mode == CAMERA_FIXED) {
        float heading = heading_of(rig->forward), elevation = elevation_of(rig->forward);
        turn_view(&heading, &elevation, yaw, pitch);
        rig->forward = v3_heading(heading, elevation);
    } else {
        take_over(sim);
        sim_look(sim, yaw, pitch);
    }
}

float rig_timescale(const camera_rig_t *rig) {
    return camera_is_photo(rig->mode) ? rig->lens.timescale : 1;
}

bool rig_advance(sim_t *sim, double seconds) {
    if (sim->rig.mode == CAMERA_TOUR) return tour_advance(&sim->rig.tour, sim, seconds);
    sim_advance(sim, seconds * rig_timescale(&sim->rig));
    if (sim->rig.mode == CAMERA_AIRBORNE) flight_advance(sim, (float)seconds);
    if (!camera_is_photo(sim->rig.mode)) return false;
    visit_keep_up(sim);
    return photo_advance(sim, (float)seconds);
}

float rig_focus(const camera_rig_t *rig) {
    if (rig->lens.focus == 0 && rig->mode == CAMERA_TOUR) return rig->tour.focus;
    if (rig->lens.focus > 0 || rig->mode != CAMERA_FOLLOW) return rig->lens.focus;
    return maxf(v3_distance(rig->position, rig->photo.pivot), 0.1f);
}
