/* The surface of every body of water, in tiles. */
#pragma once

#include "packet/packet.h"
#include "render/scene/geometry.h"

/* The attribute of water.vert. */
typedef struct {
    v3_t corner;  /* relative */
    float number; /* in the list of currents, and in their atlas; a quarter adds 1 to 4 eighths */
} tile_instance_t;

/* The tiles that one view sees. */
typedef struct {
    tile_instance_t tiles[WATER_TILE_MAX];
    int count;
    gpu_instances_t staged;
} water_surface_t;

static inline const water_tile_t *tile_of(const scenery_t *scenery, const tile_instance_t *instance) {
    return &scenery->currents->tiles[(int)instance->number];
}

void surface_upload(resources_t *res, const currents_t *currents);
void surface_find(water_surface_t *surface, const currents_t *currents, const view_t *view);
/* Streams the tiles, before the frame's first pass. */
void surface_stage(water_surface_t *surface, gpu_t *gpu);
/* A pass of its own, over the lit scene. It overwrites TEXTURE_occlusion. */
void surface_draw(const water_surface_t *surface, resources_t *res, const geometry_t *geometry,
                  const view_t *view, const ripple_t rings[RING_MAX], gpu_instances_t country);
