#include "sim/camera/tour.h"

#include "core/angles.h"

#define LINGER_SECONDS 12.0f
#define PACE 0.85f         /* of a walk */
#define PAN (14 * DEGREES) /* to either side of a stop's view */
#define TURN_SECONDS 0.9f

tour_t tour_start(sim_t *sim) {
    float t = sim_progress(sim);
    if (v3_distance(sim->walker.feet, site_trail_point(&sim->world->site, t)) > 1.5f) sim_go_to(sim, t);
    tour_t tour = {0};
    while (tour.next_stop < STOP_COUNT - 1 && STOP_T[tour.next_stop] < t - 1 / TRAIL_LENGTH) tour.next_stop++;
    return tour;
}

/* A critically damped spring; returns the angle to turn by. */
static float ease(float *rate, float error, float seconds) {
    *rate += (error / TURN_SECONDS - 2 * *rate) / TURN_SECONDS * seconds;
    return *rate * seconds;
}

static void steer(tour_t *tour, sim_t *sim, float seconds) {
    const site_t *site = &sim->world->site;
    const walker_t *walker = &sim->walker;
    float t = sim_progress(sim), stop = STOP_T[tour->next_stop], to_go = (stop - t) * TRAIL_LENGTH;
    if (to_go < 0.3f || tour->lingered > 0) tour->lingered += seconds;

    v3_t view = v3_mix(site_view(site, minf(t + 1 / TRAIL_LENGTH, 0.98f)), site_view(site, stop),
                       smoothstep(7, 1, to_go));
    float pan = PAN * sine(TAU * tour->lingered / LINGER_SECONDS) * smoothstep(0, 4, tour->lingered);
    float yaw = remainderf(heading_of(view) + pan - walker->heading, TAU);
    sim_look(sim, ease(&tour->yaw_rate, yaw, seconds),
             ease(&tour->pitch_rate, elevation_of(v3_unit(view)) - walker->pitch, seconds));

    /* The feet follow the tread, wherever the camera points. */
    v3_t way = v3_unit(v3_flat(v3_sub(site_trail_point(site, t + 1.2f / TRAIL_LENGTH), walker->feet)));
    float since = tour->next_stop ? (t - STOP_T[tour->next_stop - 1]) * TRAIL_LENGTH : 9;
    float pace = tour->lingered > 0 ? 0 : PACE * mixf(0.25f, 1, smoothstep(0, 2.5f, minf(to_go, since)));
    v3_t ahead = v3_heading(walker->heading, 0);
    sim_intend(sim, (intent_t){pace * v3_dot(way, ahead), pace * v3_dot(way, v3_right_of(ahead))});
}

bool tour_advance(tour_t *tour, sim_t *sim, double seconds) {
    bool began_again = false;
    const int steps = (int)ceil(seconds / SIM_STEP - 1e-4);
    for (int i = 0; i < steps; i++) {
        steer(tour, sim, (float)(seconds / steps));
        sim_advance(sim, seconds / steps);
        if (tour->lingered < LINGER_SECONDS) continue;
        tour->lingered = 0;
        if (++tour->next_stop < STOP_COUNT) continue;
        sim_go_to(sim, STOP_T[0]);
        *tour = (tour_t){0};
        began_again = true;
    }
    return began_again;
}
