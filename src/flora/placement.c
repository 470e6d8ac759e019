#include "flora/placement.h"

#include "core/noise.h"
#include "places/valley/land.h"

typedef struct {
    int berths;        /* along the side of a plot */
    float in_shade;    /* share of berths that are taken in deep shade */
    float in_light;    /* and in a gap or beside the trail */
    float in_clearing; /* and in the clearing */
    float patch_size;  /* metres across a stand of one species */
    float elbow_room;  /* metres that it keeps from the foot of a canopy tree */
    float lean;
    range_t scale;
    float steepest; /* as berth_t counts it */
} layer_desc_t;

/* clang-format off */
static const layer_desc_t LAYERS[] = {
    /*                    berths shade  light  clearing patch elbow lean   scale           steepest */
    [LAYER_CANOPY]     = {1,     0.97f, 0.15f, 0.00f,   50,   0.0f, 0.04f, {0.85f, 1.12f}, 1},
    [LAYER_UNDERSTORY] = {3,     0.72f, 0.60f, 0.00f,   24,   1.7f, 0.10f, {0.80f, 1.18f}, 3},
    [LAYER_SHRUB]      = {6,     0.70f, 0.98f, 0.3f ,   11,   1.0f, 0.14f, {0.72f, 1.20f}, 9},
    [LAYER_HERB]       = {10,    0.72f, 1.00f, 0.90f,   6,    0.0f, 0.16f, {0.80f, 1.32f}, 9},
    [LAYER_COVER]      = {21,    0.88f, 1.00f, 1.00f,   3,    0.0f, 0.20f, {0.70f, 1.30f}, 1},
    [LAYER_LITTER]     = {17,    1.00f, 1.00f, 0.25f,   4,    0.0f, 0.00f, {0.85f, 1.15f}, 1},
};
/* clang-format on */

#define STEEPEST_FOOTING 1.5f /* rise for each metre */

/* What a plant finds at a spot. Light, wet and steep run from -1 to 1. */
typedef struct {
    v3_t position;
    ground_t ground;
    path_nearest_t trail;
    float light, wet, steep;
} berth_t;

static rng_t berth_rng(const site_t *site, layer_t layer, int column, int row) {
    return rng_make(hash_cell(site->seed + 100 + layer, column, row));
}

static v3_t berth_position(layer_t layer, int column, int row, rng_t *rng) {
    float size = (float)PLOT_METRES / (float)LAYERS[layer].berths,
          margin = layer == LAYER_CANOPY ? 0.14f : 0.02f;
    float x = ((float)column + rng_between(rng, margin, 1 - margin)) * size;
    return v3(x, 0, ((float)row + rng_between(rng, margin, 1 - margin)) * size);
}

/* The giant that the first stop looks past. It takes the canopy berth of its plot. */
static v3_t landmark_position(const site_t *site) {
    float t = STOP_T[0] + 8.0f / TRAIL_LENGTH;
    return v3_flat(v3_step(site_trail_point(site, t), v3_right_of(site_view(site, t)), 3.5f));
}

static bool plot_holds(int column, int row, v3_t point) {
    return floori(point.x / PLOT_METRES) == column && floori(point.z / PLOT_METRES) == row;
}

/* 1 where a tree has fallen and left a hole in the canopy. */
static float gap_at(const site_t *site, v3_t at) {
    return smoothstep(0.45f, 0.8f, noise_simplex2(site->seed + 30, at.x / 26, at.z / 26));
}

