#include "places/relics/court.h"
#include "places/relics/state.h"

enum { SEEDED_A_STEP = 500 };

#define NOWHERE 1e6f

static bool is_begun(const slot_t *slot, const relic_t *relic) {
    return slot->stage != SLOT_EMPTY && slot->relic.spot.x == relic->spot.x &&
           slot->relic.spot.z == relic->spot.z;
}

bool relics_hold(const relics_t *relics, const relic_t *relic) {
    return is_begun(&relics->slot, relic) && relics->slot.stage == SLOT_DONE;
}

static void begin_decay(slot_t *slot) {
    const works_t *works = &slot->works;
    for (int i = 0; i < works->weak_spot_count; i++) slot->soft_spots[i] = works->weak_spots[i].bottom;
    const v3_t ends[] = {v3(0, 0, works->way.min), v3(0, 0, works->way.max)};
    path_through(&slot->way, ends, COUNT(ends), 1);
    slot->desc = (decay_desc_t){
        .seed = slot->relic.seed,
        .weak_spots = works->weak_spots,
        .weak_spot_count = works->weak_spot_count,
        .floor = works->floor,
        .floor_front = NOWHERE,
        .way = works->way,
        .path = &slot->way,
        .settling = {.seed = slot->relic.seed,
                     .soft_spots = slot->soft_spots,
                     .soft_spot_count = works->weak_spot_count},
    };
    slow_decay_begin(&slot->decay, &slot->masonry, &slot->desc);
}

static void lay(slot_t *slot, const relic_t *relic) {
    slot->relic = *relic;
    masonry_begin(&slot->masonry, &(area_t){.axis = v3(0, 0, -1)}, court_terrain(&slot->relic));
    slot->works = (works_t){.mason = {.masonry = &slot->masonry,
                                      .seed = relic->seed,
                                      .rng = rng_named(relic->seed, "stones", 0, 0),
                                      .scale = 1},
                            .design = rng_named(relic->seed, "design", 0, 0)};
    RELIC_PLANS[relic->kind]->build(&slot->works, relic);
    begin_decay(slot);
    slot->seeded = slot->greenery.count = 0;
}

/* Returns whether that was the last of it. */
static bool seed_some(slot_t *slot, const flora_t *flora) {
    const seeding_t job = {&slot->greenery, &slot->relic, &slot->masonry, flora};
    const mason_t *mason = &slot->works.mason;
    for (int i = 0; i < mason->socket_count && slot->seeded == 0; i++) {
        socket_t socket = mason->sockets[i];
        socket.position = settling_move(&slot->desc.settling, socket.position);
        greenery_fill_socket(&job, socket);
    }
    for (int i = 0; i < SEEDED_A_STEP && slot->seeded < slot->masonry.count; i++)
        greenery_seed_block(&job, &slot->masonry.blocks[slot->seeded++]);
    return slot->seeded == slot->masonry.count;
}

void relics_build_step(relics_t *relics, const relic_t *relic, const flora_t *flora) {
    slot_t *slot = &relics->slot;
    if (!is_begun(slot, relic)) {
        lay(slot, relic);
        slot->stage = SLOT_DECAYING;
    } else if (slot->stage == SLOT_DECAYING) {
        if (slow_decay_step(&slot->decay)) slot->stage = SLOT_SEEDING;
    } else if (seed_some(slot, flora)) {
        slot->stage = SLOT_DONE;
    }
}

/* The masonry's ground is in the relic's own frame, so from here on it has none. */
static void set_down(slot_t *slot, const area_t *area, const flora_t *flora) {
    masonry_t *masonry = &slot->masonry;
    masonry->origin = area->centre;
    masonry->right = v3_right_of(area->axis);
    masonry->front = v3_scale(area->axis, -1);
    masonry->terrain = (terrain_t){0};
    masonry_tidy(masonry);
    slot->plot = (plot_t){slot->plants, 0, BOX_EMPTY};
    for (int i = 0; i < slot->greenery.count; i++) {
        plant_t plant = slot->greenery.plants[i];
        const v3_t right = masonry_turn_out(masonry, v3(plant.cos_turn, 0, plant.sin_turn));
        plant.position = masonry_to_world(masonry, plant.position);
        plant.cos_turn = right.x;
        plant.sin_turn = right.z;
        plot_add(&slot->plot, plant, flora);
    }
}

void relics_enter(relics_t *relics, scenery_t *scenery, spot_t origin, const flora_t *flora) {
    slot_t *slot = &relics->slot;
    const relic_t *relic = &slot->relic;
    const area_t area = {v3_step(spot_offset(origin, relic->spot), V3_UP, relic->level), relic->axis,
                         maxf(relic->half_width, relic->half_depth)};
    set_down(slot, &area, flora);
    const box_t extent = masonry_extent(&slot->masonry);
    APPEND(scenery->buildings, scenery->building_count) = (building_t){
        .masonry = &slot->masonry, .centre = box_centre(extent), .radius = v3_length(box_size(extent)) / 2};
    APPEND(scenery->plantings, scenery->planting_count) =
        (planting_t){.plot = &slot->plot, .layer = LAYER_HERB, .seen_like = LAYER_SHRUB};
    APPEND(scenery->ambiences, scenery->ambience_count) = (ambience_t){.kind = AMBIENCE_RUINS, .area = area};
}

void relics_withdraw(scenery_t *scenery) {
    scenery->building_count--;
    scenery->planting_count--;
    scenery->ambience_count--;
}
