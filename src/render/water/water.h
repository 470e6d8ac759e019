/* Draws the water: the pool's mirror, the surface, and the fall. */
#pragma once

#include "render/scene/geometry.h"
#include "render/tier.h"

#include "frame.h"

/* The water that one view sees. */
typedef struct {
    const world_t *world;
    float tiles[WATER_TILE_MAX][4]; /* the attribute of water.vert */
    int tile_count;
    gpu_instances_t staged; /* the same tiles */
    float mirrored;         /* 0 to 1: how much of the pool's reflection comes from the mirror */
    box_t pool;             /* its bounds in x and y of clip space */
} water_view_t;

void water_upload(resources_t *res, const world_t *world, arena_t scratch);
void water_resize(resources_t *res, int scene_width, int scene_height);
/* Also tells the frame where the water is. */
void water_find(water_view_t *water, const world_t *world, const view_t *view, double time,
                frame_block_t *frame);

/* Streams the tiles, before the frame's first pass. */
void water_stage(water_view_t *water, gpu_t *gpu);

/* The view of the pool's reflection. */
view_t water_mirror_view(const water_view_t *water, const resources_t *res, const view_t *unjittered,
                         const frame_block_t *frame);
/* Whatever is drawn between these two, with that view, shows in the pool. */
void water_begin_mirror(const water_view_t *water, resources_t *res);
void water_end_mirror(const water_view_t *water, resources_t *res, const view_t *mirror);

/* Over the lit scene. */
void water_draw_surface(const water_view_t *water, resources_t *res, const geometry_t *geometry,
                        const view_t *view, const ripple_t ripples[RING_MAX]);
/* Over the resolved picture, in the pass that is under way. */
void water_draw_spray(const water_view_t *water, resources_t *res, const view_t *unjittered,
                      const tier_t *tier);
