#include "sim/rig.h"

#include "core/angles.h"
#include "sim/boom.h"

#define CLEARANCE 0.15f /* over ground and water, which holds the corners of the near plane */
#define FLIGHT_SPEED 2.0f
#define GRIP 7.0f        /* how fast it reaches the wanted speed, per second */
#define TAP_SECONDS 0.4f /* the longest rest after which a push is another tap */
#define LEAP_METRES 6.0f /* no animal goes so far in a frame */
#define FARTHEST_ORBIT 150.0f

enum { DOUBLINGS_MAX = 5 };

static v3_t confine(const world_t *world, v3_t point) {
    /* The rock face stands in front of the ground. Deeper in than this, the ground itself lifts the camera.
     */
    float in_cliff = cliff_overlap(&world->waters.cliff, &world->site, v3_step(point, V3_UP, -0.6f), 1, 0.3f);
    if (in_cliff > 0 && in_cliff < 2) point = v3_step(point, world->site.cliff.axis, -in_cliff);
    point.x = clampf(point.x, RIG_MARGIN, SITE_WIDTH - RIG_MARGIN);
    point.z = clampf(point.z, RIG_MARGIN, SITE_DEPTH - RIG_MARGIN);
    point.y = clampf(point.y, world_floor(world, point) + CLEARANCE, world->site.pool.centre.y + RIG_CEILING);
    return point;
}

static float size_of(const figure_t *figure) {
    return FIGURE_MODELS[figure->kind]->size * v3_length(figure->bones->turn.up);
}

void rig_take_camera(rig_t *rig, sim_t *sim) {
    camera_t camera = sim_camera(sim);
    *rig = (rig_t){RIG_FLY, rig->fov, .pivot = camera.position, .intent = rig->intent, .rested = TAP_SECONDS};
    rig_look(rig, heading_of(camera.forward), elevation_of(camera.forward));
    rig_advance(rig, sim, 0);
}

/* Round the ground or the stone in the middle of the picture, or a point in the air if that is far off. */
static void begin_orbit(rig_t *rig, const sim_t *sim) {
    const masonry_t *masonry = &sim->world->ruins.masonry;
    const camera_t camera = sim->free_camera;
    float farthest =
        minf(5 + 3 * (camera.position.y - world_floor(sim->world, camera.position)), FARTHEST_ORBIT);
    v3_t nearest;
    do {
        rig->distance += 0.5f;
        rig->pivot = v3_step(camera.position, camera.forward, rig->distance);
    } while (rig->distance < farthest && rig->pivot.y > world_floor(sim->world, rig->pivot) + 0.7f &&
             masonry_distance(masonry, masonry_from_world(masonry, rig->pivot), 0.5f, &nearest) > 0.3f);
    rig->mode = RIG_ORBIT;
}

/* The slot of a kind that has `rank` others nearer, counting round; or -1. */
static int find(const sim_t *sim, int kind, v3_t from, int rank) {
    float distances[FIGURE_MAX];
    int slots[FIGURE_MAX], count = 0;
    for (int slot = kind == ANY_ANIMAL; slot < FIGURE_MAX; slot++) {
        figure_t figure;
        if (!sim_figure(sim, slot, &figure)) continue;
        if (kind == ANY_ANIMAL ? figure.kind == FIGURE_LEAF : figure.kind != kind) continue;
        float distance = v3_distance(figure.bones->joint, from);
        int at = count++;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            slots[at] = slots[at - 1];
        }
        distances[at] = distance;
        slots[at] = slot;
    }
    return count ? slots[rank % count] : -1;
}

static bool join(rig_t *rig, sim_t *sim, int slot) {
    figure_t figure;
    if (slot < 0 || !sim_figure(sim, slot, &figure)) return false;
    if (rig->mode != RIG_RIDE) rig->mode = RIG_FOLLOW;
    rig->slot = slot;
    rig->kind = figure.kind;
    rig->pivot = figure.bones->joint;
    rig->course = heading_of(figure.bones->turn.ahead);
    rig->distance = rig->reach = 0.15f + 1.6f * size_of(&figure);
    /* Most animals are best known from the side. */
    rig->heading = rig->mode == RIG_RIDE ? 0 : rig->course + 60 * DEGREES;
    /* At a low angle, water is a mirror. */
    rig->pitch = (rig->pivot.y < world_floor(sim->world, rig->pivot) ? -60.0f : -20.0f) * DEGREES;
    rig_advance(rig, sim, 0);
    return true;
}

