#include "flora/flora.h"

#include "flora/sheet.h"
#include "shared.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SITE_GROWN_MAX = 8, /* models of a species that has no variants of its own, but is grown on a building */
    /* The pool's room, in vertices. It is about 1.7 times what the models take. */
    POOL_BASE = 1 << 20,
    POOL_PER_MODEL = 9400,
};

static void add_skeleton(const flora_t *flora, mesh_builder_t *builder, const skeleton_t *skeleton,
                         float tolerance) {
    for (int i = 0; i < skeleton->stem_count; i++) wood_mesh(builder, &skeleton->stems[i], tolerance / 2);
    for (int i = 0; i < skeleton->sheet_count; i++) {
        sheet_mesh(builder, flora->forms, &skeleton->sheets[i], (sheet_detail_t){tolerance});
    }
}

/* About how many leaves of a sprig lie between a point and the light on its face. */
static float leaves_over(const skeleton_t *sprig, v3_t point) {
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
static mesh_t mesh_sprig(flora_t *flora, mesh_builder_t *builder, const skeleton_t *skeleton) {
    add_skeleton(flora, builder, skeleton, 0.002f);
    for (batch_t batch = BATCH_LEAF_GRID; batch <= BATCH_LEAF_QUAD; batch++) {
        for (int i = 0; i < builder->counts[batch]; i++) {
            vertex_t *vertex = &builder->vertices[batch][i];
            vertex->openness = exponential(-0.55f * leaves_over(skeleton, vertex->position));
        }
    }
    return mesh_finish(builder, &flora->pool, SPRIG_EXTENT, false);
}

/* Heaps of leaves and sticks over a square. What sticks out is drawn again on the far side in the bake. */
static mesh_t mesh_litter(flora_t *flora, mesh_builder_t *builder, arena_t scratch) {
    enum { HEAPS = 330 };
    const species_t leaves = {.debris = {.length = {0.05f, 0.18f}, .radius = {0, 0.1f}, .count = 11}};
    const species_t sticks = {.debris = {.length = {0.1f, 0.5f}, .radius = {0.0015f, 0.005f}, .count = 1}};
    rng_t rng = rng_named(flora->seed, "litter-tile", 0, 0);
    skeleton_t skeleton = skeleton_make(&scratch);
    for (int heap = 0; heap < HEAPS; heap++) {
        int first_sheet = skeleton.sheet_count, first_node = skeleton.node_count;
        grow_litter(&(growth_t){&skeleton, &leaves, .rng = &rng});
        if (heap % 4 == 0) grow_sticks(&(growth_t){&skeleton, &sticks, .rng = &rng});
        float depth = 1 - (float)heap / HEAPS;
        v3_t place = v3(0, 0.07f * (1 - depth), 0);
        place.x = LITTER_TILE_METRES / 2 * rng_signed(&rng);
        place.z = LITTER_TILE_METRES / 2 * rng_signed(&rng);
        for (sheet_t *leaf = skeleton.sheets + first_sheet; leaf < skeleton.sheets + skeleton.sheet_count;
             leaf++) {
            leaf->origin = v3_add(leaf->origin, place);
            leaf->age = mixf(leaf->age, 1, 0.8f * depth);
        }
        for (int i = first_node; i < skeleton.node_count; i++)
            skeleton.nodes[i].position = v3_add(skeleton.nodes[i].position, place);
    }
    add_skeleton(flora, builder, &skeleton, 0.0025f);
    return mesh_finish(builder, &flora->pool, LITTER_EXTENT, false);
}

static bool takes_guest(const species_t *host, const species_t *guest) {
    const bool tree = host->grow == grow_conifer || (host->grow == grow_tree && !host->tree.strangling_roots);
    return tree && !host->dead && host->layer <= LAYER_UNDERSTORY &&
           (habitat_biomes(&host->habitat) & habitat_biomes(&guest->habitat));
}

/* As if every guest suited every host of its biomes. */
static int most_models(species_table_t table) {
    const species_t *end = table.rows + table.count;
    int count = 0;
    for (const species_t *row = table.rows; row < end; row++) {
        if (row->layer != LAYER_GUEST) count += row->variants ? row->variants : SITE_GROWN_MAX;
        for (const species_t *host = table.rows; row->layer == LAYER_GUEST && host < end; host++)
            count += takes_guest(host, row) ? host->variants : 0;
    }
    return count;
}

void flora_reserve(flora_t *flora, species_table_t table, size_t spare_bytes, arena_t *arena) {
    flora->species = ARENA_NEW(arena, species_t, table.count);
    flora->of_species = ARENA_NEW(arena, model_range_t, table.count);
    for (layer_t layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; i < table.count; i++) {
            if (table.rows[i].layer != layer) continue;
            species_t *species = &flora->species[flora->species_count++];
            *species = table.rows[i];
            species->key = hash_name(species->name);
        }
        flora->layer_starts[layer + 1] = flora->species_count;
    }
    flora->model_room = most_models(table);
    flora->models = ARENA_NEW(arena, model_t, flora->model_room);
    flora->outlines = ARENA_NEW(arena, outline_t, flora->model_room);

    size_t free_bytes = (size_t)(arena->end - arena->next);
    require_room(free_bytes > spare_bytes, "the heap");
    size_t affordable = (free_bytes - spare_bytes) / sizeof(packed_vertex_t);
    size_t wanted = POOL_BASE + POOL_PER_MODEL * (size_t)flora->model_room;
    flora->pool = vertex_pool_make(arena, wanted < affordable ? wanted : affordable);
}

