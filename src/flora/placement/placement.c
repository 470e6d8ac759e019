#include "flora/placement/placement.h"

#include "core/noise.h"
#include "flora/placement/habitat.h"
#include "flora/placement/verge.h"

static berth_t survey(const placement_t *placement, layer_t layer, v3_t at) {
    const spot_t spot = spot_step(placement->origin, at.x, at.z);
    berth_t berth = {.position = at, .anchor = v3((float)spot.x, 0, (float)spot.z)};
    const terrain_t *terrain = layer == LAYER_CANOPY ? placement->canopy_ground : NULL;
    berth.ground =
        terrain ? terrain_ground(terrain, at.x, at.z) : ground_sample(placement->ground, at.x, at.z);
    /* The land leaves a clearing where it is too steep for trees, which saves asking it for its slope. */
    const v3_t slope = terrain ? v3(0, 0, 0) : ground_slope(placement->ground, at.x, at.z);
    return berth_survey(placement->seed, berth, slope, placement->ways, layer);
}

static rng_t rng_of(const placement_t *placement, layer_t layer, int column, int row) {
    const int berths = LAYERS[layer].berths;
    return berth_rng(placement->seed, layer, column + (int)(placement->origin.x / PLOT_METRES) * berths,
                     row + (int)(placement->origin.z / PLOT_METRES) * berths);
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
    if (placement->hosts_only) return;
    const uint32_t ticket = rng_u32(rng);
    for (int i = host.model + 1; i < flora->model_count; i++) {
        if (flora->models[i].host != host.model) continue;
        plant_t guest = host;
        guest.model = i;
        const species_t *species = flora->models[i].species;
        if (hash_unit(hash_key(ticket, species->key)) < habitat_suitability(&species->habitat, berth)) {
            add_plant(placement, plot, room, guest, berth);
        }
    }
}

/* The way that the path beside a berth looks. */
static v3_t outlook_by(const placement_t *placement, const berth_t *berth) {
    const float share = berth->way.along / path_length(placement->ways->paths[berth->way.path]);
    return ways_outlook(placement->ways, berth->way.path, share);
}

/* A roof of crowns is lumpy: stands differ in age, and the odd tree towers over its own. Those by a path keep
 * the size that its light was planned for. */
static float stature(const placement_t *placement, const berth_t *berth, float scale) {
    const float age = noise_simplex2(placement->seed + 38, berth->anchor.x / 70, berth->anchor.z / 70);
    const float own =
        mixf(0.72f, 1.08f, smoothstep(-0.7f, 0.5f, age)) * mixf(0.9f, 1.12f, smoothstep(1.02f, 1.12f, scale));
    return mixf(1, own, smoothstep(15, 45, fabsf(berth->ground.from_path)));
}

/* A unit vector, judged over some metres. Behind a beach it points to the sea. */
static v3_t downhill(const placement_t *placement, v3_t at) {
    const terrain_t *terrain = placement->canopy_ground;
    if (!terrain) return v3_unit(v3_scale(ground_slope(placement->ground, at.x, at.z), -1));
    const float step = 9, here = terrain_ground(terrain, at.x, at.z).height;
    return v3_unit(v3(here - terrain_ground(terrain, at.x + step, at.z).height, 0,
                      here - terrain_ground(terrain, at.x, at.z + step).height));
}

