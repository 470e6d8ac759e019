/* What deer, wild goats and macaques do: feed in the open, go to the water, look up at the walker, and flee.
 */
#include "creatures/animals.h"
#include "sim/animals/four_legs.h"

#define WATCHING_FURTHER 1.8f /* than the distance at which it flees */
#define SAFE_FURTHER 2.0f
#define LEG_HEIGHT 0.62f /* over the ground, at which its legs of travel run */

enum { PLACES_TRIED = 10 };

static const beast_t DEER = {26, 8.5f, 0.75f, 2.3f, 6, .stoop = 1.25f, .drinks = true};
static const beast_t GOAT = {20, 7, 0.6f, 2.1f, 4.6f, .stoop = 0.9f, .horns = 0.5f};
static const beast_t MACAQUE = {6, 1.6f, 0.6f, 1.7f, 3.6f, .stoop = 0.35f, .monkey = true};

static bool can_stand(const world_t *world, v3_t point, float steepest) {
    return fabsf(point.y - LEG_HEIGHT - world_ground(world, point.x, point.z).height) < 0.45f &&
           v3_length(world_slope(world, point.x, point.z)) < steepest &&
           world_rock_top(world, point) == NO_STONE && world_water_depth(world, point.x, point.z) < 0.3f;
}

static bool gentle_ground(const world_t *world, v3_t point) {
    return can_stand(world, point, 0.6f);
}

static bool steep_ground(const world_t *world, v3_t point) {
    return can_stand(world, point, 0.9f);
}

static v3_t pick_place(animal_t *animal, v3_t centre, float radius) {
    return v3_step(point_near(animal->world, &animal->rng, centre, radius), V3_UP, LEG_HEIGHT);
}

/* Whether a leg would bring it against another of the herd. */
static bool crowds(const animal_t *animal, v3_t to) {
    const animal_t *herd = kin_of(animal);
    for (const animal_t *other = herd; other < herd + behaviour_of(animal->kind)->count; other++) {
        for (int i = 2; other != animal && i <= 8; i++) {
            if (level_distance(v3_mix(animal->now.position, to, (float)i / 8), other->to) <
                2.2f * other->scale * figure_joint(FIGURE_MODELS[animal->kind], BEAST_HIP).y)
                return true;
        }
    }
    return false;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    const behaviour_t *behaviour = behaviour_of(animal->kind);
    const home_t *home = animal_home(animal, around);
    if (!home) return false;
    animal->home = home->centre;
    animal_place(animal, pick_place(animal, animal->home, behaviour->wilds.staged ? 4 : 6));
    /* The first is the male, and the last a youngster. */
    animal->scale *= animal->index == 0 ? 1.1f : animal->index == 4 ? 0.66f : 0.95f;
    animal->activity = GRAZING;
    animal->glance[1] = TAU * rng_unit(&animal->rng);
    four_legs_stand(animal, animal->to);
    if (!behaviour->wilds.staged)
        return !crowds(animal, animal->to) && leg_is_clear(behaviour, around->world, animal->to, animal->to);
    /* A troop comes out of the undergrowth. */
    const v3_t to = pick_place(animal, animal->home, 0.4f + 0.4f * (float)animal->index);
    animal->activity = ROAMING;
    animal->timer = rng_between(&animal->rng, 10, 18);
    animal->now.heading = heading_of(v3_sub(to, animal->to));
    four_legs_stand(animal, animal->to);
    return level_distance(animal->to, to) > 2 && !crowds(animal, to) &&
           animal_set_out(animal, behaviour, around->world, to);
}

