#include "sim/camera/viewpoint.h"

#include "packet/weather.h"
#include "sim/boarding.h"
#include "sim/camera/rig.h"
#include "sim/camera/tour.h"

#define STANDING_TOLERANCE 1.0f /* metres of height by which a link on foot may miss the walker's eyes */
#define HIGHEST_FOOTING 3.0f    /* metres by which a named view on foot may be over the ground */

viewpoint_t viewpoint_unchanged(const camera_rig_t *rig) {
    return (viewpoint_t){rig->mode, rig->lens, rig->flying, .subject = ANY_ANIMAL};
}

static outlook_t outlook_of(spot_t origin, const walker_t *walker) {
    return outlook_from(origin, walker_eye(walker), v3_heading(walker->heading, walker->pitch));
}

/* Without the bob of the head, and after any jump or fall. */
static outlook_t walker_at_rest(const sim_t *sim) {
    walker_t walker = sim->walker;
    if (!walker.grounded && !walker.swimming && sim_has_walker(sim) && !sim->rig.flying)
        walker = walker_stand(sim->world, v3_step(walker.feet, V3_UP, WALKER_EYE_HEIGHT), walker.heading,
                              walker.pitch);
    return outlook_of(sim->walker_origin, &walker);
}

/* A link holds no boat and no ride, so it has a passenger ashore. */
static outlook_t walker_in_link(const sim_t *sim) {
    if (!sim->passenger.joint) return walker_at_rest(sim);
    return outlook_from(sim->walker_origin, sim->passenger.ashore, walker_at_rest(sim).forward);
}

outlook_t viewpoint_outlook(const sim_t *sim) {
    const camera_rig_t *rig = &sim->rig;
    return camera_is_free(rig->mode) ? outlook_from(sim->world->origin, rig->position, rig->forward)
                                     : walker_at_rest(sim);
}

viewpoint_t viewpoint_of(const sim_t *sim, bool with_animals) {
    const camera_rig_t *rig = &sim->rig;
    viewpoint_t viewpoint = viewpoint_unchanged(rig);
    viewpoint.has_camera = viewpoint.has_time = true;
    viewpoint.time = sim->time;
    viewpoint.camera = camera_is_free(rig->mode) ? viewpoint_outlook(sim) : walker_in_link(sim);
    if (!camera_is_photo(rig->mode)) return viewpoint;
    viewpoint.has_walker = !rig->walker_hidden && !rig->flying;
    viewpoint.walker = walker_in_link(sim);
    viewpoint.has_animals = with_animals;
    if (with_animals) snapshot_take(sim, &viewpoint.animals);
    if (camera_has_subject(rig->mode)) viewpoint.subject = rig->photo.kind;
    if (viewpoint.mode > CAMERA_FLY)
        viewpoint.distance = clampf(v3_distance(rig->position, rig->photo.pivot), 0.1f, FARTHEST_ORBIT);
    return viewpoint;
}

static bool moves(const viewpoint_t *viewpoint) {
    return viewpoint->has_share || viewpoint->has_camera;
}

/* Jumps to a viewpoint's new place, and returns the camera there. */
static camera_t arrive(sim_t *sim, const viewpoint_t *viewpoint, float fov) {
    const world_t *world = sim->world;
    travel_jump(sim, viewpoint->has_camera ? viewpoint->camera.spot : (spot_t){0});
    if (viewpoint->has_camera)
        return (camera_t){outlook_eye(world, viewpoint->camera), viewpoint->camera.forward, fov};
    const ways_t *ways = &world->scenery.ways;
    const v3_t above = v3_step(ways_point(ways, viewpoint->path, viewpoint->share), V3_UP, 1);
    return (camera_t){v3_step(walker_stand(world, above, 0, 0).feet, V3_UP, WALKER_EYE_HEIGHT),
                      ways_outlook(ways, viewpoint->path, viewpoint->share), fov};
}