static berth_t survey(const placement_t *placement, layer_t layer, v3_t at) {
    berth_t berth = {at, chunk_ground(placement->chunk, at.x, at.z), {1e3f, 0}};
    berth.position.y = berth.ground.height;
    if (fabsf(berth.ground.from_path) < 30) berth.trail = path_nearest(&placement->site->trail, at.x, at.z);
    float edge = layer >= LAYER_SHRUB ? 0.75f * smoothstep(6, 1.5f, fabsf(berth.trail.offset)) : 0;
    float fringe = layer >= LAYER_UNDERSTORY ? smoothstep(0, 0.2f, berth.ground.clearing) : 0;
    berth.light = 2 * maxf(maxf(gap_at(placement->site, at), edge), fringe) - 1;
    berth.wet = clampf(3 * berth.ground.wetness - 1.2f, -1, 1);
    berth.steep = 2 * v3_length(chunk_slope(placement->chunk, at.x, at.z)) / STEEPEST_FOOTING - 1;
    return berth;
}

static float suitability(const habitat_t *habitat, const berth_t *berth) {
    return habitat->abundance * (1 + habitat->light * berth->light) * (1 + habitat->wet * berth->wet) *
           (1 + habitat->steep * minf(berth->steep, 1));
}

/* Only what is trodden lies on the tread, and only pebbles in water. */
static bool tolerates(const species_t *species, const berth_t *berth) {
    if (fabsf(berth->ground.from_path) < (species->dead ? 1.1f : TREAD_EDGE) && !species->trodden)
        return false;
    return berth->ground.wetness < UNDER_WATER || (species->grow == grow_stones && species->trodden);
}

static int choose_species(const placement_t *placement, layer_t layer, const berth_t *berth, rng_t *rng) {
    /* Bare ground is a candidate too, so that a few tolerant species do not fill what the rest avoid. */
    float total = layer == LAYER_LITTER ? 0.04f : 0.02f;
    if (layer == LAYER_HERB && fabsf(berth->ground.from_path) < 1) total = 0.3f;
    const flora_t *flora = placement->flora;
    int chosen = -1;
    for (int i = flora->layer_starts[layer]; i < flora->layer_starts[layer + 1]; i++) {
        const species_t *species = &flora->species[i];
        if (!tolerates(species, berth)) continue;
        float size = LAYERS[layer].patch_size;
        float stand = noise_simplex2(placement->site->seed + 200 + (uint32_t)i, berth->position.x / size / 2,
                                     berth->position.z / size / 2);
        float weight = suitability(&species->habitat, berth) *
                       mixf(1, 5 * square(smoothstep(-0.15f, 0.7f, stand)), species->habitat.patchiness);
        total += weight;
        if (rng_unit(rng) * total < weight) chosen = i;
    }
    return chosen;
}

static bool clears_trail(const site_t *site, const plant_t *plant, const model_t *model,
                         const berth_t *berth) {
    float distance = fabsf(berth->trail.offset);
    if (model->species->trodden || distance > 16) return true;
    for (int i = 0; i < model->solid_count; i++) {
        const solid_t *solid = &model->solids[i];
        v3_t at = plant_point(plant, v3(solid->x, 0, solid->z));
        if (fabsf(path_nearest(&site->trail, at.x, at.z).offset) <
            SOLID_CLEARANCE + solid->radius * plant->scale) {
            return false;
        }
    }
    /* A canopy tree reaches out low only with its buttresses, which are among its solids. */
    if (model->species->layer == LAYER_CANOPY) return true;
    float lean = PLANT_LEAN_STEP * sqrtf(square(plant->lean[0]) + square(plant->lean[1]));
    float reach = model->low_reach + lean * minf(model->bounds.max.y, 2);
    /* What stays below the chest may overhang: the walker brushes it aside. */
    if (model->bounds.max.y * plant->scale < 1.35f) {
        reach *= 0.5f;
    } else if (model->species->layer == LAYER_SHRUB) {
        /* Round the second stop the trail is at its narrowest, and shrubs close in too. */
        reach *= mixf(0.45f, 0.9f, smoothstep(8, 30, fabsf(berth->trail.along - STOP_T[1] * TRAIL_LENGTH)));
    }
    reach = maxf(reach, model->foot);
    return distance > CORRIDOR_HALF_WIDTH + reach * plant->scale;
}

