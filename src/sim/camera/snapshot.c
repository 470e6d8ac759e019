#include "sim/camera/snapshot.h"

#include "sim/animals/four_legs.h"

/* Shares of the frame's height. An animal that spans less is a speck. */
#define SMALLEST_NOTICED 0.01f
#define WIDEST_HALF_FRAME 1.15f /* to the corner of a frame twice as wide as it is high */
#define FURTHEST_ERRAND 1500.0f /* metres from the camera */

/* To keep a link short, a beast's feet are left out once so many numbers are taken. They are put under it
 * again on arrival. */
enum { NUMBERS_WITH_FEET = 60 };

typedef struct {
    float index, scale, share, speed, activity, timer;
    v3_t from, to;
    carriage_t carriage; /* links hold its numbers in order, so new ones go at its end */
} record_t;

_Static_assert(sizeof(record_t) == sizeof(float[SNAPSHOT_NUMBERS]), "a record is its numbers");

/* The share of the frame's height that an animal spans, or 0 if it is out of the picture. */
static float prominence(const sim_t *sim, const camera_t *camera, int index) {
    const animal_t *animal = &sim->wildlife.animals[index];
    const float angle = sim_figure_angle(sim, index + 1, camera->position);
    const v3_t towards = v3_unit(v3_sub(animal->now.position, camera->position));
    const float off_centre = acosf(clampf(v3_dot(towards, camera->forward), -1, 1));
    const float corner = atanf(2 * WIDEST_HALF_FRAME * tanf(camera->fov / 2));
    const bool followed = camera_has_subject(sim->rig.mode) && sim->rig.photo.slot == index + 1;
    figure_t figure;
    if (followed) return 1e9f;
    if (off_centre > corner + angle || angle < SMALLEST_NOTICED * camera->fov) return 0;
    return sim_figure(sim, index + 1, &figure) ? angle / camera->fov : 0;
}

/* What must be added to a position of the world, to give a record's. */
static v3_t record_shift(const sim_t *sim) {
    const world_t *world = sim->world;
    return spot_offset(world_origin_for(world_spot(world, sim_camera(sim).position)), world->origin);
}

static bool is_beast(figure_kind_t kind) {
    return behaviour_of(kind)->beast != NULL;
}

static caught_animal_t catch_animal(const sim_t *sim, animal_t shifted, bool with_feet) {
    const animal_t *animal = &shifted;
    animal_shift(&shifted, record_shift(sim));
    record_t record = {.index = (float)animal->index,
                       .scale = animal->scale,
                       .share = animal->share,
                       .speed = animal->speed,
                       .activity = (float)animal->activity,
                       .timer = clampf(animal->timer, -1, 60),
                       .from = animal->from,
                       .to = animal->to,
                       .carriage = animal_carriage(animal, sim_share_of_step(sim))};
    if (!with_feet && is_beast(animal->kind)) {
        memset(record.carriage.feet, 0, sizeof record.carriage.feet);
        memset(record.carriage.lift, 0, sizeof record.carriage.lift);
    }
    caught_animal_t caught = {animal->kind};
    memcpy(caught.numbers, &record, sizeof record);
    return caught;
}

void snapshot_take(const sim_t *sim, snapshot_t *out) {
    const camera_t camera = sim_camera(sim);
    float spans[ANIMAL_MAX] = {0};
    for (int i = 0; i < sim->wildlife.count; i++) spans[i] = prominence(sim, &camera, i);
    int numbers = 0;
    for (out->count = 0; out->count < SNAPSHOT_ANIMALS; out->count++) {
        int largest = 0;
        for (int i = 1; i < sim->wildlife.count; i++) largest = spans[i] > spans[largest] ? i : largest;
        if (spans[largest] == 0) return;
        spans[largest] = 0;
        out->animals[out->count] =
            catch_animal(sim, sim->wildlife.animals[largest], numbers < NUMBERS_WITH_FEET);
        for (int i = 0; i < SNAPSHOT_NUMBERS; i++) numbers += out->animals[out->count].numbers[i] != 0;
    }
}

static bool is_between(float value, float min, float max) {
    return value >= min && value <= max;
}

static bool makes_sense(const record_t *record, figure_kind_t kind, v3_t eye) {
    const float life = FIGURE_MODELS[kind]->life;
    const v3_t places[] = {record->from, record->to, record->carriage.position};
    for (int i = 0; i < COUNT(places); i++) {
        if (v3_distance(places[i], eye) > FURTHEST_ERRAND) return false;
    }
    const carriage_t *carriage = &record->carriage;
    const float shares[] = {carriage->lift[0], carriage->lift[1], carriage->lift[2], carriage->lift[3],
                            carriage->tuck,    carriage->call,    carriage->presence};
    for (int i = 0; i < COUNT(shares); i++) {
        if (!is_between(shares[i], 0, 1)) return false;
    }
    return is_between(record->scale, life / 5, 3 * life) && is_between(record->share, 0, ROUTE_POINTS) &&
           is_between(record->speed, 0, 20) && is_between(record->activity, RESTING, SINGING) &&
           is_between(carriage->bend, -TAU, TAU);
}

/* Returns its slot, or -1. */
static int release(sim_t *sim, const caught_animal_t *caught) {
    wildlife_t *wildlife = &sim->wildlife;
    const v3_t shift = record_shift(sim), back = v3_scale(shift, -1);
    record_t record;
    memcpy(&record, caught->numbers, sizeof record);
    if (!makes_sense(&record, caught->kind, v3_add(sim_camera(sim).position, shift))) return -1;
    for (int i = 0; i < wildlife->count; i++) {
        animal_t *animal = &wildlife->animals[i];
        if (animal->kind != caught->kind || (float)animal->index != record.index) continue;
        if (!roaming_adopt(&sim->roaming, wildlife, i, v3_add(record.to, back))) return -1;
        animal_shift(animal, shift);
        animal->scale = record.scale;
        animal->share = record.share;
        animal->speed = record.speed;
        animal->activity = (activity_t)record.activity;
        animal->timer = record.timer;
        animal->from = record.from;
        animal->to = record.to;
        animal->now = animal->before = record.carriage;
        animal_shift(animal, back);
        if (is_beast(animal->kind) && v3_length(record.carriage.feet[0]) == 0) {
            four_legs_stand(animal, animal->now.position);
            animal->before = animal->now;
        }
        return i + 1;
    }
    return -1;
}

int snapshot_restore(sim_t *sim, const snapshot_t *snapshot) {
    const camera_t camera = sim_camera(sim);
    for (int i = 0; i < sim->wildlife.count; i++) {
        animal_t *animal = &sim->wildlife.animals[i];
        if (prominence(sim, &camera, i) > 0) animal->now.presence = animal->before.presence = 0;
    }
    int slot = -1;
    for (int i = snapshot->count - 1; i >= 0; i--) slot = release(sim, &snapshot->animals[i]);
    return slot;
}
