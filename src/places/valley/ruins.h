/* The temple and its gate as the forest has left them. */
#pragma once

#include "building/overgrowth.h"
#include "places/valley/temple.h"

typedef struct {
    masonry_t masonry;
    layout_t layout;
    socket_t sockets[SOCKET_MAX];
    int socket_count;
    shelter_t shelter;
    overgrowth_t overgrowth;
} ruins_t;

/* Builds the masonry and lets it fall to ruin. */
void ruins_build(ruins_t *ruins, const site_t *site, arena_t scratch);
/* The shelter must have been traced. */
void ruins_overgrow(ruins_t *ruins, const site_t *site, flora_t *flora, arena_t *arena, arena_t scratch);
