/* Leaves that rock or spin down from the crowns ahead of the camera, lie a while, and are used again. */
#include "packet/weather.h"
#include "sim/animals/animal.h"

#define SWING 0.22f
#define LYING_SECONDS 5.0f
#define FALLING_RADIUS 7.0f
#define BROADLEAF (IN(RAINFOREST) | IN(RIVER_BANK) | IN(OAK_FOREST))

enum { SUMMONS_TRIED = 400 };

static bool habitat(const world_t *world, v3_t point) {
    ground_t ground = world_ground(world, point.x, point.z);
    return point.y > ground.height && ground.clearing < 0.7f && (BROADLEAF >> ground.biome & 1);
}

static bool settle(animal_t *animal, surroundings_t *around) {
    animal_place(animal, v3_step(around->offer ? around->offer->centre : around->visitor, V3_UP, 1));
    animal->timer = -rng_unit(&animal->rng);
    return true;
}

/* Within `radius` of a point ahead of the camera, if the wind takes it and the way is clear. */
static void let_fall(animal_t *animal, const surroundings_t *around, float radius) {
    v3_t to = point_near(around->world, &animal->rng, v3_step(around->eye, v3_flat(around->gaze), 8), radius);
    float height = rng_between(&animal->rng, 5, 9), gust = wind_gust(around->time, to.x, to.z);
    to.y = world_floor(around->world, to) + 0.04f;
    v3_t from = v3_step(v3_step(to, V3_UP, height), WIND_DIRECTION, -0.4f * height * gust);
    animal->timer = 0;
    if (rng_unit(&animal->rng) > gust || !habitat(around->world, from) ||
        !leg_is_clear(&LEAF_BEHAVIOUR, around->world, from, to))
        return;
    animal_place(animal, from);
    animal->to = to;
    animal->share = 0;
    animal->before.position = from;
}

static void step(animal_t *animal, const surroundings_t *around) {
    carriage_t *now = &animal->now;
    if (animal->timer < -1) let_fall(animal, around, FALLING_RADIUS);
    bool spins = animal->index % 3 == 0;
    v3_t at = animal_travel(animal, (spins ? 1.3f : 0.9f) * around->seconds);
    float aloft = smoothstep(0, 0.6f, animal_metres_left(animal)), angle = TAU * now->beat;
    if (animal->share < 1) {
        animal->timer = LYING_SECONDS;
        now->beat += (spins ? 3.1f : 0.8f) * around->seconds;
        now->heading += 0.9f * aloft * around->seconds;
    }
    now->position =
        v3_step(at, v3_right_of(v3_heading(now->heading, 0)), spins ? 0 : SWING * aloft * sine(angle));
    now->roll = spins ? angle : -0.9f * aloft * sine(angle);
    now->pitch = 0.4f * aloft;
    /* It comes out of the crowns, and is lost in the litter. */
    now->effort = smoothstep(0, 0.08f, animal->share) * smoothstep(0, 2, animal->timer);
}

/* From a clearing, the nearest crowns may be far off. */
static void summon(animal_t *animal, const surroundings_t *around) {
    animal->share = 1;
    for (int i = 0; i < SUMMONS_TRIED && animal->share == 1; i++)
        let_fall(animal, around, FALLING_RADIUS + 0.25f * (float)i);
    if (animal->share == 1) return;
    animal->share = 0.1f; /* clear of the crown */
    step(animal, around);
    animal->before = animal->now;
}

static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    (void)animal, (void)time;
    pose_scale(figure, 0, carriage->effort);
    figure->present = carriage->effort > 0;
}

const behaviour_t LEAF_BEHAVIOUR = {
    .count = LEAF_POPULATION,
    .hours = {{0, 24}},
    .most_rain = 1,
    .margin = 0.3f,
    .leaving = 1,
    .wilds = {BROADLEAF, {0, 20}},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .summon = summon,
    .pose = pose,
    .portrait = {.heading = 2.6f, .pitch = -1, .effort = 1},
};
