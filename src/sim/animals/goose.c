/* A skein of geese, which flies round its home in a V. Where each is follows from the time alone. */
#include "creatures/animals.h"
#include "packet/weather.h"
#include "sim/animals/animal.h"

#define LAP_SECONDS 32.0
#define WIDTH 0.6f   /* of the oval, against its length */
#define WANDER 0.05f /* of its points, likewise */
#define TILT 0.14f   /* its rise for each metre to the right of its axis */
/* Metres from each goose to the next of its arm: wing tip behind wing tip. */
#define BEHIND 1.9f
#define ASIDE 1.35f
#define WING_HERTZ 3.5f

/* An oval round `from` that reaches to `to`, with its points about evenly spaced. */
static void lay_route(const animal_t *animal, v3_t route[ROUTE_POINTS]) {
    const v3_t axis = v3_sub(animal->to, animal->from);
    const v3_t across = v3_scale(v3(-axis.z, TILT * v3_length(axis), axis.x), WIDTH);
    rng_t rng = rng_named(animal->world->seed, "skein", 0, 0);
    for (int i = 0; i < ROUTE_POINTS; i++) {
        const float even = TAU * (float)i / ROUTE_POINTS,
                    angle = even + (1 - WIDTH) / (2 + 2 * WIDTH) * sine(2 * even);
        const float reach = 1 + WANDER * rng_signed(&rng);
        route[i] = v3_step(v3_step(animal->from, axis, reach * cosine(angle)), across, reach * sine(angle));
    }
}

static bool habitat(const world_t *world, v3_t point) {
    return point.y > world_floor(world, point) + 4;
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float apart = 0.3f, rate = ROUTE_POINTS / (float)LAP_SECONDS;
    carriage_t *now = &animal->now;
    v3_t route[ROUTE_POINTS];
    lay_route(animal, route);
    const int rank = (animal->index + 1) / 2;
    const float lead = ROUTE_POINTS * phase_at(around->time, 1 / LAP_SECONDS) / TAU;
    const float stride = v3_distance(route_point(route, lead), route_point(route, lead - apart)) / apart;
    const float behind = BEHIND * (float)rank + 0.3f * own_wave(animal, around->time, 0.11);
    const float aside =
        (animal->index & 1 ? ASIDE : -ASIDE) * (float)rank + 0.2f * own_wave(animal, around->time, 0.16);
    const float along = lead - behind / maxf(stride, 1);

    const v3_t here = route_point(route, along);
    const v3_t ahead = v3_sub(route_point(route, along + apart), here),
               back = v3_sub(here, route_point(route, along - apart));
    const v3_t way = v3_add(ahead, back), right = v3_right_of(way);
    const float climb = v3_unit(way).y;
    now->position = v3_step(here, right, aside);
    now->position.y += 0.25f * own_wave(animal, around->time, 0.13) + 40 * square(1 - now->presence) -
                       0.02f * now->effort * sine(TAU * now->beat);
    now->heading += turn_to(now->heading, way);
    now->pitch = -0.6f * climb - 0.03f;
    now->roll = 0.7f * atanf(v3_dot(v3_sub(ahead, back), right) * square(rate / apart) / GRAVITY);
    now->look_yaw = 0.25f * own_wave(animal, around->time, 0.19);
    /* A goose hardly glides, but its strokes are shallower on the way down. */
    now->effort = clampf(0.85f + 2 * climb, 0.55f, 1);
    now->beat += WING_HERTZ * (1 + 0.05f * sine(2.4f * (float)animal->index)) * around->seconds;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    if (!around->offer) return false;
    animal->home = animal->from = around->offer->centre;
    animal->to = around->offer->far_end;
    animal->now.beat = 0.382f * (float)animal->index; /* the golden angle keeps any two apart */
    step(animal, around);
    return true;
}

const behaviour_t GOOSE_BEHAVIOUR = {
    .count = GOOSE_POPULATION,
    .shot = {2.1f, 0.2f, true},
    .hours = {{5.4f, 19.4f}},
    .most_rain = 0.85f,
    .leaving = 8,
    .wing_rise = 0.1f,
    .wilds = {~0U, {0, 420}, .at_once = true, .at_home = true, .view = "harbour"},
    .call = {SOUND_BODY_GOOSE, BIRD_JAW, 0.8f, 2.5f, {1.5f, 11}, 220},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose_flight,
    .portrait = {.heading = 1.3f, .roll = -0.25f, .beat = 0.3f, .effort = 0.9f},
};
