/* Small birds, which sit and sing on the bare branches of dead saplings. Those do not sway. */
#include "creatures/animals.h"
#include "packet/weather.h"
#include "sim/animals/animal.h"

#define FLUSH_METRES 2.6f
#define TERRITORY 11.0f
#define SPEED 5.0f
#define SIT_HEIGHT 0.064f /* of the model's first bone over its feet */
#define SIT_PITCH (-0.62f)

static bool habitat(const world_t *world, v3_t point) {
    float height = point.y - world_ground(world, point.x, point.z).height;
    return height > 0.3f && height < 8;
}

/* As mesh.glsl drapes it. */
static v3_t perch_point(const world_t *world, const plant_t *plant, v3_t perch) {
    v3_t at = plant_point(plant, perch);
    float limit = 0.9f * level_distance(at, plant->position);
    float fall = clampf(world_ground(world, at.x, at.z).height - plant->position.y, -limit, limit);
    return v3_step(at, V3_UP, fall * smoothstep(2.6f, 0.3f, at.y - plant->position.y));
}

static bool is_taken(const animal_t *animal, v3_t perch) {
    for (const animal_t *other = kin_of(animal); other < kin_of(animal) + BULBUL_BEHAVIOUR.count; other++) {
        if (v3_distance(other->to, perch) < 0.25f) return true;
    }
    return false;
}

/* Square metres of leaf round a point. */
static float foliage_by(const world_t *world, v3_t at) {
    const plot_t *layers = world_plot(world, floori(at.x / PLOT_METRES), floori(at.z / PLOT_METRES));
    float area = 0;
    for (int layer = LAYER_UNDERSTORY; layers && layer <= LAYER_HERB; layer++) {
        for (const plant_t *plant = layers[layer].plants; plant < layers[layer].plants + layers[layer].count;
             plant++) {
            const model_t *model = &world->flora.models[plant->model];
            if (level_distance(plant->position, at) > 1 + minf(model->spread, 2)) continue;
            for (int i = 0; i < model->tuft_count; i++)
                area += model->tufts[i].area *
                        smoothstep(1.4f, 0, v3_distance(plant_point(plant, model->tufts[i].position), at));
        }
    }
    return area;
}

/* One of the territory's perches, by a draw that favours those in the open by a path, away from `threat`. */
static bool pick_perch(animal_t *animal, const world_t *world, v3_t threat, v3_t *best) {
    float best_draw = 0;
    for (int i = 0; i < 25; i++) {
        const plot_t *layers = world_plot(world, floori(animal->home.x / PLOT_METRES) + i % 5 - 2,
                                          floori(animal->home.z / PLOT_METRES) + i / 5 - 2);
        for (int k = 0; layers && k < layers[LAYER_SHRUB].count; k++) {
            const plant_t *plant = &layers[LAYER_SHRUB].plants[k];
            const model_t *model = &world->flora.models[plant->model];
            if (!model->species->dead || level_distance(plant->position, animal->home) > TERRITORY) continue;
            for (int perch = 0; perch < model->perch_count; perch++) {
                v3_t at = perch_point(world, plant, model->perches[perch]);
                float draw = rng_between(&animal->rng, 0.15f, 1) *
                             square(minf(at.y - plant->position.y, 1.6f)) /
                             (1 + square(0.5f * world_ground(world, at.x, at.z).from_path));
                if (draw <= best_draw || level_distance(at, threat) < 1.7f * FLUSH_METRES ||
                    is_taken(animal, at))
                    continue;
                draw /= 1 + 5 * foliage_by(world, at);
                if (draw > best_draw) *best = at;
                best_draw = maxf(best_draw, draw);
            }
        }
    }
    return best_draw > 0;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    if (!animal_home_by_path(animal, &BULBUL_BEHAVIOUR, around)) return false;
    v3_t at;
    if (!pick_perch(animal, around->world, around->visitor, &at) ||
        !leg_is_clear(&BULBUL_BEHAVIOUR, around->world, at, at))
        return false;
    animal_place(animal, at);
    /* A territory needs a second branch that it can fly to. */
    v3_t other;
    return pick_perch(animal, around->world, at, &other) &&
           leg_is_clear(&BULBUL_BEHAVIOUR, around->world, at, other) &&
           leg_is_clear(&BULBUL_BEHAVIOUR, around->world, other, at);
}