bool rig_choose(rig_t *rig, sim_t *sim, int kind) {
    rig->chosen_at = sim_camera(sim).position;
    rig->rank = 0;
    return join(rig, sim, find(sim, kind, rig->chosen_at, 0));
}

void rig_choose_next(rig_t *rig, sim_t *sim) {
    if (!rig_has_subject(rig)) {
        rig_set_mode(rig, sim, RIG_FOLLOW);
        return;
    }
    for (int kind = rig->kind + 1;; kind++) { /* the walker is always there */
        if (kind == FIGURE_KINDS) kind = 0, rig->rank++;
        if (kind != FIGURE_LEAF && join(rig, sim, find(sim, kind, rig->chosen_at, rig->rank))) return;
    }
}

void rig_set_mode(rig_t *rig, sim_t *sim, rig_mode_t mode) {
    const rig_t before = *rig;
    if (mode == before.mode) return;
    if (mode >= RIG_FOLLOW) {
        rig->mode = mode;
        if (rig_has_subject(&before) && join(rig, sim, rig->slot)) return;
        if (!rig_choose(rig, sim, ANY_ANIMAL)) join(rig, sim, WALKER_SLOT);
    } else if (mode == RIG_ORBIT && before.mode == RIG_FOLLOW) {
        rig->mode = mode;
    } else {
        rig_take_camera(rig, sim);
        if (mode == RIG_ORBIT) begin_orbit(rig, sim);
    }
}

void rig_intend(rig_t *rig, rig_intent_t intent) {
    rig->intent = intent;
    /* A thumb that wavers on the pad is not tapping. */
    if (intent.forward <= 0) rig->pushed = false;
    if (rig->pushed || intent.forward < 0.9f) return;
    rig->doublings = rig->rested < TAP_SECONDS ? mini(rig->doublings + 1, DOUBLINGS_MAX) : 0;
    rig->pushed = true;
    rig->rested = 0;
}

void rig_look(rig_t *rig, float yaw, float pitch) {
    turn_view(&rig->heading, &rig->pitch, yaw, pitch);
}

void rig_shift(rig_t *rig, float right, float up, float zoom) {
    bool pivots = rig->mode == RIG_ORBIT || rig->mode == RIG_FOLLOW;
    if (pivots)
        rig->distance = clampf(rig->distance / zoom, 0.2f, FARTHEST_ORBIT);
    else
        rig->fov = clampf(rig->fov / zoom, RIG_FOV_MIN, RIG_FOV_MAX);
    if (rig_has_subject(rig)) return;
    v3_t forward = v3_heading(rig->heading, rig->pitch), across = v3_right_of(forward);
    float height = 2 * tanf(rig->fov / 2) * (pivots ? rig->distance : 4);
    rig->pivot =
        v3_step(v3_step(rig->pivot, across, -right * height), v3_cross(across, forward), -up * height);
}

static float eased(float rate, float seconds) {
    return 1 - exponential(-rate * seconds);
}

static void fly(rig_t *rig, float seconds) {
    const rig_intent_t intent = rig->intent;
    if (!rig->pushed) rig->rested += seconds;
    if (rig->rested >= TAP_SECONDS) rig->doublings = 0;
    v3_t forward = v3_heading(rig->heading, rig->pitch);
    v3_t way = v3_step(v3_step(v3_scale(forward, intent.forward), v3_right_of(forward), intent.right), V3_UP,
                       intent.up);
    float speed = FLIGHT_SPEED * (float)(1 << rig->doublings) * (intent.hurry ? 3 : 1);
    v3_t wanted = v3_scale(way, speed / maxf(v3_length(way), 1));
    /* The exact integral, so that the way is the same at any frame rate. */
    v3_t gap = v3_sub(rig->velocity, wanted);
    rig->pivot = v3_step(v3_step(rig->pivot, wanted, seconds), gap, eased(GRIP, seconds) / GRIP);
    rig->velocity = v3_mix(rig->velocity, wanted, eased(GRIP, seconds));
}