static plant_t make_plant(const placement_t *placement, int species, const berth_t *berth, rng_t *rng) {
    const layer_desc_t *layer = &LAYERS[placement->flora->species[species].layer];
    model_range_t models = placement->flora->of_species[species];
    plant_t plant = {.position = berth->position};
    plant.model = models.first + rng_below(rng, models.count);
    plant.scale = rng_in(rng, layer->scale);
    /* At the edge of a clearing, shrubs run up into the light and wall the forest in. */
    if (layer == &LAYERS[LAYER_SHRUB] && berth->ground.biome == BIOME_RAINFOREST)
        plant.scale = mixf(plant.scale, layer->scale.max, smoothstep(0, 0.2f, berth->ground.clearing));
    /* Small plants thrive in one square metre, and are stunted in the next. */
    if (layer == &LAYERS[LAYER_HERB] || layer == &LAYERS[LAYER_COVER]) {
        const float soil = noise_perlin(placement->seed + 36, berth->anchor.x / 1.3f, berth->anchor.z / 1.3f);
        plant.scale *= mixf(0.55f, 1, smoothstep(-0.35f, 0.15f, soil));
    }
    if (layer == &LAYERS[LAYER_CANOPY]) plant.scale *= stature(placement, berth, plant.scale);
    /* Trees are stunted towards their upper limit. */
    if (layer <= &LAYERS[LAYER_UNDERSTORY])
        plant.scale *= mixf(1, 0.62f, smoothstep(TREE_LINE - 450, TREE_LINE + 200, berth->position.y));
    plant.tint = (uint8_t)rng_below(rng, 256);
    float turn = rng_between(rng, 0, TAU);
    plant.cos_turn = cosine(turn);
    plant.sin_turn = sine(turn);
    if (placement->flora->species[species].grow == grow_roots && fabsf(berth->way.offset) < 2) {
        /* Feet lay bare the roots that cross a path. */
        v3_t across = v3_unit(v3_flat(v3_jitter(outlook_by(placement, berth), 0.5f, rng)));
        plant.cos_turn = turn < PI ? across.x : -across.x;
        plant.sin_turn = turn < PI ? across.z : -across.z;
    }
    if (placement->flora->species[species].seaward) {
        const v3_t down = v3_unit(v3_flat(v3_jitter(downhill(placement, berth->position), 0.75f, rng)));
        plant.cos_turn = down.x;
        plant.sin_turn = down.z;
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

/* How much of a tree's foot stands out to the sides, for one who looks along `ahead`. */
static float breadth_of_foot(const plant_t *tree, const model_t *model, v3_t ahead) {
    float breadth = 0;
    for (const solid_t *solid = model->solids; solid < model->solids + model->solid_count; solid++) {
        const v3_t out = v3_sub(plant_point(tree, v3(solid->x, 0, solid->z)), tree->position);
        breadth += fabsf(v3_dot(out, v3_right_of(ahead))) * minf(solid->top, SOLID_BAND);
    }
    return breadth;
}

/* Of the trees that leave the path clear, it takes the one that shows most buttress to a walker. */
static void plant_landmark(const placement_t *placement, plot_t *plot, int room, const landmark_t *landmark,
                           rng_t *rng) {
    enum { TRIES = 48 };
    const berth_t berth = survey(placement, LAYER_CANOPY, landmark->position);
    const int species = flora_find(placement->flora, landmark->species);
    const v3_t ahead = berth.way.path == NO_PATH ? v3(0, 0, -1) : outlook_by(placement, &berth);
    plant_t best = {0};
    float broadest = -1;
    for (int i = 0; i < TRIES; i++) {
        const plant_t tree = make_plant(placement, species, &berth, rng);
        const model_t *model = &placement->flora->models[tree.model];
        const float breadth = breadth_of_foot(&tree, model, ahead);
        if (breadth <= broadest || !verge_is_clear(placement->ways, &tree, model, &berth, 1)) continue;
        best = tree;
        broadest = breadth;
    }
    if (broadest >= 0 && add_plant(placement, plot, room, best, &berth))
        add_guests(placement, plot, room, best, &berth, rng);
}

static void fill_berth(const placement_t *placement, plot_t *plot, int room, layer_t layer,
                       const berth_t *berth, rng_t *rng) {
    if (!berth_is_taken(berth, layer, rng) || is_excluded(placement, layer, berth)) return;
    /* Where the first choice would block a path, something smaller may still fit. */
    for (int attempt = 0; attempt < 4; attempt++) {
        const uint32_t ticket = rng_u32(rng);
        int species = habitat_choose_species(placement->flora, placement->seed, layer, berth, ticket);
        if (species < 0) return;
        rng_t own = rng_make(hash_key(ticket, placement->flora->species[species].key));
        plant_t plant = make_plant(placement, species, berth, &own);
        if (attempt > 0 && layer >= LAYER_SHRUB) plant.scale = LAYERS[layer].scale.min;
        if (is_too_tall(placement, &plant) || !add_plant(placement, plot, room, plant, berth)) continue;
        if (layer <= LAYER_UNDERSTORY) add_guests(placement, plot, room, plant, berth, &own);
        return;
    }
}

/* Narrower crowns stand closer, so the canopy of a mountain forest has more than one tree in a plot. */
static void add_companions(const placement_t *placement, plot_t *plot, int room, const berth_t *first,
                           rng_t rng) {
    const biome_t biome = first->ground.biome;
    const int trees =
        (IN(CONIFERS) | IN(PALMS)) >> biome & 1 ? CANOPY_TREES_MAX : 1 + (biome == BIOME_OAK_FOREST);
    const v3_t corner = v3(PLOT_METRES * floorf(first->position.x / PLOT_METRES), 0,
                           PLOT_METRES * floorf(first->position.z / PLOT_METRES));
    for (int i = 1; i < trees; i++) {
        rng_t own = rng_make(rng_u32(&rng));
        v3_t at = v3_jitter(v3_sub(first->position, corner), 1, &own);
        at = v3_add(at, i == 1 ? v3(0.5f * PLOT_METRES, 0, 0.3f * PLOT_METRES)
                               : v3(0.1f * PLOT_METRES, 0, 0.6f * PLOT_METRES));
        at = v3(corner.x + fmodf(at.x + PLOT_METRES, PLOT_METRES), 0,
                corner.z + fmodf(at.z + PLOT_METRES, PLOT_METRES));
        const berth_t berth = survey(placement, LAYER_CANOPY, at);
        fill_berth(placement, plot, room, LAYER_CANOPY, &berth, &own);
    }
}

plot_t place_layer(const placement_t *placement, layer_t layer, int column, int row, plant_t *plants,
                   int room) {
    const layer_desc_t *desc = &LAYERS[layer];
    plot_t plot = {plants, 0, BOX_EMPTY};
    rng_t canopy_rng = rng_of(placement, LAYER_CANOPY, column, row);
    v3_t canopy_berth = berth_position(LAYER_CANOPY, column, row, &canopy_rng);
    const landmark_t *landmark = layer == LAYER_CANOPY ? landmark_in(placement, column, row) : NULL;
    if (landmark) {
        plant_landmark(placement, &plot, room, landmark, &canopy_rng);
        return plot;
    }
    for (int i = 0; i < desc->berths * desc->berths; i++) {
        int berth_column = column * desc->berths + i % desc->berths,
            berth_row = row * desc->berths + i / desc->berths;
        rng_t rng = rng_of(placement, layer, berth_column, berth_row);
        v3_t at = berth_position(layer, berth_column, berth_row, &rng);
        if (crowded_out(placement, layer, at, canopy_berth)) continue;
        const berth_t berth = survey(placement, layer, at);
        fill_berth(placement, &plot, room, layer, &berth, &rng);
        if (layer == LAYER_CANOPY) add_companions(placement, &plot, room, &berth, rng_make(canopy_rng.state));
    }
    return plot;
}