int flora_find(const flora_t *flora, const char *name) {
    for (int i = 0; i < flora->species_count; i++) {
        if (strcmp(flora->species[i].name, name) == 0) return i;
    }
    (void)fprintf(stderr, "no species is named %s\n", name);
    abort();
}

void flora_begin(flora_t *flora, uint32_t seed, arena_t *arena, arena_t scratch) {
    flora->seed = seed;
    foliage_grow(flora->forms, seed, &flora->cards, arena, scratch);
    flora->card_layers = flora->sprig_layers = atlas_close_layers(&flora->cards);
    mesh_builder_t builder = mesh_builder_make(&scratch);
    for (int i = 0; i < SPRIG_COUNT; i++) {
        flora->sprigs[i] = mesh_sprig(flora, &builder, &flora->forms[LEAF_COUNT + i].skeleton);
    }
    flora->litter = mesh_litter(flora, &builder, scratch);
}

void flora_grow_skeleton(const flora_t *flora, int model, skeleton_t *skeleton, arena_t scratch) {
    const model_t *grown = &flora->models[model];
    const species_t *species = grown->species;
    rng_t rng = rng_make(hash_key(flora->seed, grown->key));
    growth_t growth = {skeleton, species, (float)grown->variant / (float)maxi(species->variants - 1, 1),
                       .rng = &rng};
    skeleton_t host;
    if (grown->host >= 0) {
        host = skeleton_make(&scratch);
        flora_grow_skeleton(flora, grown->host, &host, scratch);
        growth.host = &host;
    }
    species->grow(&growth);
}

static model_t *new_model(flora_t *flora, int species, int host) {
    require_room(flora->model_count < flora->model_room, "the list of models");
    if (flora->of_species[species].count++ == 0) flora->of_species[species].first = flora->model_count;
    model_t *model = &flora->models[flora->model_count++];
    *model = (model_t){.species = &flora->species[species], .host = host};
    if (host < 0) model->variant = flora->of_species[species].count - 1;
    model->key = hash_key(model->species->key, host < 0 ? (uint32_t)model->variant : flora->models[host].key);
    if (host >= 0) model->extent = flora->models[host].extent;
    return model;
}

static void build_model(flora_t *flora, model_t *model, const skeleton_t *skeleton, const workshop_t *shop) {
    model_build(model, skeleton, shop);
    flora->outlines[model - flora->models] = model_outline(model);
    flora->card_layers = flora->cards.layers;
}

static void add_model(flora_t *flora, int species, int host, const workshop_t *shop, skeleton_t skeleton) {
    model_t *model = new_model(flora, species, host);
    flora_grow_skeleton(flora, flora->model_count - 1, &skeleton, shop->scratch);
    build_model(flora, model, &skeleton, shop);
}

int flora_add_skeleton(flora_t *flora, int species, const skeleton_t *skeleton, arena_t *arena,
                       arena_t scratch) {
    mesh_builder_t builder = mesh_builder_make(&scratch);
    model_t *model = new_model(flora, species, -1);
    build_model(flora, model, skeleton,
                &(workshop_t){flora->forms, &builder, &flora->pool, &flora->cards, arena, scratch});
    return flora->model_count - 1;
}

static bool can_host(const model_t *model, const species_t *guest) {
    const range_t height = guest->guest.host_height;
    return takes_guest(model->species, guest) && model->bounds.max.y > height.min &&
           model->bounds.max.y < height.max;
}

void flora_grow_species(flora_t *flora, int index, arena_t *arena, arena_t scratch) {
    int first = flora->model_count;
    const species_t *species = &flora->species[index];
    mesh_builder_t builder = mesh_builder_make(&scratch);
    const skeleton_t empty = skeleton_make(&scratch);
    const workshop_t shop = {flora->forms, &builder, &flora->pool, &flora->cards, arena, scratch};
    if (species->layer == LAYER_GUEST) {
        for (int host = 0; host < first; host++) {
            if (can_host(&flora->models[host], species)) add_model(flora, index, host, &shop, empty);
        }
    } else {
        for (int i = 0; i < species->variants; i++) add_model(flora, index, -1, &shop, empty);
    }
}
