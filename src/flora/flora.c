#include "flora/flora.h"

#include "flora/sheet.h"
#include "flora/tube.h"
#include "shared.h"

static void add_body(const flora_t *flora, mesh_builder_t *builder, const body_t *body, float tolerance) {
    for (int i = 0; i < body->stem_count; i++) tube_mesh(builder, &body->stems[i], tolerance / 2);
    for (int i = 0; i < body->sheet_count; i++) {
        sheet_mesh(builder, flora->forms, &body->sheets[i], (sheet_detail_t){tolerance});
    }
}

/* About how many leaves of a sprig lie between a point and the light on its face. */
static float leaves_over(const body_t *sprig, v3_t point) {
    float count = 0;
    for (const sheet_t *leaf = sprig->sheets; leaf < sprig->sheets + sprig->sheet_count; leaf++) {
        v3_t to =
            v3_scale(v3_sub(v3_step(leaf->origin, leaf->along, leaf->length / 2), point), 1 / leaf->length);
        float aside = square(to.x) + square(to.y);
        if (aside < 1.5f)
            count +=
                2 * LEAVES[leaf->foliage].width * smoothstep(1.5f, 0, aside) * smoothstep(0.12f, 0.45f, to.z);
    }
    return count;
}

/* A sprig as its card shows it. A card is flat, so the shade between its leaves goes into the picture. */
static mesh_t mesh_sprig(flora_t *flora, mesh_builder_t *builder, const body_t *body) {
    add_body(flora, builder, body, 0.002f);
    for (batch_t batch = BATCH_LEAF_GRID; batch <= BATCH_LEAF_QUAD; batch++) {
        for (int i = 0; i < builder->counts[batch]; i++) {
            vertex_t *vertex = &builder->vertices[batch][i];
            vertex->openness = exponential(-0.55f * leaves_over(body, vertex->position));
        }
    }
    return mesh_finish(builder, &flora->pool, SPRIG_EXTENT, false);
}

/* Heaps of leaves and sticks over a square. What sticks out is drawn again on the far side in the bake. */
static mesh_t mesh_litter(flora_t *flora, mesh_builder_t *builder, arena_t scratch) {
    enum { HEAPS = 330 };
    const species_t leaves = {.debris = {{0.05f, 0.18f}, {0, 0.1f}, 11}};
    const species_t sticks = {.debris = {{0.1f, 0.5f}, {0.0015f, 0.005f}, 1}};
    rng_t rng = rng_make(flora->seed + 1);
    body_t body = body_make(&scratch);
    for (int heap = 0; heap < HEAPS; heap++) {
        int first_sheet = body.sheet_count, first_node = body.node_count;
        grow_litter(&(growth_t){&body, &leaves, .rng = &rng});
        if (heap % 4 == 0) grow_sticks(&(growth_t){&body, &sticks, .rng = &rng});
        float depth = 1 - (float)heap / HEAPS;
        v3_t place = v3(0, 0.07f * (1 - depth), 0);
        place.x = LITTER_TILE_METRES / 2 * rng_signed(&rng);
        place.z = LITTER_TILE_METRES / 2 * rng_signed(&rng);
        for (sheet_t *leaf = body.sheets + first_sheet; leaf < body.sheets + body.sheet_count; leaf++) {
            leaf->origin = v3_add(leaf->origin, place);
            leaf->age = mixf(leaf->age, 1, 0.8f * depth);
        }
        for (int i = first_node; i < body.node_count; i++)
            body.nodes[i].position = v3_add(body.nodes[i].position, place);
    }
    add_body(flora, builder, &body, 0.0025f);
    return mesh_finish(builder, &flora->pool, LITTER_EXTENT, false);
}

