/* Dragonflies, which hover over water, and dart. */
#include "creatures/animals.h"
#include "packet/weather.h"
#include "sim/animals/animal.h"

#define TERRITORY 4.0f

static bool habitat(const world_t *world, v3_t point) {
    water_t water = world_water(world, point.x, point.z);
    return water.outside < WATER_MARGIN && point.y < water.level + 4 &&
           point.y > maxf(water.level, world_ground(world, point.x, point.z).height) + 0.1f;
}

static v3_t pick_place(animal_t *animal, const world_t *world) {
    v3_t at = point_near(world, &animal->rng, animal->home, TERRITORY);
    at.y = world_water(world, at.x, at.z).level + rng_between(&animal->rng, 0.35f, 1.5f);
    return at;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    const home_t *home = animal_home(animal, around);
    if (!home) return false;
    animal->home = home->centre;
    animal_place(animal, pick_place(animal, around->world));
    return leg_is_clear(&DRAGONFLY_BEHAVIOUR, around->world, animal->to, animal->to);
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    if (animal->share == 1 && animal->timer <= 0) {
        bool darts =
            animal_set_out(animal, &DRAGONFLY_BEHAVIOUR, around->world, pick_place(animal, around->world));
        animal->timer = darts ? rng_between(&animal->rng, 1.2f, 4) : 0.1f;
    }
    now->roll = 0.3f * animal_turn(animal, 14, seconds);
    ease_to(&animal->speed, minf(4, 0.1f + 6 * animal_metres_left(animal)), 12, seconds);
    float own = (float)animal->index;
    v3_t hover = v3(sine(phase_at(around->time, 0.61) + own), sine(phase_at(around->time, 1.3) + own),
                    sine(phase_at(around->time, 0.83) - own));
    now->position = v3_step(animal_travel(animal, animal->speed * seconds), hover, 0.015f);
    now->position.y += 2 * square(1 - now->presence);
    now->pitch = 0.06f * animal->speed - 0.1f;
    now->beat += 23 * seconds;
}

static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    (void)time;
    figure->blue = animal->index % 3 == 2;
    for (int wing = 0; wing < 4; wing++) {
        /* The two pairs beat against each other. */
        float lift = 0.1f + 0.45f * sine(TAU * carriage->beat + PI * (float)(wing & 1));
        pose_bend(figure, INSECT_FORE + wing, 0, 0, wing < 2 ? lift : -lift);
    }
}

const behaviour_t DRAGONFLY_BEHAVIOUR = {
    .count = DRAGONFLY_POPULATION,
    .hours = {{7, 17.8f}},
    .most_rain = 0.25f,
    .margin = 0.15f,
    .leaving = 2,
    .wilds = {LOWLANDS | IN(OAK_FOREST), {8, 30}, {-6, 0}},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose,
    .portrait = {.heading = 2.6f, .pitch = -0.8f, .roll = -0.3f},
};
