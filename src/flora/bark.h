/* The surfaces of stems, logs and stones. */
#pragma once

#include "flora/stone.h"
#include "mesh/tube.h"

typedef enum {
#define BARK(id, ...) id,
#include "flora/rows/barks.def"
#undef BARK
    BARK_COUNT
} bark_t;

typedef struct {
    int tile;
    float metres;    /* that one tile covers */
    float colour[3]; /* linear albedo; the tile only varies it */
    float contrast;  /* how much of the tile's pattern shows */
    float roughness;
    float lichen, moss; /* 0 to 1 */
    bool cleaves;       /* what wears it is an angular stone, and not a tube */
} bark_desc_t;

extern const bark_desc_t BARKS[BARK_COUNT];

/* Turns a stem into patches that wear its bark. */
static inline void wood_mesh(mesh_builder_t *out, const stem_t *stem, float tolerance) {
    const bark_desc_t *bark = &BARKS[stem->material];
    (bark->cleaves ? stone_mesh : tube_mesh)(out, stem, bark->metres, tolerance);
}
