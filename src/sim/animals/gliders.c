/* A turtle and a ray, which cruise slowly round their homes and give a swimmer room. */
#include "creatures/animals.h"
#include "sim/animals/animal.h"

#define TERRITORY 7.0f
#define OVER_CORAL 1.3f /* metres */

static bool habitat(const world_t *world, v3_t point) {
    return point.y < 0 && point.y > world_ground(world, point.x, point.z).height;
}

/* The ray keeps low, and the turtle goes up and down. */
static v3_t pick_place(animal_t *animal, const world_t *world, float radius) {
    const v3_t over = point_near(world, &animal->rng, animal->home, radius);
    return point_in_sea(world, over, OVER_CORAL,
                        animal->kind == FIGURE_RAY ? 0.1f : rng_between(&animal->rng, 0.35f, 0.9f));
}

/* It has no use for a leg, so `glance` holds the way from its home to its goal, and `timer` how long it
 * tries. */
static void choose_goal(animal_t *animal, const world_t *world) {
    const v3_t goal = pick_place(animal, world, TERRITORY);
    animal->glance[0] = goal.x - animal->home.x;
    animal->glance[1] = goal.z - animal->home.z;
    animal->home.y = goal.y;
    animal->timer = rng_between(&animal->rng, 9, 18);
}

static bool settle(animal_t *animal, surroundings_t *around) {
    if (!around->offer) return false;
    animal->home = around->offer->centre;
    animal_place(animal, pick_place(animal, around->world, 1));
    animal->now.effort = 0.8f;
    choose_goal(animal, around->world);
    return habitat(around->world, animal->to);
}

static void step(animal_t *animal, const surroundings_t *around) {
    carriage_t *now = &animal->now;
    const v3_t goal = v3_add(animal->home, v3(animal->glance[0], 0, animal->glance[1]));
    if (animal->timer <= 0 || level_distance(goal, now->position) < 1.2f) choose_goal(animal, around->world);
    const v3_t fright = animal_fright(animal, around, 3);
    const float alarm = v3_length(fright);
    /* It surges with each downstroke. */
    ease_to(&animal->speed, (0.42f + 0.7f * alarm) * (1 - 0.3f * cosine(TAU * now->beat)), 2,
            around->seconds);
    const float turn = animal_swim(animal, around, v3_step(goal, fright, 20), 0.4f + alarm, OVER_CORAL);
    ease_to(&now->roll, 0.7f * turn / around->seconds, 1.5f, around->seconds);
    now->effort = 0.8f + 0.2f * alarm;
    now->beat += (0.3f + 0.4f * alarm) * around->seconds;
}

/* Both fly through the water: a wave runs out along each wing or flipper. */
static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    (void)time;
    const float angle = TAU * carriage->beat, effort = carriage->effort;
    const float rowing = animal->kind == FIGURE_TURTLE ? 0.35f : 0;
    pose_bend(figure, FLAPPER_HEAD, 0.4f * carriage->roll * rowing, 0, 0);
    pose_bend(figure, FLAPPER_TAIL, -0.4f * carriage->roll, 0.08f * sine(angle - 2), 0);
    pose_bend(figure, FLAPPER_LEGS, 0, 0.2f * sine(angle - 2.6f), 0);
    for (int right = 0; right < 2; right++) {
        const int shift = right * (FLAPPER_BONES - FLAPPER_ARM);
        const float side = right ? -1 : 1;
        pose_bend(figure, FLAPPER_ARM + shift, side * rowing * cosine(angle),
                  -(0.1f + rowing) * cosine(angle), side * effort * (0.36f + rowing) * sine(angle));
        pose_bend(figure, FLAPPER_HAND + shift, 0, 0, side * effort * 0.55f * sine(angle - 1));
    }
}

#define GLIDER(id)                                                                                           \
    const behaviour_t id##_BEHAVIOUR = {                                                                     \
        .count = id##_POPULATION,                                                                            \
        .hours = {{0, 24}},                                                                                  \
        .most_rain = 1,                                                                                      \
        .leaving = 3,                                                                                        \
        .wilds = {UNDER_SEA, {34, 40}, {-240, -55}, .at_once = true, .view = "reef"},                        \
        .habitat = habitat,                                                                                  \
        .settle = settle,                                                                                    \
        .step = step,                                                                                        \
        .pose = pose,                                                                                        \
        .portrait = {.heading = 1.1f, .roll = -0.5f, .beat = 0.1f, .effort = 1},                             \
    }

GLIDER(TURTLE);
GLIDER(RAY);