/* Dunes move, so a view from one is taken from the crest that is nearest now. */
static v3_t crest_near(const world_t *world, v3_t eye) {
    const float reach = 40;
    v3_t best = v3(eye.x, -LAND_CEILING, eye.z);
    for (int i = 0; i <= 2 * (int)reach; i++) {
        v3_t at = v3_step(eye, WIND_DIRECTION, (float)i - reach);
        at.y = world_ground(world, at.x, at.z).height;
        if (at.y - 0.04f * level_distance(at, eye) > best.y - 0.04f * level_distance(best, eye)) best = at;
    }
    return v3_step(best, V3_UP, WALKER_EYE_HEIGHT);
}

/* Turns a viewpoint's place into a share of the first path, or a camera. One in the air is taken flying. */
static void look_up_place(sim_t *sim, viewpoint_t *viewpoint) {
    const world_t *world = sim->world;
    const named_view_t *listed = ways_view_named(&world_home_scenery(world)->ways, viewpoint->place);
    if (!listed || viewpoint->has_camera) return;
    const named_view_t view = *listed; /* a jump may empty the list */
    if (view.path == 0) {
        viewpoint->has_share = true;
        viewpoint->share = view.share;
        return;
    }
    viewpoint->has_camera = true;
    outlook_t *outlook = &viewpoint->camera;
    *outlook = outlook_from((spot_t){0}, v3_step(view.position, V3_UP, WALKER_EYE_HEIGHT), view.direction);
    travel_jump(sim, outlook->spot);
    v3_t eye = outlook_eye(world, *outlook);
    if (eye.y - world_floor(world, eye) < WALKER_EYE_HEIGHT &&
        world_water_depth(world, eye.x, eye.z) > DEEPEST_WADE) {
        /* One at the surface rides the waves. */
        if (eye.y > world_floor(world, eye))
            outlook->height += sea_or_floor(&sim->sea, world, eye, sim->time) - world_floor(world, eye);
        return;
    }
    if (world_ground(world, eye.x, eye.z).biome == BIOME_DUNES) eye = crest_near(world, eye);
    const v3_t feet = walker_stand(world, eye, 0, 0).feet;
    if (eye.y - WALKER_EYE_HEIGHT - feet.y <= HIGHEST_FOOTING) {
        *outlook = outlook_from(world->origin, v3_step(feet, V3_UP, WALKER_EYE_HEIGHT), view.direction);
    } else if (viewpoint->mode == CAMERA_WALK && !viewpoint->stays_down) {
        viewpoint->mode = CAMERA_AIRBORNE;
        viewpoint->flying = true;
    }
}

/* Puts the walker at a new place. A view that no standing walker has is shown by a hovering camera. */
static void move_on_foot(sim_t *sim, const viewpoint_t *viewpoint) {
    rig_leave(sim);
    sim->rig.lens = viewpoint->lens;
    if (!viewpoint->has_camera) {
        sim_go_to(sim, viewpoint->path, viewpoint->share);
        return;
    }
    camera_t wanted = arrive(sim, viewpoint, viewpoint->lens.fov);
    /* Beyond the kept chunks, the land may have risen since the link was made. */
    const ground_t ground = world_ground(sim->world, wanted.position.x, wanted.position.z);
    if (world_beyond_kept(viewpoint->camera.spot) > 0 && wanted.position.y < ground.height)
        wanted.position.y = ground.height + WALKER_EYE_HEIGHT;
    sim_stand(sim, wanted.position, wanted.forward);
    if (v3_distance(wanted.position, sim->eye) <= STANDING_TOLERANCE) return;
    rig_fix(sim, wanted);
    sim->rig.hovering = true;
}