static float worth_of(animal_t *animal, const surroundings_t *around, activity_t purpose, v3_t at) {
    const float from_visitor = level_distance(at, around->visitor);
    if (purpose == FLEEING)
        return minf(from_visitor,
                    3 * level_distance(v3_mix(animal->now.position, at, 0.3f), around->visitor));
    if (purpose == DRINKING) return -fabsf(world_water(around->world, at.x, at.z).outside + 0.3f);
    const ground_t ground = world_ground(around->world, at.x, at.z);
    const float openness = beast_of(animal)->monkey ? -minf(ground.from_path, 4) : ground.clearing;
    /* Someone who keeps still makes it curious. */
    const float curiosity = from_visitor < 30 ? 0.5f * around->calm * from_visitor : 0;
    return openness - 0.04f * level_distance(at, animal->home) - curiosity + rng_unit(&animal->rng);
}

/* Sets out for the best of a few places: the furthest from the walker, the wettest, or the most open. */
static bool move_on(animal_t *animal, const surroundings_t *around, activity_t purpose) {
    const behaviour_t *behaviour = behaviour_of(animal->kind);
    const beast_t *beast = beast_of(animal);
    const v3_t here = v3_mix(animal->from, animal->to, animal->share);
    v3_t best = here;
    float best_worth = -1e9f;
    for (int i = 0; i < PLACES_TRIED; i++) {
        const v3_t at = pick_place(animal, here, purpose == FLEEING ? 1.5f * beast->run : 4);
        const float worth = worth_of(animal, around, purpose, at);
        if (purpose != FLEEING &&
            level_distance(at, around->visitor) < 1.2f * flight_metres(around, beast->flight))
            continue;
        if (worth <= best_worth || level_distance(at, animal->home) > beast->territory ||
            crowds(animal, at) || !leg_is_clear(behaviour, around->world, here, at))
            continue;
        best_worth = worth;
        best = at;
    }
    return animal_set_out(animal, behaviour, around->world, best);
}

static bool water_ahead(const animal_t *animal) {
    v3_t muzzle = v3_step(animal->now.position, v3_heading(animal->now.heading, 0), 0.7f);
    return world_water_depth(animal->world, muzzle.x, muzzle.z) > 0.02f;
}

/* `threat` is the walker's distance, as a share of that at which it flees. */
static void decide(animal_t *animal, const surroundings_t *around, float threat) {
    rng_t *rng = &animal->rng;
    const float random = rng_unit(rng),
                wariness = threat < WATCHING_FURTHER ? 0.55f - 0.3f * around->calm : 0.22f;
    /* A deer is thirsty for a minute in every three and a half. */
    const bool thirsty = beast_of(animal)->drinks && fmod(around->time + 50.0 * animal->index, 210) > 150;
    const bool fleeing = animal->activity == FLEEING;
    animal->timer = rng_between(rng, 2.5f, 8);
    animal->glance[0] = rng_signed(rng);
    animal->glance[1] += 0.6f * rng_signed(rng); /* it shifts its feet */
    if (threat < (fleeing ? SAFE_FURTHER : 1)) {
        if (!fleeing && random < 0.5f) animal_call(animal);
        animal->activity = move_on(animal, around, FLEEING) ? FLEEING : WATCHING;
        animal->timer = 0.4f;
    } else if (fleeing || random < wariness) {
        animal->activity = WATCHING;
    } else if (thirsty && water_ahead(animal)) {
        animal->activity = DRINKING;
    } else if ((thirsty || random > 0.68f - 0.2f * around->calm) &&
               move_on(animal, around, thirsty ? DRINKING : GRAZING)) {
        animal->activity = ROAMING;
        animal->timer = 0;
    } else {
        animal->activity = water_ahead(animal) ? DRINKING : GRAZING;
    }
}

