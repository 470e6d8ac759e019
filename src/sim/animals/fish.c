/* Fish, which cruise near the surface of calm water, and bolt from a wader. */
#include "sim/animals/animal.h"

#define TERRITORY 4.5f
#define BOLT_METRES 1.5f
#define BANKS 12.0f /* metres round the scenery's still water, within which no other water counts */

static const water_body_t *still_water_by(const world_t *world, v3_t point) {
    const water_body_t *still = world_still_water(world, point);
    return still && level_distance(point, still->centre) < still->radius + BANKS ? still : NULL;
}

static float level_at(const world_t *world, v3_t point) {
    const water_body_t *still = still_water_by(world, point);
    return still ? still->centre.y : world_floor(world, point);
}

static bool habitat(const world_t *world, v3_t point) {
    const water_body_t *still = still_water_by(world, point);
    return (!still || level_distance(point, still->centre) < still->radius + 2) &&
           point.y < level_at(world, point) - 0.09f &&
           point.y > world_ground(world, point.x, point.z).height + 0.1f;
}

static v3_t pick_place(animal_t *animal, const world_t *world) {
    v3_t at = point_near(world, &animal->rng, animal->home, TERRITORY);
    at.y = level_at(world, animal->home) - rng_between(&animal->rng, 0.12f, 0.36f);
    return at;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    const home_t *home = animal_home(animal, around);
    if (!home) return false;
    animal->home = home->centre;
    animal->scale *= rng_between(&animal->rng, 0.45f, 1.25f);
    animal_place(animal, pick_place(animal, around->world));
    return leg_is_clear(&FISH_BEHAVIOUR, around->world, animal->to, animal->to);
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    float threat = level_distance(around->visitor, now->position);
    bool bolts = threat < BOLT_METRES && animal->activity != FLEEING;
    if (animal->timer <= 0 && (bolts || animal_metres_left(animal) < 0.2f)) {
        v3_t to = pick_place(animal, around->world);
        if (level_distance(to, around->visitor) > (bolts ? 2 : 1) * BOLT_METRES &&
            animal_set_out(animal, &FISH_BEHAVIOUR, around->world, to))
            animal->activity = bolts ? FLEEING : ROAMING;
        animal->timer = 0.1f;
    }
    bool fleeing = animal->activity == FLEEING;
    float turning = animal_turn(animal, fleeing ? 9 : 1.6f, seconds);
    /* It kicks, and coasts. */
    float kick = fleeing ? 1.6f : 0.2f + 0.12f * sine(4 * animal_metres_left(animal));
    ease_to(&animal->speed, animal->share < 1 ? kick * smoothstep(1.6f, 0.3f, fabsf(turning)) : 0, 3,
            seconds);
    now->position = animal_travel(animal, animal->speed * seconds);
    ease_to(&now->look_yaw, clampf(turning, -0.35f, 0.35f), 5, seconds);
    now->look_pitch =
        around->eye.y > level_at(around->world, now->position); /* the share that it is flattened */
    now->effort = minf(0.12f + 0.5f * animal->speed, 0.4f);
    now->beat += (1.2f + 4 * animal->speed) * seconds;
}

const behaviour_t FISH_BEHAVIOUR = {
    .count = FISH_POPULATION,
    .hours = {{0, 24}},
    .most_rain = 1,
    .margin = 0.2f,
    .leaving = 1,
    .wilds = {LOWLANDS | IN(OAK_FOREST), {8, 30}, {-12, -1}, .together = true},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose_fish,
    .portrait = {.heading = 1.6f, .effort = 0.1f},
};
