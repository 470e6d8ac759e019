/* Gulls, which wheel over the shore, and vultures, which do so higher and wider over the range. */
#include "creatures/animals.h"
#include "packet/weather.h"
#include "sim/animals/animal.h"

typedef struct {
    float speed, hertz;
    range_t radius, height; /* of its circle */
    float flapping;         /* the share of the time, roughly */
} soarer_t;

static const soarer_t *soarer_of(const animal_t *animal) {
    static const soarer_t GULL = {7, 3.1f, {9, 17}, {7, 15}, 0.3f},
                          VULTURE = {9, 1.9f, {20, 28}, {16, 26}, 0.02f};
    return animal->kind == FIGURE_GULL ? &GULL : &VULTURE;
}

static bool habitat(const world_t *world, v3_t point) {
    return point.y > world_floor(world, point) + 1;
}

/* Each has a circle of its own, whose radius and height `glance` holds. */
static v3_t on_circle(const animal_t *animal, float angle) {
    const v3_t at = v3_step(animal->home, v3_heading(angle, 0), animal->glance[0]);
    return v3(at.x, maxf(animal->home.y, 0) + animal->glance[1] + 2 * sine(angle + (float)animal->index),
              at.z);
}

static bool settle(animal_t *animal, surroundings_t *around) {
    if (!around->offer) return false;
    animal->home = around->offer->centre;
    const soarer_t *soarer = soarer_of(animal);
    animal->glance[0] = rng_in(&animal->rng, soarer->radius);
    animal->glance[1] = rng_in(&animal->rng, soarer->height);
    animal->speed = soarer->speed;
    animal->now.roll = animal->index & 1 ? -0.4f : 0.4f;
    animal->now.effort = (float)(animal->index % 3 == 2);
    animal_place(animal, on_circle(animal, animal->now.heading + (animal->index & 1 ? 1.4f : -1.4f)));
    return habitat(around->world, animal->to);
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    const soarer_t *soarer = soarer_of(animal);
    carriage_t *now = &animal->now;
    v3_t towards = on_circle(animal, heading_of(v3_sub(now->position, animal->home)) +
                                         (animal->index & 1 ? -0.7f : 0.7f));
    towards.y = maxf(towards.y,
                     world_ground(around->world, towards.x, towards.z).height + 0.6f * soarer->height.min) +
                40 * (1 - now->presence);
    /* It hangs as it heads into the wind, and races back. */
    animal->speed = soarer->speed + 2.5f * v3_dot(v3_heading(now->heading, 0), WIND_DIRECTION);
    const float turn = animal_steer(animal, towards, 1.1f, seconds);
    ease_to(&now->roll, atanf(animal->speed * turn / (seconds * GRAVITY)), 3, seconds);
    const float flaps = sine(phase_at(around->time, 0.13) + 2.4f * (float)animal->index) - 5 * now->pitch;
    ease_to(&now->effort, 0.8f * smoothstep(1 - 2 * soarer->flapping, 1.4f - 2 * soarer->flapping, flaps), 4,
            seconds);
    now->beat += soarer->hertz * seconds;
    now->look_yaw = 0.5f * own_wave(animal, around->time, 0.17);
}

const behaviour_t GULL_BEHAVIOUR = {
    .count = GULL_POPULATION,
    .shot = {1.7f, -0.45f, true},
    .hours = {{5.6f, 18.9f}},
    .most_rain = 0.85f,
    .leaving = 8,
    .wilds = {SANDY_SHORE | IN(SEA), {45, 76}, {-45, 8}, .at_once = true, .view = "beach"},
    .call = {SOUND_BODY_GULL, BIRD_JAW, 1.5f, 3, {14, 60}, 120},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose_flight,
    .portrait = {.heading = 1.3f, .roll = -0.5f, .beat = 0.05f, .effort = 0.4f},
};

const behaviour_t VULTURE_BEHAVIOUR = {
    .count = VULTURE_POPULATION,
    .wing_rise = 0.25f,
    .shot = {3.8f, -0.7f, true},
    .hours = {{7, 18}},
    .most_rain = 0.5f,
    .leaving = 12,
    .wilds = {HIGHLANDS, {50, 76}, .at_once = true, .high = true, .view = "range"},
    .call = {SOUND_BODY_VULTURE, BIRD_JAW, 1.2f, 1, {50, 140}, 70},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose_flight,
    .portrait = {.heading = 0.6f, .pitch = -0.3f, .roll = -0.8f, .look_pitch = 0.3f},
};
