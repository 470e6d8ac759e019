#include "flora/placement/placement.h"

#include "flora/placement/habitat.h"
#include "flora/placement/verge.h"

static berth_t survey(const placement_t *placement, layer_t layer, v3_t at) {
    return berth_survey(placement->seed, placement->ground, placement->ways, layer, at);
}

static bool is_excluded(const placement_t *placement, layer_t layer, const berth_t *berth) {
    for (const plant_rules_t *rules = placement->rules; rules < placement->rules + placement->rule_count;
         rules++) {
        if (rules->excludes && rules->excludes(rules->owner, layer, berth)) return true;
    }
    return false;
}

static bool is_too_tall(const placement_t *placement, const plant_t *plant) {
    const float height = placement->flora->models[plant->model].bounds.max.y * plant->scale;
    for (const plant_rules_t *rules = placement->rules; rules < placement->rules + placement->rule_count;
         rules++) {
        if (rules->too_tall && rules->too_tall(rules->owner, plant->position, height)) return true;
    }
    return false;
}

static float room_on_path(const placement_t *placement, const berth_t *berth) {
    float room = 1;
    for (const plant_rules_t *rules = placement->rules; rules < placement->rules + placement->rule_count;
         rules++) {
        if (rules->room) room = minf(room, rules->room(rules->owner, berth));
    }
    return room;
}

static bool add_plant(const placement_t *placement, plot_t *plot, int room, plant_t plant,
                      const berth_t *berth) {
    const model_t *model = &placement->flora->models[plant.model];
    if (!verge_is_clear(placement->ways, &plant, model, berth, room_on_path(placement, berth))) return false;
    require_room(plot->count < room, "a plot's plants");
    plot_add(plot, plant, placement->flora);
    return true;
}

static void add_guests(const placement_t *placement, plot_t *plot, int room, plant_t host,
                       const berth_t *berth, rng_t *rng) {
    const flora_t *flora = placement->flora;
    for (int i = 0; i < flora->model_count; i++) {
        if (flora->models[i].host != host.model) continue;
        plant_t guest = host;
        guest.model = i;
        if (rng_unit(rng) < habitat_suitability(&flora->models[i].species->habitat, berth)) {
            add_plant(placement, plot, room, guest, berth);
        }
    }
}

static plant_t make_plant(const placement_t *placement, int species, const berth_t *berth, rng_t *rng) {
    const layer_desc_t *layer = &LAYERS[placement->flora->species[species].layer];
    model_range_t models = placement->flora->of_species[species];
    plant_t plant = {.position = berth->position};
    plant.model = models.first + rng_below(rng, models.count);
    plant.scale = rng_in(rng, layer->scale);
    plant.tint = (uint8_t)rng_below(rng, 256);
    float turn = rng_between(rng, 0, TAU);
    plant.cos_turn = cosine(turn);
    plant.sin_turn = sine(turn);
    if (placement->flora->species[species].grow == grow_roots && fabsf(berth->way.offset) < 2) {
        /* Feet lay bare the roots that cross a path. */
        const float share = berth->way.along / path_length(placement->ways->paths[berth->way.path]);
        v3_t across =
            v3_unit(v3_flat(v3_jitter(ways_outlook(placement->ways, berth->way.path, share), 0.5f, rng)));
        plant.cos_turn = turn < PI ? across.x : -across.x;
        plant.sin_turn = turn < PI ? across.z : -across.z;
    }
    for (int axis = 0; axis < 2 && !placement->flora->species[species].dead; axis++) {
        plant.lean[axis] = (int8_t)(layer->lean * rng_signed(rng) / PLANT_LEAN_STEP);
    }
    return plant;
}

/* Small plants yield to the nearest berth of the canopy, and everything to a landmark. */
static bool crowded_out(const placement_t *placement, layer_t layer, v3_t at, v3_t canopy_berth) {
    const float elbow_room = LAYERS[layer].elbow_room;
    const float from_landmark = layer == LAYER_CANOPY ? 5 : 3.4f * minf(elbow_room, 1);
    for (int i = 0; i < placement->landmark_count; i++) {
        if (v3_distance(at, placement->landmarks[i].position) < from_landmark) return true;
    }
    return v3_distance(at, canopy_berth) < elbow_room;
}

static const landmark_t *landmark_in(const placement_t *placement, int column, int row) {
    for (int i = 0; i < placement->landmark_count; i++) {
        const v3_t at = placement->landmarks[i].position;
        if (floori(at.x / PLOT_METRES) == column && floori(at.z / PLOT_METRES) == row)
            return &placement->landmarks[i];
    }
    return NULL;
}

static void plant_landmark(const placement_t *placement, plot_t *plot, int room, const landmark_t *landmark,
                           rng_t *rng) {
    enum { TRIES = 48 };
    berth_t berth = survey(placement, LAYER_CANOPY, landmark->position);
    for (int i = 0; i < TRIES; i++) { /* until it is turned so that a path passes between two buttresses */
        plant_t tree = make_plant(placement, flora_find(placement->flora, landmark->species), &berth, rng);
        if (!add_plant(placement, plot, room, tree, &berth)) continue;
        add_guests(placement, plot, room, tree, &berth, rng);
        return;
    }
}

plot_t place_layer(const placement_t *placement, layer_t layer, int column, int row, plant_t *plants,
                   int room) {

    const layer_desc_t *desc = &LAYERS[layer];
    plot_t plot = {plants, 0, BOX_EMPTY};
    rng_t canopy_rng = berth_rng(placement->seed, LAYER_CANOPY, column, row);
    v3_t canopy_berth = berth_position(LAYER_CANOPY, column, row, &canopy_rng);
    const landmark_t *landmark = layer == LAYER_CANOPY ? landmark_in(placement, column, row) : NULL;
    if (landmark) {
        plant_landmark(placement, &plot, room, landmark, &canopy_rng);
        return plot;
    }
    for (int i = 0; i < desc->berths * desc->berths; i++) {
        int berth_column = column * desc->berths + i % desc->berths,
            berth_row = row * desc->berths + i / desc->berths;
        rng_t rng = berth_rng(placement->seed, layer, berth_column, berth_row);
        v3_t at = berth_position(layer, berth_column, berth_row, &rng);
        if (crowded_out(placement, layer, at, canopy_berth)) continue;
        berth_t berth = survey(placement, layer, at);
        if (!berth_is_taken(&berth, layer, &rng) || is_excluded(placement, layer, &berth)) continue;
        /* Where the first choice would block a path, something smaller may still fit. */
        for (int attempt = 0; attempt < 4; attempt++) {
            int species = habitat_choose_species(placement->flora, placement->seed, layer, &berth, &rng);
            if (species < 0) break;
            plant_t plant = make_plant(placement, species, &berth, &rng);
            if (attempt > 0 && layer >= LAYER_SHRUB) plant.scale = desc->scale.min;
            if (is_too_tall(placement, &plant) || !add_plant(placement, &plot, room, plant, &berth)) continue;
            if (layer <= LAYER_UNDERSTORY) add_guests(placement, &plot, room, plant, &berth, &rng);
            break;
        }
    }
    return plot;
}
