/* Depth maps of what stands in the light's way. The near one is drawn along the sun's ray every frame, so
 * that it is sharp and moves with the leaves. The rest are caches: windows of tiles that follow the camera
 * and wrap round. Two look along the sun's ray, and one straight down on the undergrowth. The three share a
 * texture. */
#pragma once

#include "render/scene/geometry.h"
#include "render/tier.h"

#include "frame.h"

enum { CACHE_COUNT = 3, CAST_MAX = 48 };

typedef enum {
    CACHED_NOTHING,
    CACHED_DRAFT, /* drawn cheaply with the whole window, to stand in until its turn comes */
    CACHED_FINAL,
} cached_t;

typedef struct {
    cached_t holds;
    int column, row;
    v3_t toward; /* the light, when it was drawn */
} cache_tile_t;

typedef struct {
    v3_t toward, right, up;
    v3_t origin; /* from which places along the three are measured */
} light_axes_t;

typedef struct {
    light_axes_t sun, zenith;
    v3_t near_centre;
    float near_span; /* metres */
    cache_tile_t tiles[CACHE_COUNT][CACHE_TILES][CACHE_TILES];
    int pending; /* tiles that the last frame needed, and left as drafts or missing */
} shadows_t;

/* Casters, and the part of the caches' texture that they are drawn into. */
typedef struct {
    staged_list_t casters;
    gpu_rect_t area;
} cast_t;

/* What one frame draws into the maps. */
typedef struct {
    cast_t cached[CAST_MAX];
    int cached_count;
    staged_list_t near;
} shadow_plan_t;

/* What shadows_plan() works with. `cull` is the camera's own. */
typedef struct {
    resources_t *res;
    const geometry_t *geometry;
    draw_list_t *list;
    const tier_t *tier;
    cull_t cull;
    v3_t forward; /* of the camera */
} shadow_job_t;

void shadows_allocate(resources_t *res, const tier_t *tier);
/* Empties the caches. */
void shadows_reset(shadows_t *shadows, v3_t sun, v3_t eye);
/* Turns the sun's maps about the eye, where what they hold stays true. Tiles are drawn again as they go
 * stale. A cache whose depth the eye has left is emptied. */
void shadows_follow(shadows_t *shadows, v3_t sun, v3_t eye);
/* Places the maps for a camera, and tells the frame where they are. */
void shadows_aim(shadows_t *shadows, const tier_t *tier, const packet_t *packet, frame_block_t *frame);
/* Picks the tiles that this frame can afford, and streams their casters and the near map's. */
void shadows_plan(shadows_t *shadows, const shadow_job_t *job, shadow_plan_t *plan);
void shadows_draw_caches(const shadow_plan_t *plan, resources_t *res, const geometry_t *geometry);
/* A pass that clears the near map, for its casters and whatever else moves. */
gpu_pass_t shadows_near_pass(const resources_t *res);
