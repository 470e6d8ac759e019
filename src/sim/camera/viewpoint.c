#include "sim/camera/viewpoint.h"

#include "sim/camera/rig.h"
#include "sim/camera/tour.h"

#define STANDING_TOLERANCE 1.0f /* metres of height by which a link on foot may miss the walker's eyes */

viewpoint_t viewpoint_unchanged(const camera_rig_t *rig) {
    return (viewpoint_t){rig->mode, rig->lens, .subject = ANY_ANIMAL};
}

static outlook_t outlook_of(const walker_t *walker) {
    return (outlook_t){v3_step(walker->feet, V3_UP, WALKER_EYE_HEIGHT),
                       v3_heading(walker->heading, walker->pitch)};
}

/* Without the bob of the head, and after any jump or fall. */
static outlook_t walker_at_rest(const sim_t *sim) {
    const walker_t *walker = &sim->walker;
    if (walker->grounded) return outlook_of(walker);
    const walker_t landed = walker_stand(sim->world, outlook_of(walker).eye, walker->heading, walker->pitch);
    return outlook_of(&landed);
}

viewpoint_t viewpoint_of(const sim_t *sim, bool with_animals) {
    const camera_rig_t *rig = &sim->rig;
    viewpoint_t viewpoint = viewpoint_unchanged(rig);
    viewpoint.has_camera = viewpoint.has_time = true;
    viewpoint.time = sim->time;
    viewpoint.camera = viewpoint.walker = walker_at_rest(sim);
    if (!camera_is_free(rig->mode)) return viewpoint;
    viewpoint.camera = (outlook_t){rig->position, rig->forward};
    if (!camera_is_photo(rig->mode)) return viewpoint;
    viewpoint.has_walker = !rig->walker_hidden;
    viewpoint.has_animals = with_animals;
    if (with_animals) snapshot_take(sim, &viewpoint.animals);
    if (camera_has_subject(rig->mode)) viewpoint.subject = rig->photo.kind;
    if (viewpoint.mode > CAMERA_FLY)
        viewpoint.distance = clampf(v3_distance(rig->position, rig->photo.pivot), 0.1f, FARTHEST_ORBIT);
    return viewpoint;
}

static outlook_t outlook_on_path(const world_t *world, int path, float share) {
    const ways_t *ways = &world->scenery.ways;
    const walker_t walker = walker_stand(world, v3_step(ways_point(ways, path, share), V3_UP, 1), 0, 0);
    return (outlook_t){outlook_of(&walker).eye, ways_outlook(ways, path, share)};
}

/* Puts the walker at a new place. A view that no standing walker has is shown by a hovering camera. */
static void move_on_foot(sim_t *sim, const viewpoint_t *viewpoint) {
    sim->rig = (camera_rig_t){CAMERA_WALK, viewpoint->lens};
    if (!viewpoint->has_camera) {
        sim_go_to(sim, viewpoint->path, viewpoint->share);
        return;
    }
    const outlook_t wanted = viewpoint->camera;
    sim_stand(sim, wanted.eye, wanted.forward);
    if (v3_distance(wanted.eye, sim->eye) <= STANDING_TOLERANCE) return;
    rig_fix(sim, (camera_t){wanted.eye, wanted.forward, viewpoint->lens.fov});
    sim->rig.hovering = true;
}

static void take_up_on_foot(sim_t *sim, const viewpoint_t *viewpoint) {
    camera_rig_t *rig = &sim->rig;
    const bool moves = viewpoint->has_share || viewpoint->has_camera;
    if (moves || viewpoint->mode != rig->mode) {
        rig_return(sim);
        if (moves) move_on_foot(sim, viewpoint);
        if (viewpoint->mode == CAMERA_TOUR)
            *rig = (camera_rig_t){CAMERA_TOUR, .tour = tour_start(sim, viewpoint->path)};
    }
    rig->lens = viewpoint->lens;
}

static void take_up_in_photo_mode(sim_t *sim, const viewpoint_t *viewpoint) {
    camera_rig_t *rig = &sim->rig;
    const bool enters = !camera_is_photo(rig->mode), moves = viewpoint->has_share || viewpoint->has_camera;
    if (viewpoint->has_walker) {
        sim_stand(sim, viewpoint->walker.eye, viewpoint->walker.forward);
        rig->walker_hidden = false;
    } else if (enters && moves) {
        move_on_foot(sim, viewpoint);
        rig->walker_hidden = viewpoint->has_camera;
    }
    sim_intend(sim, (intent_t){0});
    rig->lens = viewpoint->lens;
    rig->lens.fov = clampf(sim_camera(sim).fov, PHOTO_FOV_MIN, PHOTO_FOV_MAX);
    if (moves) {
        const outlook_t to = viewpoint->has_camera
                                 ? viewpoint->camera
                                 : outlook_on_path(sim->world, viewpoint->path, viewpoint->share);
        rig_fix(sim, (camera_t){to.eye, to.forward, rig->lens.fov});
    }
    if (!camera_is_photo(rig->mode)) photo_begin(sim);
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
    }
    if (camera_is_photo(viewpoint->mode))
        take_up_in_photo_mode(sim, viewpoint);
    else
        take_up_on_foot(sim, viewpoint);
}
