/* Tells the ground's shader where boots have trodden. */
#pragma once

#include "packet/packet.h"
#include "render/resources.h"

#include "figure_shared.h"

typedef struct {
    /* For each cell, the latest print that reaches into it: x, z, heading and depth. */
    float cells[2 * PRINT_CELLS][PRINT_CELLS][4];
    unsigned sent; /* how many prints had been made when they were listed */
} print_map_t;

void prints_allocate(resources_t *res);
/* Once a frame, before its first pass. */
void prints_send(print_map_t *map, resources_t *res, const packet_t *packet, bool cut);
