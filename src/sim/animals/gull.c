/* Gulls, which wheel over the shore, and call now and then. */
#include "packet/weather.h"
#include "sim/animals/animal.h"

#define SPEED 7.0f
#define LOWEST 4.0f /* metres over the ground */

static bool habitat(const world_t *world, v3_t point) {
    return point.y > world_floor(world, point) + 1;
}

/* Each has a circle of its own, whose radius and height `glance` holds. */
static v3_t on_circle(const animal_t *animal, float angle) {
    const v3_t at = v3_step(animal->home, v3_heading(angle, 0), animal->glance[0]);
    return v3(at.x, animal->glance[1] + 2 * sine(angle + (float)animal->index), at.z);
}

static bool settle(animal_t *animal, surroundings_t *around) {
    if (!around->offer) return false;
    animal->home = around->offer->centre;
    animal->glance[0] = rng_between(&animal->rng, 9, 17);
    animal->glance[1] = rng_between(&animal->rng, 7, 15);
    animal->speed = SPEED;
    animal->timer = rng_between(&animal->rng, 1, 25);
    animal->now.roll = animal->index & 1 ? -0.4f : 0.4f;
    animal->now.effort = (float)(animal->index % 3 == 0);
    animal_place(animal, on_circle(animal, animal->now.heading + (animal->index & 1 ? 1.4f : -1.4f)));
    return habitat(around->world, animal->to);
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    v3_t towards = on_circle(animal, heading_of(v3_sub(now->position, animal->home)) +
                                         (animal->index & 1 ? -0.7f : 0.7f));
    towards.y = maxf(towards.y, world_ground(around->world, towards.x, towards.z).height + LOWEST) +
                40 * (1 - now->presence);
    /* It hangs as it heads into the wind, and races back. */
    animal->speed = SPEED + 2.5f * v3_dot(v3_heading(now->heading, 0), WIND_DIRECTION);
    const float turn = animal_steer(animal, towards, 1.1f, seconds);
    ease_to(&now->roll, atanf(animal->speed * turn / (seconds * GRAVITY)), 3, seconds);
    const float flaps = sine(phase_at(around->time, 0.13) + 2.4f * (float)animal->index) - 5 * now->pitch;
    ease_to(&now->effort, 0.8f * smoothstep(0.4f, 0.8f, flaps), 4, seconds);
    now->beat += 3.1f * seconds;
    if (animal->timer > 0) return;
    animal->sang = true;
    animal->timer = rng_between(&animal->rng, 14, 60);
}

const behaviour_t GULL_BEHAVIOUR = {
    .count = GULL_POPULATION,
    .hours = {{5.6f, 18.9f}},
    .most_rain = 0.85f,
    .leaving = 8,
    .wilds = {SANDY_SHORE | IN(SEA), {45, 76}, {-45, 8}, .at_once = true, .view = "beach"},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose_flight,
    .portrait = {.heading = 1.3f, .roll = -0.5f, .beat = 0.05f, .effort = 0.4f},
};
