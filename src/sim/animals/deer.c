/* What deer do: graze in a clearing, go to the water, look up at the walker, and flee. */
#include "sim/animals/deer_gait.h"

#define TERRITORY 26.0f
#define WATCH_METRES 15.0f
#define FLEE_METRES 8.5f
#define SAFE_METRES 17.0f
#define BODY_HEIGHT 0.62f /* at which its legs of travel run */

enum { PLACES_TRIED = 10 };

static bool habitat(const world_t *world, v3_t point) {
    ground_t ground = world_ground(world, point.x, point.z);
    v3_t slope = world_slope(world, point.x, point.z);
    return fabsf(point.y - BODY_HEIGHT - ground.height) < 0.45f && v3_length(slope) < 0.6f &&
           world_rock_top(world, point) == NO_STONE && world_water_depth(world, point.x, point.z) < 0.3f;
}

static v3_t pick_place(animal_t *animal, const world_t *world, v3_t centre, float radius) {
    return v3_step(point_near(world, &animal->rng, centre, radius), V3_UP, BODY_HEIGHT);
}

static bool settle(animal_t *animal, surroundings_t *around) {
    const home_t *home = animal_home(animal, around);
    if (!home) return false;
    animal->home = home->centre;
    animal_place(animal, pick_place(animal, around->world, animal->home, 6));
    if (animal->index == 0) animal->scale *= 1.1f; /* the stag */
    animal->activity = GRAZING;
    deer_stand(animal, around->world);
    return leg_is_clear(&DEER_BEHAVIOUR, around->world, animal->to, animal->to);
}

/* Whether a leg would bring it against another of the herd. */
static bool crowds(const animal_t *animal, v3_t to) {
    const animal_t *herd = kin_of(animal);
    for (const animal_t *other = herd; other < herd + DEER_BEHAVIOUR.count; other++) {
        for (int i = 2; other != animal && i <= 8; i++) {
            if (level_distance(v3_mix(animal->now.position, to, (float)i / 8), other->to) < 1.1f) return true;
        }
    }
    return false;
}

/* Sets out for the best of a few places: the furthest from the walker, the wettest, or the most open. */
static bool move_on(animal_t *animal, const surroundings_t *around, activity_t purpose) {
    const world_t *world = around->world;
    const v3_t here = v3_mix(animal->from, animal->to, animal->share);
    v3_t best = here;
    float best_worth = -1e9f;
    for (int i = 0; i < PLACES_TRIED; i++) {
        v3_t at = pick_place(animal, world, here, purpose == FLEEING ? 9 : 4);
        float from_visitor = level_distance(at, around->visitor),
              from_home = level_distance(at, animal->home);
        float worth = purpose == FLEEING
                          ? minf(from_visitor, 3 * level_distance(v3_mix(here, at, 0.3f), around->visitor))
                      : purpose == DRINKING ? -fabsf(world_water(world, at.x, at.z).outside + 0.3f)
                                            : world_ground(world, at.x, at.z).clearing - 0.04f * from_home +
                                                  rng_unit(&animal->rng);
        if (purpose != FLEEING && from_visitor < FLEE_METRES + 2) continue;
        if (worth <= best_worth || from_home > TERRITORY || crowds(animal, at) ||
            !leg_is_clear(&DEER_BEHAVIOUR, world, here, at))
            continue;
        best_worth = worth;
        best = at;
    }
    return animal_set_out(animal, &DEER_BEHAVIOUR, world, best);
}

static bool water_ahead(const animal_t *animal, const world_t *world) {
    v3_t muzzle = v3_step(animal->now.position, v3_heading(animal->now.heading, 0), 0.7f);
    return world_water_depth(world, muzzle.x, muzzle.z) > 0.02f;
}

static void decide(animal_t *animal, const surroundings_t *around, float threat) {
    rng_t *rng = &animal->rng;
    float random = rng_unit(rng);
    /* Each is thirsty for a minute in every three and a half. */
    bool thirsty = fmod(around->time + 50.0 * animal->index, 210) > 150;
    animal->timer = rng_between(rng, 2.5f, 8);
    animal->glance[0] = rng_signed(rng);
    if (threat < (animal->activity == FLEEING ? SAFE_METRES : FLEE_METRES) || animal->now.presence < 1) {
        animal->activity = move_on(animal, around, FLEEING) ? FLEEING : WATCHING;
        animal->timer = 0.4f;
    } else if (animal->activity == FLEEING || random < (threat < WATCH_METRES ? 0.55f : 0.22f)) {
        animal->activity = WATCHING;
    } else if (thirsty && water_ahead(animal, around->world)) {
        animal->activity = DRINKING;
    } else if ((thirsty || random > 0.68f) && move_on(animal, around, thirsty ? DRINKING : GRAZING)) {
        animal->activity = ROAMING;
        animal->timer = 0;
    } else {
        animal->activity = water_ahead(animal, around->world) ? DRINKING : GRAZING;
    }
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    float threat = level_distance(around->visitor, now->position);
    bool fleeing = animal->activity == FLEEING, watching = animal->activity == WATCHING;
    if (threat < FLEE_METRES && !fleeing && !watching) {
        animal->activity = WATCHING;
        animal->timer = 0;
    }
    if (threat < FLEE_METRES) animal->timer = minf(animal->timer, 0.4f);
    if (animal->timer <= 0 && (watching || animal_metres_left(animal) <= (fleeing ? 1 : 0)))
        decide(animal, around, threat);

    float turning = animal_turn(animal, fleeing ? 4.5f : 0.9f, seconds), left = animal_metres_left(animal);
    float pace = fleeing ? minf(6, 0.4f + 3.5f * left) : minf(0.75f, 0.15f + left);
    ease_to(&animal->speed, left > 0 ? pace * smoothstep(1.1f, 0.2f, fabsf(turning)) : 0, 5, seconds);
    deer_stride(animal, around->world, animal_travel(animal, animal->speed * seconds), seconds);

    /* look_pitch runs from 0 with the head up to 1 with the muzzle on the ground. */
    bool down = animal->activity == GRAZING || animal->activity == DRINKING;
    float to_visitor = turn_to(now->heading, v3_sub(around->visitor, now->position));
    float yaw = left > 0                    ? 0.5f * turning
                : down                      ? 0.3f * animal->glance[0]
                : threat < 2 * WATCH_METRES ? to_visitor
                                            : animal->glance[0];
    ease_to(&now->look_pitch, down ? 1 : watching || fleeing ? 0 : 0.2f, down ? 1.8f : 4, seconds);
    ease_to(&now->look_yaw, clampf(yaw, -1.7f, 1.7f), 3.5f, seconds);
}

const behaviour_t DEER_BEHAVIOUR = {
    .count = DEER_POPULATION,
    .hours = {{0, 11}, {13.5f, 24}},
    .most_rain = 0.7f,
    .margin = 0.45f,
    .leaving = 0.1f,
    .grounded = true,
    .wilds = {LOWLANDS | IN(OAK_FOREST) | IN(CONIFERS), {66, 76}, .together = true},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = deer_pose,
    .portrait = {.heading = 1.3f, .look_yaw = -0.5f},
};