/* How far a camera can be from a large animal on the ground. Small ones are followed from too near to matter.
 */
static float room_behind(const rig_t *rig, const world_t *world, float size) {
    if (size < 0.8f || rig->pivot.y > world_floor(world, rig->pivot) + 2 || rig->distance > 8)
        return rig->distance;
    v3_t back = v3_scale(v3_heading(rig->heading, minf(rig->pitch, 0)), -1);
    return minf(maxf(boom_room(world, rig->pivot, back, rig->distance, BOOM_MARGIN), 0.7f * size),
                rig->distance);
}

/* Returns where the camera would be. It trails a little, so that a wingbeat or a stride does not shake it. */
static v3_t go_with(rig_t *rig, const world_t *world, const figure_t *figure, float seconds) {
    const float size = size_of(figure), slack = rig->mode == RIG_RIDE ? 0.1f * size : 0.1f * rig->distance;
    const v3_t body = figure->bones->joint, lag = v3_scale(v3_sub(rig->pivot, body), 1 - eased(6, seconds));
    rig->pivot = v3_step(body, lag, slack / maxf(v3_length(lag), slack));
    rig->course += turn_to(rig->course, figure->bones->turn.ahead) * eased(3, seconds);
    if (rig->mode == RIG_RIDE) {
        float back = 0.1f + 0.55f * size; /* beyond the near plane, however small it is */
        return v3_step(v3_step(rig->pivot, V3_UP, 0.03f + 0.6f * size), v3_heading(rig->course, 0), -back);
    }
    float room = room_behind(rig, world, size);
    rig->reach = mixf(rig->reach, room, eased(room < rig->reach ? 12 : 4, seconds));
    return v3_step(rig->pivot, v3_heading(rig->heading, rig->pitch), -rig->reach);
}

bool rig_advance(rig_t *rig, sim_t *sim, float seconds) {
    figure_t figure;
    if (rig_has_subject(rig) && !(sim_figure(sim, rig->slot, &figure) && figure.kind == rig->kind))
        rig_take_camera(rig, sim);
    const rig_intent_t intent = rig->intent;
    const float turn = minf(seconds, 60) * (intent.hurry ? 2 : 1);
    const v3_t before = rig->pivot;
    v3_t position;
    if (rig->mode == RIG_FLY) {
        fly(rig, seconds);
        position = rig->pivot = confine(sim->world, rig->pivot);
    } else if (rig->mode == RIG_ORBIT) {
        rig_shift(rig, -0.5f * intent.right * turn, -0.5f * intent.up * turn,
                  exponential(intent.forward * turn));
        rig->pivot = confine(sim->world, rig->pivot);
        position = v3_step(rig->pivot, v3_heading(rig->heading, rig->pitch), -rig->distance);
    } else {
        if (rig->mode == RIG_FOLLOW) {
            rig_look(rig, -intent.right * turn, -0.6f * intent.up * turn);
            rig_shift(rig, 0, 0, exponential(intent.forward * turn));
        }
        position = go_with(rig, sim->world, &figure, seconds);
    }
    position = confine(sim->world, position);
    v3_t forward = v3_heading(rig->heading + (rig->mode == RIG_RIDE ? rig->course : 0), rig->pitch);
    /* Held up by the ground, it still looks at its pivot. */
    if ((rig->mode == RIG_ORBIT || rig->mode == RIG_FOLLOW) && v3_distance(rig->pivot, position) > 0.05f)
        forward = v3_sub(rig->pivot, position);
    sim->free = true;
    sim->free_camera = (camera_t){position, v3_unit(forward), rig->fov};
    return rig_has_subject(rig) && v3_distance(before, rig->pivot) > LEAP_METRES;
}
