/* What crosses the way on its belly or on six legs: a python, and a column of ants. */
#include "creatures/animals.h"
#include "sim/animals/animal.h"

#define SNAKE_SPEED 0.1f
#define SNAKE_WAVES 2.3f /* metres of body, over which its curves repeat */
#define SNAKE_LINK 0.1f
#define HISSING_METRES 1.8f
#define ANT_SPEED 0.07f
#define ANT_LEGS 0.08f /* from the model's first bone to its feet */

static bool habitat(const world_t *world, v3_t point) {
    return world_water_depth(world, point.x, point.z) == 0 && world_rock_top(world, point) == NO_STONE &&
           world_stone_top(world, v3_step(point, V3_UP, 1)) < point.y - 0.1f;
}

/* Sets out across the line of sight, from so many metres before the home to so many beyond it. */
static bool cross(animal_t *animal, const surroundings_t *around, float before, float beyond) {
    const home_t *home = around->offer;
    /* A hash of the home, so that all who share it take one course. */
    rng_t rng = rng_make(hash_bytes(0, &home->centre, sizeof home->centre));
    const float slant = rng_between(&rng, 1.1f, 2);
    animal->now.heading =
        heading_of(v3_sub(home->centre, home->far_end)) + (rng_below(&rng, 2) ? slant : -slant);
    const v3_t way = v3_heading(animal->now.heading, 0);
    animal->home = home->centre;
    animal->activity = ROAMING;
    animal_place(animal, over_ground(animal, v3_step(animal->home, way, -before), 0.1f));
    return animal_set_out(animal, behaviour_of(animal->kind), around->world,
                          over_ground(animal, v3_step(animal->home, way, beyond), 0.1f));
}

/* The angle of a snake's body to its course, at a phase of its waves. Every part passes through the same
 * angles as the head, and so through the same places (Hirose's serpenoid curve). */
static float snake_angle(float phase) {
    return 0.8f * cosine(2 * TAU * phase) + 0.45f * cosine(TAU * phase + 1);
}

static bool settle_snake(animal_t *animal, surroundings_t *around) {
    if (!cross(animal, around, 2.6f, 5)) return false;
    animal->share = 0.27f;
    return true;
}

static void step_snake(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    const bool wary = level_distance(around->visitor, now->position) < flight_metres(around, HISSING_METRES);
    if (wary && animal->activity != WATCHING) animal_call(animal);
    animal->activity = wary ? WATCHING : ROAMING;
    ease_to(&animal->speed, wary || animal->share == 1 ? 0 : SNAKE_SPEED, 3, seconds);
    ease_to(&now->tuck, wary ? 1 : 0.25f, 2, seconds);
    const float metres = animal->speed * seconds, angle = now->heading + snake_angle(now->beat);
    ease_to(&now->look_yaw,
            wary ? clampf(turn_to(angle, v3_sub(around->visitor, now->position)), -1.2f, 1.2f) : 0, 2,
            seconds);
    /* `bend` is the metres by which its head is to the right of its course. */
    now->bend += metres * sine(snake_angle(now->beat));
    const v3_t on_course = animal_travel(animal, metres * cosine(snake_angle(now->beat)));
    now->beat += metres / (SNAKE_WAVES * animal->scale);
    now->position =
        over_ground(animal, v3_step(on_course, v3_right_of(v3_heading(now->heading, 0)), now->bend), 0);
}

static void pose_snake(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    const float scale = v3_length(figure->bones->turn.up), link = SNAKE_LINK * scale;
    v3_t at = carriage->position;
    for (int bone = SNAKE_HEAD; bone < SNAKE_TONGUE; bone++) {
        const float heading =
            carriage->heading + snake_angle(carriage->beat - ((float)bone + 0.5f) * SNAKE_LINK / SNAKE_WAVES);
        const float rear = scale * (0.015f + 0.185f * carriage->tuck);
        const v3_t joint = v3_step(at, V3_UP, rear * smoothstep(6, 0, (float)bone));
        at = over_ground(animal, v3_step(at, v3_heading(heading, 0), -link), 0);
        const float drop = at.y + rear * smoothstep(6, 0, (float)bone + 1) - joint.y;
        figure->bones[bone] = (posed_bone_t){
            turn_by(turn_facing(heading), bone ? 0 : carriage->look_yaw, atanf(drop / link), 0), joint};
        pose_scale(figure, bone, scale);
    }
    pose_bend(figure, SNAKE_TONGUE, 0, 0.4f * own_wave(animal, time, 7), 0);
    pose_scale(figure, SNAKE_TONGUE,
               maxf(smoothstep(0.4f, 0.7f, own_wave(animal, time, 0.55)), maxf(carriage->call, 0.01f)));
    figure->blinking = false;
}

