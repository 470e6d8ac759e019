#include "sim/camera/tour.h"

#include "core/angles.h"
#include "core/easing.h"

#define LINGER_SECONDS 12.0f
#define PACE 0.85f         /* of a walk */
#define PAN (14 * DEGREES) /* to either side of a view */
#define TURN_SECONDS 0.9f
#define WATCH_SECONDS 7.0f /* for each encounter */
#define CLOSEST_ZOOM 0.8f

/* A path with no views of its own is toured as if it had one at each end. */
static bool has_view(const ways_t *ways, int path, int nth) {
    return ways_view_on(ways, path, 0) ? ways_view_on(ways, path, nth) != NULL : nth < 2;
}

static float share_at(const ways_t *ways, int path, int nth) {
    const named_view_t *view = ways_view_on(ways, path, nth);
    return view ? view->share : (float)nth;
}

tour_t tour_start(sim_t *sim, int path) {
    if (!world_is_home(sim->world)) sim_go_to(sim, path, sim_progress(sim, path));
    const ways_t *ways = &sim->world->scenery.ways;
    const float share = sim_progress(sim, path), metre = 1 / path_length(ways->paths[path]);
    if (v3_distance(sim->walker.feet, ways_point(ways, path, share)) > 1.5f) sim_go_to(sim, path, share);
    tour_t tour = {.path = path};
    while (has_view(ways, path, tour.next_view + 1) && share_at(ways, path, tour.next_view) < share - metre)
        tour.next_view++;
    return tour;
}

/* Turns a view towards the animal of an encounter, once that is near enough to make out, and zooms in on it.
 * Returns whether it did. */
static bool watch(tour_t *tour, const sim_t *sim, v3_t *view, float *zoom, float seconds) {
    if (tour->encounter != sim->encounters.count) tour->watched = 0;
    tour->encounter = sim->encounters.count;
    tour->focus = 0;
    const animal_t *animal = encounters_animal(&sim->encounters, &sim->wildlife);
    if (!animal || tour->watched > WATCH_SECONDS) return false;
    const v3_t towards =
        v3_sub(behaviour_of(animal->kind)->crosses ? animal->home : animal->now.position, sim->eye);
    const float size = FIGURE_MODELS[animal->kind]->size * animal->scale;
    if (tour->watched == 0 &&
        (v3_length(v3_flat(towards)) > minf(2.2f + 3 * size, 4.6f) || v3_dot(v3_flat(towards), *view) < 0))
        return false;
    tour->watched += seconds;
    *view = towards;
    if (tour->watched > 1) tour->focus = v3_length(towards);
    *zoom = sim->steady ? 0
                        : minf(1 - minf(1.9f * minf(size, 1) / v3_length(towards), 1), CLOSEST_ZOOM) *
                              smoothstep(0.8f, 2.5f, tour->watched);
    return true;
}

static void steer(tour_t *tour, sim_t *sim, float seconds) {
    const ways_t *ways = &sim->world->scenery.ways;
    const walker_t *walker = &sim->walker;
    const int path = tour->path;
    const float length = path_length(ways->paths[path]), share = sim_progress(sim, path);
    const float goal = share_at(ways, path, tour->next_view), to_go = (goal - share) * length;
    if (to_go < 0.3f || tour->lingered > 0) tour->lingered += seconds;

    v3_t view = v3_mix(ways_outlook(ways, path, minf(share + 1 / length, 0.98f)),
                       ways_outlook(ways, path, goal), smoothstep(7, 1, to_go));
    float zoom = 0;
    const bool watching = watch(tour, sim, &view, &zoom, seconds);
    ease_to(&tour->zoom, zoom, 1.5f, seconds);
    const float lag = TURN_SECONDS * (watching ? 0.6f : 1);
    float pan =
        watching ? 0 : PAN * sine(TAU * tour->lingered / LINGER_SECONDS) * smoothstep(0, 4, tour->lingered);
    float yaw = remainderf(heading_of(view) + pan - walker->heading, TAU);
    sim_look(sim, spring_step(&tour->yaw_rate, yaw, lag, seconds),
             spring_step(&tour->pitch_rate, elevation_of(v3_unit(view)) - walker->pitch, lag, seconds));

    /* The feet follow the tread, wherever the camera points. */
    v3_t way = v3_unit(v3_flat(v3_sub(ways_point(ways, path, share + 1.2f / length), walker->feet)));
    float since = tour->next_view ? (share - share_at(ways, path, tour->next_view - 1)) * length : 9;
    float pace = tour->lingered > 0 ? 0 : PACE * mixf(0.25f, 1, smoothstep(0, 2.5f, minf(to_go, since)));
    if (watching)
        pace *=
            smoothstep(1.5f, 0, tour->watched) + smoothstep(WATCH_SECONDS - 1, WATCH_SECONDS, tour->watched);
    v3_t ahead = v3_heading(walker->heading, 0);
    sim_intend(sim, (intent_t){pace * v3_dot(way, ahead), pace * v3_dot(way, v3_right_of(ahead))});
}

bool tour_advance(tour_t *tour, sim_t *sim, double seconds) {
    const ways_t *ways = &sim->world->scenery.ways;
    bool began_again = false;
    const int steps = (int)ceil(seconds / SIM_STEP - 1e-4);
    for (int i = 0; i < steps; i++) {
        steer(tour, sim, (float)(seconds / steps));
        sim_advance(sim, seconds / steps);
        if (tour->lingered < LINGER_SECONDS) continue;
        tour->lingered = 0;
        if (has_view(ways, tour->path, ++tour->next_view)) continue;
        sim_go_to(sim, tour->path, share_at(ways, tour->path, 0));
        *tour = (tour_t){.path = tour->path};
        began_again = true;
    }
    return began_again;
}
