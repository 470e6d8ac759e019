/* Birds that sit and call on branches, and fly from one to the next: bulbuls, parakeets and hornbills. */
#include "creatures/animals.h"
#include "packet/weather.h"
#include "sim/animals/perch.h"

#define BRAKING_SECONDS 0.35f
#define ARRIVING_METRES 14.0f

typedef struct {
    float territory, flight; /* metres */
    range_t heights;
    float radius; /* of the thinnest branch that bears it */
    float speed, hertz;
    float bound;     /* metres by which its flight rises and dips */
    float legs;      /* from the model's first bone to its feet */
    float sit_pitch; /* of its body */
    float crane;     /* radians by which it then draws its neck up */
} percher_t;

static const percher_t *percher_of(const animal_t *animal) {
    static const percher_t PERCHERS[] = {
        {11, 2.6f, {1, 3.5f}, 0.002f, 5, 13, 0.1f, 0.064f, -0.62f, 0.15f},
        {4.5f, 1.3f, {1.3f, 3.6f}, 0.003f, 7, 8, 0, 0.053f, -0.95f, 0.1f},
        {6, 1.5f, {1.8f, 5.2f}, 0.007f, 5.5f, 2.8f, 0.15f, 0.15f, -0.7f, 0.75f},
    };
    return &PERCHERS[animal->kind == FIGURE_BULBUL ? 0 : animal->kind == FIGURE_PARAKEET ? 1 : 2];
}

static bool habitat(const world_t *world, v3_t point) {
    float height = point.y - world_ground(world, point.x, point.z).height;
    return height > 0.3f && height < 14;
}

/* One of the territory's perches that shows from its middle. Someone who keeps still draws it towards them.
 */
static bool pick_perch(animal_t *animal, const surroundings_t *around, v3_t shunned, v3_t *at) {
    const percher_t *percher = percher_of(animal);
    const bool curious =
        around->calm > 0.5f && level_distance(around->visitor, animal->home) < percher->territory;
    const v3_t middle = v3_step(curious ? around->visitor : animal->home, V3_UP, 1.6f);
    const v3_t near =
        v3_add(middle, v3_flat(v3_jitter(v3(0, 0, 0), 0.3f * percher->territory, &animal->rng)));
    const wish_t wish = {SEAT_BRANCH,
                         around->offer || curious ? middle : near,
                         {0, percher->territory},
                         percher->heights,
                         percher->radius,
                         around->offer && behaviour_of(animal->kind)->wilds.staged ? around->offer->far_end
                                                                                   : middle,
                         shunned,
                         1.5f * flight_metres(around, percher->flight)};
    perch_place_t place;
    if (!perch_find(animal, around->world, &wish, &place)) return false;
    *at = place.position;
    /* The first of an encounter must be in plain view. */
    if (around->offer && behaviour_of(animal->kind)->wilds.staged && animal->index == 0 &&
        (place.clearness < PLAIN_VIEW || level_distance(*at, middle) > 0.62f * percher->territory))
        return false;
    return level_distance(*at, animal->home) < percher->territory;
}

static bool settle_resident(animal_t *animal, surroundings_t *around) {
    const behaviour_t *behaviour = behaviour_of(animal->kind);
    v3_t at, other;
    if (!animal_home_by_path(animal, behaviour, around) || !pick_perch(animal, around, around->visitor, &at))
        return false;
    animal_place(animal, at);
    /* A territory needs a second branch that it can fly to. */
    return pick_perch(animal, around, at, &other) && leg_is_clear(behaviour, around->world, at, other) &&
           leg_is_clear(behaviour, around->world, other, at);
}

