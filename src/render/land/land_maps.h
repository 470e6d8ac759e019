/* The textures that wrap round the camera, and mirror the world's vicinity: heights, fields and light. */
#pragma once

#include "render/resources.h"
#include "render/scene/cull.h"

#include "frame.h"

/* The serial numbers of what the GPU holds. */
typedef struct {
    unsigned tiles[RELIEF_LEVELS][RELIEF_TILES][RELIEF_TILES];
    unsigned lights[NEAR_SIDE][NEAR_SIDE];
} land_maps_t;

void land_maps_allocate(land_maps_t *maps, resources_t *res);
/* Uploads what has changed. */
void land_maps_send(land_maps_t *maps, resources_t *res, const vicinity_t *vicinity);
/* Tells the frame how to read them. */
void land_maps_describe(const cull_t *cull, v3_t sun, frame_block_t *frame);
