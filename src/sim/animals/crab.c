/* Ghost crabs, which pick over the sand in short dashes, and run sideways from a walker. */
#include "creatures/animals.h"
#include "sim/animals/animal.h"

#define TERRITORY 2.5f
#define BOLT_METRES 2.2f
#define STANCE 0.022f /* the height of its body */

static bool habitat(const world_t *world, v3_t point) {
    const ground_t ground = world_ground(world, point.x, point.z);
    return (SANDY_SHORE >> ground.biome & 1) && ground.height > 0.3f;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    if (!around->offer) return false;
    animal->home = around->offer->centre;
    animal->scale *= rng_between(&animal->rng, 0.7f, 1.3f);
    animal_place(animal, v3_step(animal->home, V3_UP, STANCE));
    return leg_is_clear(&CRAB_BEHAVIOUR, around->world, animal->to, animal->to);
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    const bool bolts = level_distance(around->visitor, now->position) < BOLT_METRES;
    if (animal->share == 1 && (bolts || animal->timer <= 0)) {
        const v3_t to =
            point_near(around->world, &animal->rng, animal->home, bolts ? 2 * TERRITORY : TERRITORY);
        if (level_distance(to, around->visitor) > BOLT_METRES &&
            animal_set_out(animal, &CRAB_BEHAVIOUR, around->world, to)) {
            animal->speed = bolts ? 1.7f : 0.35f;
            animal->timer = rng_between(&animal->rng, 4, 16);
        }
    }
    const bool running = animal->share < 1;
    /* Either side may lead. */
    if (running)
        now->heading += remainderf(turn_to(now->heading + PI / 2, v3_sub(animal->to, animal->from)), PI) *
                        damping(14, seconds);
    now->position = animal_travel(animal, animal->speed * seconds);
    now->position.y = world_ground(around->world, now->position.x, now->position.z).height + STANCE;
    ease_to(&now->effort, running, 20, seconds);
    now->beat += (running ? 3 + 5 * animal->speed : 0.8f) * seconds;
}

/* Its legs step in two sets, and at rest its claws take turns to feed. */
static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    (void)animal, (void)time;
    for (int right = 0; right < 2; right++) {
        const int shift = right * (CRAB_BONES - CRAB_CLAW);
        const float side = right ? -1 : 1, swing = side * sine(TAU * carriage->beat);
        pose_bend(figure, CRAB_CLAW + shift, 0, 0.3f * swing * (1 - carriage->effort), 0);
        for (int set = 0; set < 2; set++)
            pose_bend(figure, CRAB_ODD_LEGS + set + shift, 0, 0,
                      side * 0.4f * carriage->effort * maxf(set ? swing : -swing, 0));
    }
}

const behaviour_t CRAB_BEHAVIOUR = {
    .count = CRAB_POPULATION,
    .hours = {{0, 24}},
    .most_rain = 1,
    .margin = 0.06f,
    .leaving = 1,
    .wilds = {SANDY_SHORE, {12, 24}, .at_once = true, .view = "beach"},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose,
    .portrait = {.heading = 0.5f, .pitch = 0.3f},
};