/* It flies in, high over the way. */
static bool settle_staged(animal_t *animal, surroundings_t *around) {
    v3_t at;
    animal->home = around->offer->centre;
    if (!pick_perch(animal, around, around->visitor, &at)) return false;
    const float metres = ARRIVING_METRES * rng_between(&animal->rng, 0.6f, 1);
    animal_place(animal, v3_step(at, v3_heading(animal->now.heading + PI, 0.25f), metres));
    animal->activity = ROAMING;
    animal->speed = percher_of(animal)->speed;
    animal->now.lift[0] = 1;
    animal->silence = rng_between(&animal->rng, 1, 6);
    return animal_set_out(animal, behaviour_of(animal->kind), around->world, at);
}

static void decide(animal_t *animal, const surroundings_t *around, bool flushed) {
    const behaviour_t *behaviour = behaviour_of(animal->kind);
    rng_t *rng = &animal->rng;
    v3_t to;
    if ((flushed || rng_unit(rng) < 0.03f + 0.05f * around->calm) &&
        pick_perch(animal, around, around->visitor, &to) &&
        animal_set_out(animal, behaviour, around->world, to)) {
        animal->activity = flushed ? FLEEING : ROAMING;
        return;
    }
    animal->hiding |= flushed && !behaviour->wilds.staged;
    animal->activity = flushed ? WATCHING : animal_is_calling(animal) ? SINGING : RESTING;
    animal->timer = rng_between(rng, 0.3f, 1.5f);
    animal->glance[0] = 1.1f * rng_signed(rng);
    animal->glance[1] = 0.25f * rng_signed(rng);
}

static void step(animal_t *animal, const surroundings_t *around) {
    const percher_t *percher = percher_of(animal);
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    const bool flying = animal->share < 1;
    const bool flushed = v3_distance(v3_step(around->visitor, V3_UP, 1.2f), now->position) <
                         flight_metres(around, percher->flight);
    if (!flying && !animal->hiding && (animal->timer <= 0 || (flushed && animal->activity != WATCHING)))
        decide(animal, around, flushed);
    const float left = animal_metres_left(animal);
    const bool braking = flying && left < BRAKING_SECONDS * percher->speed, leaving = now->presence < 1;
    ease_to(&animal->speed, flying ? minf(percher->speed, 0.7f + left / BRAKING_SECONDS) : 0, 9, seconds);
    animal_turn(animal, 18, seconds);
    now->position = animal_travel(animal, animal->speed * seconds);
    /* It bounds: a burst of beats, then a dip. It swoops up to land, and the branch gives under it. */
    const float clear = smoothstep(0.3f, 1.5f, minf(left, v3_distance(animal->from, now->position)));
    const float bound = clear * sine(0.2f * percher->hertz * left + 0.4f * left);
    const v3_t sway =
        perch_hold(animal, around, SEAT_BRANCH, animal->to, left < 0.3f ? 3 * percher->legs * now->tuck : 0);
    now->position = v3_step(now->position, sway, smoothstep(1, 0, left));
    now->position.y +=
        percher->legs * animal->scale + percher->bound * bound - 0.2f * clear + 3 * square(1 - now->presence);
    ease_to(&now->lift[0], flying || leaving, flying || leaving ? 25 : 7, seconds);
    ease_to(&now->tuck, braking, braking ? 12 : 3, seconds);
    ease_to(&now->effort, leaving || braking || (flying && percher->bound * bound < 0.06f), 20, seconds);
    now->beat += percher->hertz * (braking ? 1.3f : 1) * seconds;
    ease_to(&now->pitch, braking ? -1 : flying ? -0.1f : percher->sit_pitch, 10, seconds);
    ease_to(&now->look_yaw, flying ? 0 : animal->glance[0], 25, seconds);
    ease_to(&now->look_pitch, flying ? 0 : animal->glance[1], 25, seconds);
}

