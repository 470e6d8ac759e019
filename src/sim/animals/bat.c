/* Bats, which hang high on the walls of a dark room. A few are always flitting round it, and a visitor puts
 * up more. */
#include "creatures/animals.h"
#include "packet/weather.h"
#include "sim/animals/animal.h"

#define TERRITORY 5.0f
#define DIMMEST_OUTDOORS 0.45f /* the share of daylight */
#define FLYING_SPEED 3.2f
#define MARGIN 0.1f

static bool habitat(const world_t *world, v3_t point) {
    return world_stone_light(world, point) < DIMMEST_OUTDOORS;
}

/* The last clear point on a random line from its home, and in `on_stone` whether stone ended the line. */
static v3_t probe(animal_t *animal, const world_t *world, float metres, bool *on_stone) {
    const float heading = TAU * rng_unit(&animal->rng), stride = 0.04f;
    const v3_t way = v3_heading(heading, rng_between(&animal->rng, -0.15f, 0.9f));
    v3_t at = animal->home;
    *on_stone = false;
    for (int i = 0; i < (int)(metres / stride) && !*on_stone; i++) {
        const v3_t next = v3_step(at, way, stride);
        *on_stone = world_stone_distance(world, next, 1.01f * MARGIN) < 1.01f * MARGIN;
        if (!*on_stone) at = next;
    }
    return at;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    const home_t *home = animal_home(animal, around);
    if (!home) return false;
    bool on_stone;
    animal->home = home->centre;
    animal_place(animal, probe(animal, around->world, TERRITORY, &on_stone));
    animal->now.heading = heading_of(v3_sub(animal->to, animal->home));
    animal->timer = rng_between(&animal->rng, 0, 60);
    return on_stone && leg_is_clear(&BAT_BEHAVIOUR, around->world, animal->home, animal->to);
}

static void choose_leg(animal_t *animal, const surroundings_t *around) {
    const bool lands = animal->activity == ROAMING && animal->timer <= 0;
    bool on_stone;
    v3_t to = probe(animal, around->world, lands ? TERRITORY : 2, &on_stone);
    if (!lands) to = v3_mix(animal->home, to, 0.75f);
    if ((lands && !on_stone) || !animal_set_out(animal, &BAT_BEHAVIOUR, around->world, to)) return;
    if (animal->activity == RESTING) animal->timer = rng_between(&animal->rng, 3, 9);
    if (lands) animal->timer = rng_between(&animal->rng, 20, 90);
    animal->activity = lands ? RESTING : ROAMING;
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    if (animal->activity == RESTING && v3_distance(around->visitor, animal->home) < 4)
        animal->timer -= 2 * seconds;
    if (animal->share == 1 && (animal->activity == ROAMING || animal->timer <= 0)) choose_leg(animal, around);
    const float turning = animal_turn(animal, 14, seconds);
    now->position = animal_travel(animal, FLYING_SPEED * (1 - 0.2f * fabsf(turning)) * seconds);
    const bool hanging = animal->activity == RESTING && animal->share == 1;
    ease_to(&now->effort, !hanging, 12, seconds);
    ease_to(&now->roll, 0.4f * turning, 10, seconds);
    now->beat += 9 * now->effort * seconds;
    now->pitch = mixf(PI / 2, -0.15f, now->effort);
    /* Its claws are on the stone, and its back to the room. */
    now->position = v3_step(now->position, v3_heading(now->heading, 0), 0.6f * MARGIN * (1 - now->effort));
    now->look_yaw = PI * (1 - now->effort);
}

/* At rest its wings are folded along its flanks. */
static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    const float angle = TAU * carriage->beat, open = carriage->effort, folded = 1 - open;
    figure->bones[0].turn = turn_by(figure->bones[0].turn, 0, 0, carriage->look_yaw);
    pose_bend(figure, FLAPPER_HEAD, 0.4f * folded * sine(phase_at(time, 0.21) + (float)animal->index),
              -0.5f * folded, 0);
    pose_bend(figure, FLAPPER_TAIL, 0, 0, 0);
    pose_bend(figure, FLAPPER_LEGS, 0, 0, 0);
    for (int right = 0; right < 2; right++) {
        const int shift = right * (FLAPPER_BONES - FLAPPER_ARM);
        const float side = right ? -1 : 1;
        pose_bend(figure, FLAPPER_ARM + shift, -side * 1.2f * folded, 0,
                  side * (0.95f * open * sine(angle) - 0.6f * folded));
        pose_scale(figure, FLAPPER_ARM + shift, mixf(0.4f, 1, open));
        pose_bend(figure, FLAPPER_HAND + shift, -side * 0.3f * (1 + cosine(angle)), 0,
                  side * 0.7f * open * sine(angle - 1.1f));
    }
}

const behaviour_t BAT_BEHAVIOUR = {
    .count = BAT_POPULATION,
    .hours = {{0, 24}},
    .most_rain = 1,
    .margin = MARGIN,
    .leaving = 1,
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose,
    .portrait = {.heading = 3.0f, .pitch = -0.9f, .beat = 0.04f, .effort = 1},
};
