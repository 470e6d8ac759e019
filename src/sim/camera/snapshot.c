#include "sim/camera/snapshot.h"

/* Shares of the frame's height. An animal that spans less is a speck. */
#define SMALLEST_NOTICED 0.01f
#define WIDEST_HALF_FRAME 1.15f /* to the corner of a frame twice as wide as it is high */

typedef struct {
    float index, scale, share, speed, activity, timer;
    v3_t from, to;
    carriage_t carriage; /* its feet come last, since most animals leave them at 0 */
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

static caught_animal_t catch_animal(const sim_t *sim, const animal_t *animal) {
    const record_t record = {.index = (float)animal->index,
                             .scale = animal->scale,
                             .share = animal->share,
                             .speed = animal->speed,
                             .activity = (float)animal->activity,
                             .timer = clampf(animal->timer, -1, 60),
                             .from = animal->from,
                             .to = animal->to,
                             .carriage = animal_carriage(animal, sim_share_of_step(sim))};
    caught_animal_t caught = {animal->kind};
    memcpy(caught.numbers, &record, sizeof record);
    return caught;
}

void snapshot_take(const sim_t *sim, snapshot_t *out) {
    const camera_t camera = sim_camera(sim);
    float spans[ANIMAL_MAX] = {0};
    for (int i = 0; i < sim->wildlife.count; i++) spans[i] = prominence(sim, &camera, i);
    for (out->count = 0; out->count < SNAPSHOT_ANIMALS; out->count++) {
        int largest = 0;
        for (int i = 1; i < sim->wildlife.count; i++) largest = spans[i] > spans[largest] ? i : largest;
        if (spans[largest] == 0) return;
        spans[largest] = 0;
        out->animals[out->count] = catch_animal(sim, &sim->wildlife.animals[largest]);
    }
}

static bool is_between(float value, float min, float max) {
    return value >= min && value <= max;
}

static bool makes_sense(const world_t *world, const record_t *record, figure_kind_t kind) {
    const float life = FIGURE_MODELS[kind]->life;
    if (!world_is_home(world)) return false;
    const box_t room = {
        v3(0, 0, 0), v3((float)(world->columns * CHUNK_METRES), 1000, (float)(world->rows * CHUNK_METRES))};
    return is_between(record->scale, life / 5, 3 * life) && is_between(record->share, 0, ROUTE_POINTS) &&
           is_between(record->speed, 0, 20) && is_between(record->activity, RESTING, SINGING) &&
           is_between(record->carriage.presence, 0, 1) && box_distance(room, record->from) == 0 &&
           box_distance(room, record->to) == 0 && box_distance(room, record->carriage.position) == 0;
}

/* Returns its slot, or -1. */
static int release(const world_t *world, wildlife_t *wildlife, const caught_animal_t *caught) {
    record_t record;
    memcpy(&record, caught->numbers, sizeof record);
    if (!makes_sense(world, &record, caught->kind)) return -1;
    for (animal_t *animal = wildlife->animals; animal < wildlife->animals + wildlife->count; animal++) {
        if (animal->kind != caught->kind || (float)animal->index != record.index) continue;
        animal->scale = record.scale;
        animal->share = record.share;
        animal->speed = record.speed;
        animal->activity = (activity_t)record.activity;
        animal->timer = record.timer;
        animal->from = record.from;
        animal->to = record.to;
        animal->now = animal->before = record.carriage;
        return (int)(animal - wildlife->animals) + 1;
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
    for (int i = snapshot->count - 1; i >= 0; i--)
        slot = release(sim->world, &sim->wildlife, &snapshot->animals[i]);
    return slot;
}