static void take_up_on_foot(sim_t *sim, const viewpoint_t *viewpoint) {
    camera_rig_t *rig = &sim->rig;
    if (moves(viewpoint)) {
        move_on_foot(sim, viewpoint);
    } else if (rig->flying) {
        rig_land(sim);
    } else if (viewpoint->mode != rig->mode) {
        rig_return(sim);
    }
    if (viewpoint->mode == CAMERA_TOUR && rig->mode != CAMERA_TOUR) {
        rig_return(sim);
        *rig = (camera_rig_t){CAMERA_TOUR, .tour = tour_start(sim, viewpoint->path)};
    }
    rig->lens = viewpoint->lens;
}

static void take_up_in_the_air(sim_t *sim, const viewpoint_t *viewpoint) {
    camera_rig_t *rig = &sim->rig;
    if (moves(viewpoint) || rig->mode != CAMERA_AIRBORNE) flight_take_off(sim);
    rig->lens = viewpoint->lens;
    if (!moves(viewpoint)) return;
    const camera_t camera = arrive(sim, viewpoint, 0);
    rig->position = camera.position;
    rig->forward = camera.forward;
    flight_take_off(sim);
}

static void take_up_in_photo_mode(sim_t *sim, const viewpoint_t *viewpoint) {
    camera_rig_t *rig = &sim->rig;
    if (viewpoint->has_walker) {
        /* A camera that is in the walker's head goes with them. */
        if (!camera_is_free(rig->mode)) travel_jump(sim, viewpoint->walker.spot);
        travel_stand(sim, viewpoint->walker);
        rig->walker_hidden = false;
    } else if (!camera_is_photo(rig->mode) && moves(viewpoint)) {
        move_on_foot(sim, viewpoint);
        rig->walker_hidden = viewpoint->has_camera;
    } else if (rig->flying && !viewpoint->flying) {
        travel_stand(sim, viewpoint_outlook(sim));
        rig->walker_hidden = true;
    }
    sim_intend(sim, (intent_t){0});
    rig->lens = viewpoint->lens;
    rig->lens.fov = clampf(sim_camera(sim).fov, PHOTO_FOV_MIN, PHOTO_FOV_MAX);
    if (moves(viewpoint)) rig_fix(sim, arrive(sim, viewpoint, rig->lens.fov));
    if (!camera_is_photo(rig->mode)) photo_begin(sim);
    rig->flying = viewpoint->flying;
    sim_tell_animals(sim);
    /* First, so that the link can send away those that were not in its picture. */
    if (moves(viewpoint)) sim_populate(sim);
    const int first = viewpoint->has_animals ? snapshot_restore(sim, &viewpoint->animals) : -1;

    const int subject = viewpoint->subject;
    if (viewpoint->distance > 0 && viewpoint->mode > CAMERA_FLY) {
        photo_begin(sim);
        if (photo_resume(sim, viewpoint->mode, subject == FIGURE_HIKER ? WALKER_SLOT : first,
                         viewpoint->distance))
            return;
    }
    if (subject == NEXT_ANIMAL) photo_choose_next(sim);
    if (subject >= 0 && !photo_choose(sim, subject)) photo_choose(sim, ANY_ANIMAL);
    photo_set_mode(sim, viewpoint->mode);
}

void viewpoint_take_up(sim_t *sim, const viewpoint_t *viewpoint) {
    if (viewpoint->has_time) {
        sim->time = viewpoint->time;
        sim->owed = 0;
        boarding_carry(sim);
    }
    viewpoint_t found = *viewpoint;
    if (found.place) look_up_place(sim, &found);
    if (camera_is_photo(found.mode))
        take_up_in_photo_mode(sim, &found);
    else if (found.mode == CAMERA_AIRBORNE)
        take_up_in_the_air(sim, &found);
    else
        take_up_on_foot(sim, &found);
    /* The same time gives the same boats. */
    if (viewpoint->has_time && !sim->passenger.hull) memset(&sim->fleet, 0, sizeof sim->fleet);
    if (moves(&found) && !camera_is_photo(found.mode)) sim_populate(sim);
}
