/* Works out the surface of water and how it flows, in square tiles. */
#pragma once

#include "land/boulders.h"
#include "land/water.h"

/* How the surface meets the lip of a fall. */
typedef struct {
    float before; /* negative beyond the lip, and 1 or more well upstream of it */
    float sunk;   /* metres by which it has dropped on its way there */
} brink_t;

/* One level of a watercourse: running water, still water, or the one flowing out of the other. */
typedef struct {
    uint32_t seed;
    box_t bounds; /* in x and z */
    const void *owner;
    water_t (*water)(const void *owner, float x, float z);
    brink_t (*brink)(const void *owner, v3_t point); /* NULL unless it ends in a fall */
    const path_t *course;                            /* of the running water, or NULL */
    const fall_t *fall;                              /* that feeds the still water, or NULL */
    int running_body, still_body;                    /* for its tiles */
} reach_t;

/* Adds the tiles of a reach. The flow parts round the rocks, which must have been indexed. */
void currents_trace(currents_t *currents, const reach_t *reach, const rocks_t *rocks);