static void stand_snake(animal_t *animal, v3_t at) {
    animal->now.position = over_ground(animal, v3_step(at, v3_heading(animal->now.heading, 0), 1), 0);
}

static bool settle_ant(animal_t *animal, surroundings_t *around) {
    if (!cross(animal, around, 0.8f, 0.8f)) return false;
    animal->share = ((float)animal->index + rng_unit(&animal->rng)) / ANT_POPULATION;
    animal->speed = ANT_SPEED * rng_between(&animal->rng, 0.9f, 1.1f);
    animal->scale *= rng_between(&animal->rng, 0.6f, 1.2f);
    return true;
}

/* Each comes out of the litter at one end, and is lost in it at the other. One in five goes the other way. */
static void step_ant(animal_t *animal, const surroundings_t *around) {
    carriage_t *now = &animal->now;
    const bool back = animal->index % 5 == 0;
    const v3_t line = v3_sub(animal->to, animal->from);
    const float length = v3_length(line) + 0.01f,
                pace = animal->speed * (1 + 0.4f * own_wave(animal, around->time, 0.6));
    const float share = animal->share + (back ? -pace : pace) * around->seconds / length;
    animal->share = share - (float)floori(share);
    const float metres = length * animal->share, own = 9 * metres + 2.4f * (float)animal->index;
    const float aside = 0.09f * sine(3.1f * metres) + 0.022f * sine(own) + 0.006f * sine(6 * own);
    now->position = over_ground(
        animal, v3_step(v3_mix(animal->from, animal->to, animal->share), v3_right_of(line), aside),
        ANT_LEGS * animal->scale + 0.0005f);
    now->heading += remainderf(heading_of(line) + 0.28f * cosine(3.1f * metres) + 0.2f * cosine(own) +
                                   0.33f * cosine(6 * own) + (back ? PI : 0) - now->heading,
                               TAU);
    now->beat += 90 * pace * around->seconds;
    now->effort = smoothstep(0, 0.1f, minf(metres, length - metres));
    if (share != animal->share) animal->before = *now;
}

/* It walks on two tripods in turn. */
static void pose_ant(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    pose_scale(figure, CRAB_BODY, maxf(carriage->effort, 0.01f));
    for (int right = 0; right < 2; right++) {
        const int shift = right * (CRAB_BONES - CRAB_CLAW);
        const float swing = 0.35f * sine(TAU * carriage->beat);
        pose_bend(figure, CRAB_CLAW + shift, 0, 0.3f * own_wave(animal, time + right, 4.3), 0);
        pose_bend(figure, CRAB_ODD_LEGS + shift, swing, 0, 0);
        pose_bend(figure, CRAB_EVEN_LEGS + shift, -swing, 0, 0);
    }
    figure->blinking = false;
}

const behaviour_t SNAKE_BEHAVIOUR = {
    .count = SNAKE_POPULATION,
    .shot = {0.7f, 0.2f, .frontal = 0.6f},
    .crosses = true,
    .hours = {{0, 24}},
    .most_rain = 0.8f,
    .margin = 0.15f,
    .leaving = 0.1f,
    .grounded = true,
    .wilds = {LOWLANDS, {13, 24}, .staged = true},
    .call = {SOUND_BODY_SNAKE, SNAKE_HEAD, 1.5f, 0.3f, {600, 900}, 8},
    .habitat = habitat,
    .settle = settle_snake,
    .step = step_snake,
    .pose = pose_snake,
    .stand = stand_snake,
    .portrait = {.heading = 1.2f, .tuck = 0.6f},
};

const behaviour_t ANT_BEHAVIOUR = {
    .count = ANT_POPULATION,
    .shot = {3, 0.24f},
    .crosses = true,
    .hours = {{0, 24}},
    .most_rain = 0.3f,
    .leaving = 0.5f,
    .wilds = {LOWLANDS | IN(OAK_FOREST), {9, 16}, .together = true, .staged = true},
    .habitat = habitat,
    .settle = settle_ant,
    .step = step_ant,
    .pose = pose_ant,
    .portrait = {.heading = 1.2f, .effort = 1},
};
