/* The surfaces of stems, logs and stones. */
#pragma once

#include "mesh/tube.h"

typedef enum {
    BARK_PALE,
    BARK_GREY,
    BARK_DARK,
    BARK_FURROWED,
    BARK_PALM,
    BARK_BAMBOO,
    BARK_FIBROUS,
    BARK_STALK,
    BARK_SHEATH,
    BARK_TWIG,
    BARK_VINE,
    BARK_ROOT,
    BARK_ROTTEN,
    BARK_STONE,
    BARK_FUNGUS,
    BARK_BRACKET,
    BARK_FIG,
    BARK_SANDSTONE,
    BARK_COUNT
} bark_t;

typedef struct {
    int tile;
    float metres;    /* that one tile covers */
    float colour[3]; /* linear albedo; the tile only varies it */
    float contrast;  /* how much of the tile's pattern shows */
    float roughness;
    float lichen, moss; /* 0 to 1 */
} bark_desc_t;

extern const bark_desc_t BARKS[BARK_COUNT];

/* Turns a stem into patches that wear its bark. */
static inline void wood_mesh(mesh_builder_t *out, const stem_t *stem, float tolerance) {
    tube_mesh(out, stem, BARKS[stem->material].metres, tolerance);
}
