/* The temple and its gate as the forest has left them. */
#pragma once

#include "building/shelter.h"
#include "places/valley/temple.h"
#include "world/chunk.h"

enum { FIG_MAX = 2, RUIN_PLANT_MAX = 3000 };

typedef struct ruins {
    masonry_t masonry;
    layout_t layout;
    socket_t sockets[SOCKET_MAX];
    int socket_count;
    shelter_t shelter;
    /* What stands on the stone rather than on the ground. */
    plant_t plants[FIG_MAX + RUIN_PLANT_MAX];
    plot_t figs, growth;
} ruins_t;

/* Builds the masonry and lets it fall to ruin. */
void ruins_build(ruins_t *ruins, const site_t *site, arena_t scratch);
/* Grows figs over the stone, which adds their models to the flora, and sets smaller plants in it. */
void ruins_overgrow(ruins_t *ruins, const site_t *site, flora_t *flora, arena_t *arena, arena_t scratch);

/* Whether a plant of this layer must not stand on the ground here: for the stone, or for a view of it. */
bool ruins_exclude(const ruins_t *ruins, const site_t *site, layer_t layer, v3_t world);