static bool add_plant(const placement_t *placement, plot_t *plot, int room, plant_t plant,
                      const berth_t *berth) {
    const model_t *model = &placement->flora->models[plant.model];
    if (!clears_trail(placement->site, &plant, model, berth)) return false;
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
        if (rng_unit(rng) < suitability(&flora->models[i].species->habitat, berth)) {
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
    if (placement->flora->species[species].grow == grow_roots && fabsf(berth->trail.offset) < 2) {
        /* Feet lay bare the roots that cross the trail. */
        v3_t across = v3_unit(
            v3_flat(v3_jitter(site_view(placement->site, berth->trail.along / TRAIL_LENGTH), 0.5f, rng)));
        plant.cos_turn = turn < PI ? across.x : -across.x;
        plant.sin_turn = turn < PI ? across.z : -across.z;
    }
    for (int axis = 0; axis < 2 && !placement->flora->species[species].dead; axis++) {
        plant.lean[axis] = (int8_t)(layer->lean * rng_signed(rng) / PLANT_LEAN_STEP);
    }
    return plant;
}

/* Whether a crown here would keep the afternoon sun off the leaves ahead of the second stop. */
static bool shades_narrows(const site_t *site, layer_t layer, v3_t at) {
    const v3_t sunward = {{-0.8f, 0, -0.16f}}; /* metres for each metre of height */
    float crown_height = layer == LAYER_CANOPY ? 19 : 8, crown_radius = layer == LAYER_CANOPY ? 6.5f : 2.5f;
    v3_t leaves = v3_flat(site_trail_point(site, STOP_T[1] + 4 / TRAIL_LENGTH));
    return v3_distance(at, v3_step(leaves, sunward, crown_height)) < crown_radius;
}

/* Small plants yield to the nearest berth of the canopy, and everything to the landmark. */
static bool crowded_out(const site_t *site, layer_t layer, v3_t at, v3_t canopy_berth, v3_t landmark) {
    float elbow_room = LAYERS[layer].elbow_room;

    /* The giant stands clear of other trees on the side from which it is first seen. */
    v3_t in_front = v3_mix(landmark, v3_flat(site_trail_point(site, STOP_T[0])), 0.5f);
    if (layer <= LAYER_SHRUB && v3_distance(at, in_front) < 2.6f) return true;
    if (layer <= LAYER_UNDERSTORY && shades_narrows(site, layer, at)) return true;
    if (v3_distance(at, landmark) < (layer == LAYER_CANOPY ? 5 : 3.4f * minf(elbow_room, 1))) return true;
    return v3_distance(at, canopy_berth) < elbow_room;
}

/* Whether a point is in the wedge that opens from a stop to a target, between these half-widths. */
static bool in_view(const site_t *site, int stop, v3_t target, v3_t at, float near_width, float far_width) {
    v3_t eye = site_trail_point(site, STOP_T[stop]), line = v3_flat(v3_sub(target, eye));
    v3_t from_eye = v3_flat(v3_sub(at, eye));
    float share = v3_dot(from_eye, line) / v3_dot(line, line);
    return share > 0 && share < 1 &&
           v3_distance(from_eye, v3_scale(line, share)) < mixf(near_width, far_width, share);
}

/* The rock face covers some of the ground, and the stops must see the water. */
static bool water_excludes(const site_t *site, layer_t layer, const berth_t *berth) {
    v3_t at = berth->position;
    if (layer <= LAYER_UNDERSTORY && berth->ground.wetness > 0.81f) return true;
    if (layer <= LAYER_HERB && fabsf(berth->trail.along - STOP_T[1] * TRAIL_LENGTH) < 12) {
        v3_t ahead = site_trail_point(site, STOP_T[1] + 6 / TRAIL_LENGTH);
        if (in_view(site, 1, path_point(&site->brook, path_nearest(&site->brook, ahead.x, ahead.z).along), at,
                    0.4f, 1.7f))
            return true;
    }
    cliff_place_t place = land_cliff_place(site, at.x, at.z);
    if (place.behind < -90 || fabsf(place.across) > 70) return false;
    float foot = layer <= LAYER_UNDERSTORY ? -3 : layer <= LAYER_HERB ? -0.8f : 0.8f;
    if (fabsf(place.across) < CLIFF_SHEER + 2 && place.behind > foot &&
        place.behind < land_cliff_ramp(place.across).max + 0.5f)
        return true;
    return layer <= LAYER_UNDERSTORY &&
           in_view(site, 3, site->cliff.centre, at, 3, layer == LAYER_CANOPY ? 11 : 8);
}

/* Only what is low may stand between the last stop and the pool. */
static bool hides_pool(const placement_t *placement, const plant_t *plant) {
    float height = placement->flora->models[plant->model].bounds.max.y * plant->scale;
    return height > 0.62f &&
           in_view(placement->site, 4, placement->site->pool.centre, plant->position, 1.4f, 13);
}

static void plant_landmark(const placement_t *placement, plot_t *plot, int room, v3_t at, rng_t *rng) {
    enum { TRIES = 48 };
    berth_t berth = survey(placement, LAYER_CANOPY, at);
    for (int i = 0; i < TRIES; i++) { /* until it is turned so that the trail passes between two buttresses */
        plant_t giant = make_plant(placement, flora_find(placement->flora, "buttressed-giant"), &berth, rng);
        if (!add_plant(placement, plot, room, giant, &berth)) continue;
        add_guests(placement, plot, room, giant, &berth, rng);
        return;
    }
}

plot_t place_layer(const placement_t *placement, layer_t layer, int column, int row, plant_t *plants,
                   int room) {
    const site_t *site = placement->site;
    const layer_desc_t *desc = &LAYERS[layer];
    plot_t plot = {plants, 0, BOX_EMPTY};
    rng_t canopy_rng = berth_rng(site, LAYER_CANOPY, column, row);
    v3_t canopy_berth = berth_position(LAYER_CANOPY, column, row, &canopy_rng),
         landmark = landmark_position(site);
    if (layer == LAYER_CANOPY && plot_holds(column, row, landmark)) {
        plant_landmark(placement, &plot, room, landmark, &canopy_rng);
        return plot;
    }
    for (int i = 0; i < desc->berths * desc->berths; i++) {
        int berth_column = column * desc->berths + i % desc->berths,
            berth_row = row * desc->berths + i / desc->berths;
        rng_t rng = berth_rng(site, layer, berth_column, berth_row);
        v3_t at = berth_position(layer, berth_column, berth_row, &rng);
        if (crowded_out(site, layer, at, canopy_berth, landmark)) continue;
        berth_t berth = survey(placement, layer, at);
        float taken = mixf(desc->in_shade, desc->in_light, 0.5f + 0.5f * berth.light);
        taken = mixf(taken, desc->in_clearing,
                     smoothstep(0.1f + 0.15f * (float)mini(layer, 3), 0.9f, berth.ground.clearing));
        if (berth.steep > 0.5f && layer >= LAYER_SHRUB) taken = 1; /* a cliff has more face than floor */
        if (berth.steep > desc->steepest || rng_unit(&rng) >= taken) continue;
        if (ruins_exclude(placement->ruins, site, layer, berth.position) ||
            water_excludes(site, layer, &berth))
            continue;
        /* Where the first choice would block the trail, something smaller may still fit. */
        for (int attempt = 0; attempt < 4; attempt++) {
            int species = choose_species(placement, layer, &berth, &rng);
            if (species < 0) break;
            plant_t plant = make_plant(placement, species, &berth, &rng);
            if (attempt > 0 && layer >= LAYER_SHRUB) plant.scale = desc->scale.min;
            if (hides_pool(placement, &plant) || !add_plant(placement, &plot, room, plant, &berth)) continue;
            if (layer <= LAYER_UNDERSTORY) add_guests(placement, &plot, room, plant, &berth, &rng);
            break;
        }
    }
    return plot;
}
