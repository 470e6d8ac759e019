/* What grows on masonry, and what it keeps from growing on the ground. */
#pragma once

#include "building/mason.h"
#include "building/shelter.h"
#include "flora/plant.h"
#include "land/path.h"

enum { FIG_MAX = 2, RUIN_PLANT_MAX = 3000 };

/* What stands on the stone rather than on the ground. */
typedef struct {
    plant_t plants[FIG_MAX + RUIN_PLANT_MAX];
    plot_t figs, growth;
} overgrowth_t;

typedef struct {
    uint32_t seed;
    const masonry_t *masonry;
    const shelter_t *shelter; /* it may be NULL */
    const socket_t *sockets;
    int socket_count;
    const path_t *path; /* that roots keep off */
    float trodden;      /* metres either side of that in which no seed lodges */
    float floor;        /* the height of the rooms' floor, in the masonry's frame */
} overgrowth_desc_t;

/* Grows figs over the stone, which adds their models to the flora, and sets smaller plants in it. */
void overgrowth_grow(overgrowth_t *out, const overgrowth_desc_t *desc, flora_t *flora, arena_t *arena,
                     arena_t scratch);
/* Whether stone leaves a plant of this layer no room on the ground at a point of the masonry's frame. */
bool masonry_excludes(const masonry_t *masonry, layer_t layer, v3_t at);
