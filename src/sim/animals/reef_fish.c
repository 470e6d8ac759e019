/* Fusiliers go round the reef in one school, and damselfish hover over the coral. Both part round a swimmer.
 */
#include "packet/weather.h"
#include "sim/animals/animal.h"

#define OVER_CORAL 1.0f /* metres */
#define SCHOOL_RADIUS 3.2f
#define SCHOOL_HERTZ 0.017
#define FRIGHT_METRES 2.4f

static bool habitat(const world_t *world, v3_t point) {
    return point.y < 0 && point.y > world_ground(world, point.x, point.z).height;
}

/* Each keeps its own place in the school, which `glance` and `share` hold, and that breathes slowly. */
static v3_t place_in_school(const animal_t *animal, const surroundings_t *around) {
    const float own = (float)animal->index,
                angle = phase_at(around->time, SCHOOL_HERTZ) + 0.9f * animal->glance[0];
    const float radius =
        SCHOOL_RADIUS + 0.8f * animal->glance[1] + 0.3f * sine(phase_at(around->time, 0.05) + own);
    const v3_t at = v3_step(animal->home, v3_heading(angle, 0), radius);
    return point_in_sea(around->world, at, OVER_CORAL,
                        0.42f + 0.28f * sine(2.4f * own) + 0.12f * sine(2 * angle));
}

/* They hang in a few shoals, each over its own head of coral. */
static v3_t place_over_coral(const animal_t *animal, const surroundings_t *around) {
    const float own = (float)animal->index,
                angle = phase_at(around->time, 0.06) * (animal->index & 1 ? 1.0f : -1.0f) + own;
    v3_t at = v3_step(animal->home, v3_heading(2.4f * (float)(animal->index % 4), 0), 1.7f);
    at = v3_step(v3_add(at, v3(0.6f * animal->glance[0], 0, 0.6f * animal->glance[1])), v3_heading(angle, 0),
                 0.35f);
    return point_in_sea(around->world, at, 0.75f * OVER_CORAL, 0.14f + 0.13f * sine(2.4f * own));
}

static v3_t place_of(const animal_t *animal, const surroundings_t *around) {
    return (animal->kind == FIGURE_FUSILIER ? place_in_school : place_over_coral)(animal, around);
}

static bool settle(animal_t *animal, surroundings_t *around) {
    if (!around->offer) return false;
    animal->home = around->offer->centre;
    animal->scale *= rng_between(&animal->rng, 0.5f, 1.1f);
    for (int i = 0; i < 2; i++) animal->glance[i] = rng_signed(&animal->rng);
    surroundings_t later = *around;
    later.time += 1;
    animal_place(animal, place_of(animal, around));
    animal->now.heading =
        heading_of(v3_sub(place_of(animal, &later), animal->to)) + 0.5f * rng_signed(&animal->rng);
    animal->now.pitch = 0.3f * rng_signed(&animal->rng);
    animal->now.roll = 0.3f * rng_signed(&animal->rng);
    animal->now.effort = 0.3f;
    return habitat(around->world, animal->to);
}

static void step(animal_t *animal, const surroundings_t *around) {
    carriage_t *now = &animal->now;
    const v3_t fright = animal_fright(animal, around, FRIGHT_METRES);
    const v3_t way = v3_sub(place_of(animal, around), now->position);
    const float alarm = v3_length(fright), behind = v3_length(way);
    ease_to(&animal->speed, minf(0.06f + 0.5f * behind, 0.9f) + 1.4f * alarm, 4, around->seconds);
    const v3_t towards = v3_step(v3_step(now->position, way, 1 / maxf(behind, 1)), fright, 4);
    const float turn = animal_swim(animal, around, towards, 2.5f + 8 * alarm, 0.6f * OVER_CORAL);
    ease_to(&now->look_yaw, clampf(0.1f * turn / around->seconds, -0.35f, 0.35f), 8, around->seconds);
    now->effort = minf(0.12f + 0.3f * animal->speed, 0.4f);
    now->beat += (1.6f + 4 * animal->speed) * around->seconds;
}

#define REEF_FISH(id, nearest, furthest)                                                                     \
    const behaviour_t id##_BEHAVIOUR = {                                                                     \
        .count = id##_POPULATION,                                                                            \
        .hours = {{0, 24}},                                                                                  \
        .most_rain = 1,                                                                                      \
        .leaving = 2,                                                                                        \
        .wilds = {IN(REEF), {nearest, furthest}, .together = true, .at_once = true, .view = "reef"},         \
        .habitat = habitat,                                                                                  \
        .settle = settle,                                                                                    \
        .step = step,                                                                                        \
        .pose = pose_fish,                                                                                   \
        .portrait = {.heading = 1.6f, .effort = 0.1f},                                                       \
    }

REEF_FISH(FUSILIER, 23, 28);
REEF_FISH(DAMSELFISH, 15, 19);
