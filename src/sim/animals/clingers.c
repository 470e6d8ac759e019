/* What keeps still and trusts to its colours: a frog on a leaf, and a gecko or a cicada on a trunk. */
#include "creatures/animals.h"
#include "sim/animals/perch.h"

#define TOUCHED_METRES 0.55f

typedef struct {
    seat_kind_t seat;
    range_t heights; /* those that share trunks keep to their own */
    float radius;    /* of the thinnest that it takes */
    float supple;    /* radians by which it turns its head, and curves its spine */
    float swell;     /* of its throat in a call. Without one, it lifts its belly */
} clinger_t;

static const clinger_t *clinger_of(const animal_t *animal) {
    static const clinger_t CLINGERS[] = {{SEAT_LEAF, {0.45f, 1.1f}, 0, 0, 1.1f},
                                         {SEAT_BARK, {0.45f, 1.35f}, 0.055f, 0.45f, 0.3f},
                                         {SEAT_BARK, {1.6f, 2.4f}, 0.015f}};
    return &CLINGERS[animal->kind == FIGURE_FROG ? 0 : animal->kind == FIGURE_GECKO ? 1 : 2];
}

static bool habitat(const world_t *world, v3_t point) {
    return point.y > world_floor(world, point);
}

static bool settle(animal_t *animal, surroundings_t *around) {
    /* It is small, so it is seen from almost beside it. */
    const v3_t beside = v3_step(around->offer->centre, V3_UP, 1.3f);
    const v3_t eye = v3_mix(v3_step(beside, V3_UP, 0.3f), around->offer->far_end, 0.55f);
    const clinger_t *clinger = clinger_of(animal);
    const wish_t wish = {clinger->seat, beside, {0.7f, 2.5f}, clinger->heights, clinger->radius, eye};
    perch_place_t place;
    if (!perch_find(animal, around->world, &wish, &place) || place.clearness < 0.6f * PLAIN_VIEW)
        return false;
    animal_place(animal, place.position);
    animal->home = place.position;
    /* Its belly is to the seat, and `bend` is how it is turned on that. */
    carriage_t *now = &animal->now;
    now->heading = heading_of(clinger->seat == SEAT_LEAF ? place.along : v3_scale(place.out, -1));
    now->pitch = atan2f(v3_dot(place.out, v3_heading(now->heading, 0)), place.out.y);
    now->bend = clinger->seat == SEAT_LEAF
                    ? clampf(turn_to(now->heading, v3_sub(eye, animal->to)), -2.4f, 2.4f) + 0.6f
                    : asinf(v3_dot(place.along, v3_right_of(v3_heading(now->heading, 0))));
    if (clinger->supple > 0 && rng_unit(&animal->rng) < 0.6f) now->bend += PI;
    animal->silence = rng_between(&animal->rng, 1, 5);
    return true;
}

static void step(animal_t *animal, const surroundings_t *around) {
    carriage_t *now = &animal->now;
    /* It drops out of the way of someone who brushes its plant. */
    animal->hiding |= level_distance(around->visitor, animal->to) < TOUCHED_METRES;
    now->position = v3_add(animal->to, perch_hold(animal, around, clinger_of(animal)->seat, animal->to, 0));
    if (animal->hiding) now->position.y -= 0.4f * square(1 - now->presence);
    if (animal->timer <= 0) {
        animal->timer = rng_between(&animal->rng, 2, 7);
        animal->glance[0] = clinger_of(animal)->supple * rng_signed(&animal->rng);
    }
    ease_to(&now->look_yaw, animal->glance[0], 9, around->seconds);
}

static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    const clinger_t *clinger = clinger_of(animal);
    const bool throated = clinger->swell > 0;
    const float curve = 0.7f * clinger->supple;
    figure->bones->turn = turn_by(figure->bones->turn, carriage->bend, 0, 0);
    /* A lizard stops in mid stride, with its shoulders and hips turned against each other. */
    pose_bend(figure, CLINGER_CHEST, curve, 0, 0);
    pose_bend(figure, CLINGER_HIPS, -curve, 0, 0);
    pose_bend(figure, CLINGER_HEAD, carriage->look_yaw - 1.4f * curve,
              throated ? -0.15f * carriage->call - 0.6f * curve : 0, 0);
    /* A throat flutters with each breath. */
    pose_bend(figure, CLINGER_THROAT, 0, throated ? 0 : 0.15f * carriage->call, 0);
    if (throated)
        pose_scale(figure, CLINGER_THROAT,
                   1 + 0.05f * own_wave(animal, time, 2.2) + clinger->swell * carriage->call);
    for (int bone = CLINGER_TAIL; bone < CLINGER_BONES; bone++)
        pose_bend(figure, bone, 1.4f * curve + 0.15f * own_wave(animal, time - bone, 0.15), 0, 0);
    /* Of these, only a frog has eyelids. */
    figure->blinking &= clinger->seat == SEAT_LEAF;
}

#define CLINGER .leaving = 0.3f, .habitat = habitat, .settle = settle, .step = step, .pose = pose

const behaviour_t FROG_BEHAVIOUR = {
    CLINGER,
    .count = FROG_POPULATION,
    .shot = {0.85f, 0.45f, true},
    .hours = {{0, 24}},
    .most_rain = 1,
    .wilds = {JUNGLE, {8, 20}, .staged = true},
    .call = {SOUND_BODY_FROG, CLINGER_THROAT, 1.2f, 3, {2, 6}, 30},
    .portrait = {.heading = 0.9f},
};

const behaviour_t GECKO_BEHAVIOUR = {
    CLINGER,
    .count = GECKO_POPULATION,
    .shot = {1.0f, 0.9f, true},
    .hours = {{0, 24}},
    .most_rain = 0.8f,
    .wilds = {LOWLANDS, {8, 20}, .staged = true},
    .call = {SOUND_BODY_GECKO, CLINGER_THROAT, 7, 0.8f, {12, 35}, 50},
    .portrait = {.heading = PI, .pitch = -1.3f, .bend = 1},
};

const behaviour_t CICADA_BEHAVIOUR = {
    CLINGER,
    .count = CICADA_POPULATION,
    .shot = {1.0f, 0.85f, true},
    .hours = {{6.5f, 19}},
    .most_rain = 0.3f,
    .wilds = {LOWLANDS | IN(OAK_FOREST), {8, 24}, .staged = true},
    .call = {SOUND_BODY_CICADA, CLINGER_THROAT, 12, 6, {3, 10}, 50},
    .portrait = {.heading = PI, .pitch = -1.2f, .bend = 0.6f},
};