/* At rest the spread wing is swept back and shrinks into the folded one, which grows in its place. */
static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    const float aloft = carriage->lift[0], sitting = 1 - aloft;
    carriage_t flight = *carriage;
    flight.tuck *= aloft;
    pose_flight(figure, animal, &flight, time);
    const turn_t head = figure->bones[BIRD_HEAD].turn;
    posed_bone_t *neck = &figure->bones[BIRD_NECK];
    neck->turn = turn_by(neck->turn, 0, -sitting * percher_of(animal)->crane, 0);
    pose_bend(figure, BIRD_HEAD, 0, 0, 0);
    figure->bones[BIRD_HEAD].turn = turn_by(head, 0, 0, 0.6f * carriage->look_pitch);
    pose_bend(figure, BIRD_JAW, 0, 0.5f * carriage->call, 0);
    if (aloft < 0.5f)
        pose_bend(figure, BIRD_TAIL, 0, sitting * (0.3f * own_twitch(animal, time, 0.37) - 0.12f), 0);
    /* The legs hang plumb, but in level flight, when they are tucked away. */
    const float tucked = aloft * (1 - carriage->tuck);
    pose_bend(figure, BIRD_LEGS, 0, 1.2f * tucked - carriage->pitch - 0.5f * flight.tuck, 0);
    pose_scale(figure, BIRD_LEGS, 1 - 0.5f * tucked);
    for (int right = 0; right < 2; right++) {
        const int shift = right * (BIRD_BONES - BIRD_FOLD);
        posed_bone_t *arm = &figure->bones[BIRD_ARM + shift];
        pose_bend(figure, BIRD_FOLD + shift, 0, 0, 0);
        pose_scale(figure, BIRD_FOLD + shift,
                   maxf(smoothstep(0.9f, 0.4f, aloft), 0.01f) * (1 + 0.012f * own_wave(animal, time, 1.1)));
        if (sitting < 0.02f) continue;
        arm->turn = turn_by(arm->turn, (right ? 1.4f : -1.4f) * sitting, 0, 0);
        pose_scale(figure, BIRD_ARM + shift, maxf(smoothstep(0.1f, 0.6f, aloft), 0.01f));
        pose_bend(figure, BIRD_HAND + shift, (right ? 0.8f : -0.8f) * sitting, 0, 0);
    }
}

#define PERCHER .margin = 0.2f, .leaving = 1.2f, .habitat = habitat, .step = step, .pose = pose

const behaviour_t BULBUL_BEHAVIOUR = {
    PERCHER,
    .count = BULBUL_POPULATION,
    .shot = {0.95f, 0},
    .hours = {{5.6f, 18.3f}},
    .most_rain = 0.55f,
    .by_path = true,
    .wilds = {JUNGLE | IN(SCRUB) | IN(OAK_FOREST), {18, 42}},
    .call = {SOUND_BODY_BULBUL, BIRD_JAW, 1.3f, 5, {6, 30}, 30},
    .settle = settle_resident,
    .portrait = {.heading = 1.5f, .pitch = -0.62f},
};

const behaviour_t PARAKEET_BEHAVIOUR = {
    PERCHER,
    .count = PARAKEET_POPULATION,
    .shot = {1.0f, -0.05f},
    .hours = {{5.8f, 18.5f}},
    .most_rain = 0.55f,
    .wilds = {JUNGLE | IN(SCRUB) | IN(OAK_FOREST), {12, 32}, .together = true, .staged = true},
    .call = {SOUND_BODY_PARAKEET, BIRD_JAW, 0.8f, 4, {4, 20}, 70},
    .settle = settle_staged,
    .portrait = {.heading = 1.5f, .pitch = -0.95f},
};

const behaviour_t HORNBILL_BEHAVIOUR = {
    PERCHER,
    .count = HORNBILL_POPULATION,
    .shot = {2.1f, -0.1f},
    .hours = {{5.8f, 18.3f}},
    .most_rain = 0.55f,
    .wilds = {JUNGLE, {13, 36}, .together = true, .staged = true},
    .call = {SOUND_BODY_HORNBILL, BIRD_JAW, 3, 1.3f, {9, 28}, 120},
    .settle = settle_staged,
    .portrait = {.heading = 1.5f, .pitch = -0.7f},
};