static void step(animal_t *animal, const surroundings_t *around) {
    const beast_t *beast = beast_of(animal);
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    const float threat =
        level_distance(around->visitor, now->position) / flight_metres(around, beast->flight);
    bool fleeing = animal->activity == FLEEING, watching = animal->activity == WATCHING;
    if (threat < 1 && !fleeing && !watching) {
        animal->activity = WATCHING;
        animal->timer = 0;
    }
    if (threat < 1) animal->timer = minf(animal->timer, 0.4f);
    if (animal->timer <= 0 && (watching || animal_metres_left(animal) <= (fleeing ? 1 : 0)))
        decide(animal, around, threat);

    const float turning = animal_turn(animal, fleeing ? 4.5f : 0.9f, seconds),
                left = animal_metres_left(animal);
    /* It gallops from what is close, and trots once it has room. */
    const float pace = fleeing ? minf(threat < 1.4f ? beast->run : beast->trot, 0.4f + 3.5f * left)
                               : minf(beast->walk, 0.15f + left);
    ease_to(&now->tuck, beast->monkey && left == 0 && animal->activity != DRINKING, left > 0 ? 7 : 2.5f,
            seconds);
    ease_to(&animal->speed, left > 0 ? pace * smoothstep(1.1f, 0.2f, fabsf(turning)) * (1 - now->tuck) : 0, 5,
            seconds);
    four_legs_stride(animal, animal_travel(animal, animal->speed * seconds), seconds);

    /* look_pitch runs from 0 with the head up to 1 with the muzzle on the ground. */
    bool down = animal->activity == GRAZING || animal->activity == DRINKING;
    float to_visitor = turn_to(now->heading, v3_sub(around->visitor, now->position));
    float yaw = left > 0     ? 0.5f * turning
                : down       ? 0.3f * animal->glance[0]
                : threat < 4 ? to_visitor
                             : animal->glance[0];
    ease_to(&now->look_pitch, down ? 1 : watching || fleeing ? 0 : 0.2f, down ? 1.8f : 4, seconds);
    ease_to(&now->look_yaw, clampf(yaw, -1.6f, 1.6f), 3.5f, seconds);
}

#define BEAST                                                                                                \
    .leaving = 0.1f, .grounded = true, .settle = settle, .step = step, .pose = four_legs_pose,               \
    .stand = four_legs_stand

const behaviour_t DEER_BEHAVIOUR = {
    BEAST,
    .count = DEER_POPULATION,
    .beast = &DEER,
    .shot = {2.9f, 0.02f},
    .hours = {{0, 11}, {13.5f, 24}},
    .most_rain = 0.7f,
    .margin = 0.45f,
    .wilds = {LOWLANDS | IN(OAK_FOREST) | IN(CONIFERS), {66, 76}, .together = true},
    .call = {SOUND_BODY_DEER, BEAST_JAW, 0.5f, 1, {150, 400}, 90},
    .habitat = gentle_ground,
    .portrait = {.heading = 1.3f, .look_yaw = -0.5f},
};

const behaviour_t GOAT_BEHAVIOUR = {
    BEAST,
    .count = GOAT_POPULATION,
    .beast = &GOAT,
    .shot = {3.4f, 0},
    .hours = {{0, 24}},
    .most_rain = 0.9f,
    .margin = 0.45f,
    .wilds = {HIGHLANDS, {40, 76}, .together = true, .at_once = true, .high = true, .view = "range"},
    .call = {SOUND_BODY_GOAT, BEAST_JAW, 0.9f, 1, {40, 150}, 80},
    .habitat = steep_ground,
    .portrait = {.heading = 1.3f, .look_yaw = -0.4f},
};

const behaviour_t MACAQUE_BEHAVIOUR = {
    BEAST,
    .count = MACAQUE_POPULATION,
    .beast = &MACAQUE,
    .shot = {1.25f, 0.06f, .frontal = 0.3f},
    .hours = {{5.8f, 18.6f}},
    .most_rain = 0.7f,
    .margin = 0.2f,
    .wilds = {LOWLANDS, {14, 32}, .together = true, .staged = true},
    .call = {SOUND_BODY_MACAQUE, BEAST_JAW, 0.7f, 4, {12, 45}, 45},
    .habitat = gentle_ground,
    .portrait = {.heading = 0.9f, .look_yaw = -0.6f, .tuck = 1},
};