static void decide(animal_t *animal, const surroundings_t *around, bool flushed) {
    rng_t *rng = &animal->rng;
    float random = rng_unit(rng);
    v3_t to;
    if ((flushed || random < 0.03f) && pick_perch(animal, around->world, around->visitor, &to) &&
        animal_set_out(animal, &BULBUL_BEHAVIOUR, around->world, to)) {
        animal->activity = flushed ? FLEEING : ROAMING;
        return;
    }
    animal->hiding |= flushed;
    animal->activity = flushed ? WATCHING : random > 0.95f ? SINGING : RESTING;
    animal->sang |= animal->activity == SINGING;
    animal->timer = animal->activity == SINGING ? 1.3f : rng_between(rng, 0.3f, 1.5f);
    animal->glance[0] = 1.1f * rng_signed(rng);
    animal->glance[1] = 0.25f * rng_signed(rng);
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    bool flying = animal->share < 1;
    bool flushed = level_distance(around->visitor, now->position) < FLUSH_METRES;
    if (!flying && !animal->hiding && (animal->timer <= 0 || flushed)) decide(animal, around, flushed);
    float left = animal_metres_left(animal);
    ease_to(&animal->speed, flying ? minf(SPEED, 1 + 4 * left) : 0, 9, seconds);
    animal_turn(animal, 18, seconds);
    now->position = animal_travel(animal, animal->speed * seconds);
    /* It bounds: a burst of beats, then a dip with the wings shut. */
    float bound = flying ? sine(2.6f * left) *
                               smoothstep(0.3f, 1.5f, minf(left, v3_distance(animal->from, now->position)))
                         : 0;
    now->position.y += SIT_HEIGHT * animal->scale + 0.1f * bound + 3 * square(1 - now->presence);
    bool beating = now->presence < 1 || (flying && bound < 0.6f);
    ease_to(&now->effort, beating, 30, seconds);
    now->beat += 13 * seconds;
    ease_to(&now->pitch, flying && left > 0.5f ? -0.1f : SIT_PITCH, 14, seconds);
    ease_to(&now->look_yaw, flying ? 0 : animal->glance[0], 25, seconds);
    float song = animal->activity == SINGING ? 0.07f * sine(40 * animal->timer) - 0.45f : animal->glance[1];
    ease_to(&now->look_pitch, flying ? 0 : song, 25, seconds);
}

static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    float angle = TAU * carriage->beat, upright = carriage->pitch / SIT_PITCH;
    float flick = smoothstep(0.96f, 1, sine(phase_at(time, 0.37) + (float)animal->index));
    pose_bend(figure, BIRD_HEAD, 0, -0.85f * carriage->pitch, 0);
    figure->bones[BIRD_HEAD].turn =
        turn_by(figure->bones[BIRD_HEAD].turn, carriage->look_yaw, carriage->look_pitch, 0);
    pose_bend(figure, BIRD_TAIL, 0, 0.3f * flick - 0.12f * upright, 0);
    pose_bend(figure, BIRD_LEGS, 0, 1.4f - 0.45f * upright, 0);
    for (int right = 0; right < 2; right++) {
        const int shift = right * (BIRD_BONES - BIRD_ARM);
        float side = right ? -1 : 1;
        pose_bend(figure, BIRD_ARM + shift, -side * 1.3f * (1 - carriage->effort), 0,
                  side * (0.2f + 0.9f * sine(angle)));
        pose_scale(figure, BIRD_ARM + shift, maxf(carriage->effort, 0.01f));
        pose_bend(figure, BIRD_HAND + shift, -side * 0.35f * (1 + cosine(angle)), 0,
                  side * 0.5f * sine(angle - 1.2f));
    }
}

const behaviour_t BULBUL_BEHAVIOUR = {
    .count = BULBUL_POPULATION,
    .hours = {{5.6f, 18.3f}},
    .most_rain = 0.55f,
    .margin = 0.2f,
    .leaving = 1.2f,
    .by_path = true,
    .wilds = {IN(RAINFOREST) | IN(RIVER_BANK) | IN(SCRUB) | IN(OAK_FOREST), {18, 42}},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose,
    .portrait = {.heading = 1.5f, .pitch = -0.62f},
};
