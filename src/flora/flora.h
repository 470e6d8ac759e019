/* Every model of every species for one seed, and the one pool of vertices that they share. */
#pragma once

#include "flora/model.h"

enum { MODEL_MAX = 255, POOL_VERTEX_MAX = 4 << 20 };

typedef struct {
    int first, count;
} model_range_t;

typedef struct {
    uint32_t seed;
    foliage_form_t forms[FOLIAGE_COUNT];
    mesh_t sprigs[SPRIG_COUNT]; /* flat and 1 long, with SPRIG_EXTENT, to bake cards from */
    mesh_t litter;              /* a tile of the forest floor, with LITTER_EXTENT, to bake its texture from */
    model_t models[MODEL_MAX];
    int model_count;
    model_range_t of_species[SPECIES_MAX];
    int card_layers;      /* sprigs, then impostors */
    bool half_layer_free; /* in the last of them */
    vertex_pool_t pool;
} flora_t;

#define SPRIG_EXTENT 1.5f
#define LITTER_EXTENT 2.0f

/* The caller has given `flora` its empty pool. */
void flora_begin(flora_t *flora, uint32_t seed, arena_t *arena, arena_t scratch);
/* A guest is grown on those of its hosts that have been grown before it. */
void flora_grow_species(flora_t *flora, int index, arena_t *arena, arena_t scratch);
/* Makes a model of a body that was grown elsewhere, and returns its index. */
int flora_add_body(flora_t *flora, int species, const body_t *body, arena_t *arena, arena_t scratch);
/* The body from which a model is made. */
void flora_grow_body(const flora_t *flora, int model, body_t *body, arena_t scratch);
