#include "sim/animals/animal.h"

#define SAMPLE_METRES 0.15f

static const behaviour_t *const BEHAVIOURS[FIGURE_KINDS] = {
#define ANIMAL(id, count, paint) [FIGURE_##id] = &id##_BEHAVIOUR,
#include "animals.def"
#undef ANIMAL
};

const behaviour_t *behaviour_of(figure_kind_t kind) {
    return BEHAVIOURS[kind];
}

bool leg_is_clear(const behaviour_t *behaviour, const world_t *world, v3_t from, v3_t to) {

    const float length = v3_distance(from, to), margin = behaviour->margin;
    if (!behaviour->habitat(world, to)) return false;
    solid_t solids[256];
    int count = world_solids(world, v3_mix(from, to, 0.5f), length / 2 + margin, solids, COUNT(solids));
    if (count == COUNT(solids)) return false;
    for (int i = (int)(length / SAMPLE_METRES) + 1, samples = i; i > 0; i--) {
        v3_t at = v3_mix(from, to, (float)i / (float)samples);
        for (const solid_t *solid = solids; solid < solids + count; solid++) {
            if (at.y < solid->top + margin &&
                level_distance(at, v3(solid->x, 0, solid->z)) < solid->radius + margin)
                return false;
        }
        if (!behaviour->habitat(world, at) || world_stone_distance(world, at, margin) < margin) return false;
    }
    return true;
}

void animal_place(animal_t *animal, v3_t at) {
    animal->from = animal->to = animal->now.position = at;
    animal->share = 1;
}

bool animal_set_out(animal_t *animal, const behaviour_t *behaviour, const world_t *world, v3_t to) {
    v3_t here = v3_mix(animal->from, animal->to, animal->share);
    if (level_distance(here, to) < 0.1f || !leg_is_clear(behaviour, world, here, to)) return false;
    animal->from = here;
    animal->to = to;
    animal->share = 0;
    return true;
}

v3_t animal_travel(animal_t *animal, float metres) {
    if (animal->share < 1)
        animal->share = minf(animal->share + metres / v3_distance(animal->from, animal->to), 1);
    return v3_mix(animal->from, animal->to, animal->share);
}

float animal_metres_left(const animal_t *animal) {
    return (1 - animal->share) * v3_distance(animal->from, animal->to);
}

float animal_turn(animal_t *animal, float rate, float seconds) {
    if (animal->share == 1) return 0;
    float left = turn_to(animal->now.heading, v3_sub(animal->to, animal->from));
    animal->now.heading += clampf(3 * left, -1, 1) * minf(rate * seconds, 0.33f);
    return left;
}

void animal_call(animal_t *animal) {
    if (animal->silence > 0 && animal->now.call < 0.01f) animal->silence = 0;
}

void animal_voice(animal_t *animal, float seconds) {
    const call_t *call = &behaviour_of(animal->kind)->call;
    if (!call->body || animal->now.presence < 1) return;
    animal->silence -= seconds;
    if (animal->silence < -call->seconds) animal->silence = rng_in(&animal->rng, call->pause);
    const bool calling = animal->silence < 0;
    ease_to(&animal->now.call, calling ? 0.6f + 0.4f * sine(-TAU * call->syllables * animal->silence) : 0,
            calling ? 30 : 8, seconds);
}

v3_t over_ground(const animal_t *animal, v3_t at, float height) {
    return v3(at.x, world_ground(animal->world, at.x, at.z).height + height, at.z);
}

v3_t point_near(const world_t *world, rng_t *rng, v3_t centre, float radius) {
    v3_t way = v3_heading(TAU * rng_unit(rng), 0);
    v3_t at = v3_step(centre, way, radius * sqrtf(rng_unit(rng)));
    at.y = world_ground(world, at.x, at.z).height;
    return at;
}

const home_t *animal_home(const animal_t *animal, const surroundings_t *around) {
    if (around->offer) return around->offer;
    const world_t *world = around->world;
    const home_t *homes[SCENERY_MAX];
    int count = 0;
    for (int i = 0; i < world->scenery.home_count; i++) {
        if (world->scenery.homes[i].kind == animal->kind) homes[count++] = &world->scenery.homes[i];
    }
    return count > 0 ? homes[animal->index % count] : NULL;
}

bool animal_home_by_path(animal_t *animal, const behaviour_t *behaviour, const surroundings_t *around) {
    const ways_t *ways = &around->world->scenery.ways;
    if (around->offer)
        animal->home = around->offer->centre;
    else if (ways->path_count > 0)
        animal->home = ways_point(ways, 0, ((float)animal->index + 0.7f) / (float)behaviour->count);
    return around->offer || ways->path_count > 0;
}