void flora_begin(flora_t *flora, uint32_t seed, arena_t *arena, arena_t scratch) {
    flora->seed = seed;
    flora->card_layers = SPRIG_COUNT;
    foliage_grow(flora->forms, seed, arena, scratch);
    mesh_builder_t builder = mesh_builder_make(&scratch);
    for (int i = 0; i < SPRIG_COUNT; i++) {
        flora->sprigs[i] = mesh_sprig(flora, &builder, &flora->forms[LEAF_COUNT + i].body);
    }
    flora->litter = mesh_litter(flora, &builder, scratch);
}

void flora_grow_body(const flora_t *flora, int model, body_t *body, arena_t scratch) {
    const model_t *grown = &flora->models[model];
    const species_t *species = &SPECIES[grown->species];
    int variant = model - flora->of_species[grown->species].first;
    rng_t rng = rng_make(hash_cell(flora->seed, grown->species, variant));
    growth_t growth = {body, species, (float)variant / (float)maxi(species->variants - 1, 1), .rng = &rng};
    body_t host;
    if (grown->host >= 0) {
        host = body_make(&scratch);
        flora_grow_body(flora, grown->host, &host, scratch);
        growth.host = &host;
    }
    species->grow(&growth);
}

static void book_impostor(flora_t *flora, model_t *model) {
    bool shrub = SPECIES[model->species].layer == LAYER_SHRUB;
    if (shrub) model->impostor_kind = flora->half_layer_free ? IMPOSTOR_UPPER_SHRUB : IMPOSTOR_LOWER_SHRUB;
    if (model->impostor_kind != IMPOSTOR_UPPER_SHRUB) flora->card_layers++;
    model->impostor_layer = flora->card_layers - 1;
    flora->half_layer_free = model->impostor_kind == IMPOSTOR_LOWER_SHRUB;
}

static model_t *new_model(flora_t *flora, int species, int host) {
    require_room(flora->model_count < MODEL_MAX, "the list of models");
    if (flora->of_species[species].count++ == 0) flora->of_species[species].first = flora->model_count;
    model_t *model = &flora->models[flora->model_count++];
    *model = (model_t){.species = species, .host = host, .impostor_layer = -1};
    if (host >= 0) model->extent = flora->models[host].extent;
    if (SPECIES[species].layer <= LAYER_SHRUB && !SPECIES[species].dead) book_impostor(flora, model);
    return model;
}

static void add_model(flora_t *flora, int species, int host, const workshop_t *shop, body_t body) {
    model_t *model = new_model(flora, species, host);
    flora_grow_body(flora, flora->model_count - 1, &body, shop->scratch);
    model_build(model, &body, shop);
}

int flora_add_body(flora_t *flora, int species, const body_t *body, arena_t *arena, arena_t scratch) {
    mesh_builder_t builder = mesh_builder_make(&scratch);
    model_build(new_model(flora, species, -1), body,
                &(workshop_t){flora->forms, &builder, &flora->pool, arena, scratch});
    return flora->model_count - 1;
}

static bool can_host(const model_t *model, const guest_desc_t *guest) {
    const species_t *species = &SPECIES[model->species];
    if (species->grow != grow_tree || species->dead || species->layer > LAYER_UNDERSTORY ||
        species->tree.lattice)
        return false;
    return model->bounds.max.y > guest->host_height.min && model->bounds.max.y < guest->host_height.max;
}

void flora_grow_species(flora_t *flora, int index, arena_t *arena, arena_t scratch) {
    int first = flora->model_count;
    const species_t *species = &SPECIES[index];
    mesh_builder_t builder = mesh_builder_make(&scratch);
    const body_t empty = body_make(&scratch);
    const workshop_t shop = {flora->forms, &builder, &flora->pool, arena, scratch};
    if (species->layer == LAYER_GUEST) {
        for (int host = 0; host < first; host++) {
            if (can_host(&flora->models[host], &species->guest)) add_model(flora, index, host, &shop, empty);
        }
    } else {
        for (int i = 0; i < species->variants; i++) add_model(flora, index, -1, &shop, empty);
    }
}
