/* Every model of every species for one seed, and the one pool of vertices that they share. */
#pragma once

#include "flora/model.h"

typedef struct {
    int first, count;
} model_range_t;

typedef struct {
    uint32_t seed;
    species_t *species;        /* the table's rows, layer by layer, so that hosts come before their guests */
    model_range_t *of_species; /* one for each of those */
    int species_count;
    int layer_starts[LAYER_COUNT + 1]; /* each layer's first species, and then the end of the last */
    model_t *models;
    outline_t *outlines; /* one for each of those */
    int model_count, model_room;
    foliage_form_t forms[FOLIAGE_COUNT];
    mesh_t sprigs[SPRIG_COUNT]; /* flat and 1 long, with SPRIG_EXTENT, to bake cards from */
    mesh_t litter;              /* a tile of the forest floor, with LITTER_EXTENT, to bake its texture from */
    atlas_t cards;
    int sprig_layers; /* the first of the cards; impostors have the rest */
    int card_layers;
    vertex_pool_t pool;
} flora_t;

#define SPRIG_EXTENT 1.5f
#define LITTER_EXTENT 2.0f

/* Sizes an empty flora's lists by the table. Its pool leaves at least `spare_bytes` of the arena free. */
void flora_reserve(flora_t *flora, species_table_t table, size_t spare_bytes, arena_t *arena);
/* Grows the leaves, the sprigs and the litter. */
void flora_begin(flora_t *flora, uint32_t seed, arena_t *arena, arena_t scratch);
/* The index of a species. It stops the program, and says why, if there is none of that name. */
int flora_find(const flora_t *flora, const char *name);
/* A guest is grown on those of its hosts that have been grown before it. */
void flora_grow_species(flora_t *flora, int index, arena_t *arena, arena_t scratch);
/* Makes a model of a skeleton that was grown elsewhere, and returns its index. */
int flora_add_skeleton(flora_t *flora, int species, const skeleton_t *skeleton, arena_t *arena,
                       arena_t scratch);
/* The skeleton from which a model is made. */
void flora_grow_skeleton(const flora_t *flora, int model, skeleton_t *skeleton, arena_t scratch);
