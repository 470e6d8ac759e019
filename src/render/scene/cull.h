/* Finds what a view sees, picks its levels of detail, and lists it front to back. It makes no GL call. */
#pragma once

#include "packet/traces.h"
#include "render/scene/sightings.h"

/* One cluster of one plant: the attributes of mesh.glsl. */
typedef struct {
    float position[3]; /* relative to the view's origin */
    uint32_t run;      /* first vertex in the pool << 8 | number of vertices */
    float turn[2];     /* cosine and sine, times the model's extent in the world */
    int16_t bend[4];   /* x and z now, then in the last frame, as shares of BEND_RANGE */
    int8_t lean[2];
    int8_t draped; /* 127 if it follows the ground, else 0 */
    int8_t unused;
    uint8_t tint, gust;
    uint8_t keep[2]; /* the part of the dither's range that this level covers */
} instance_t;

/* Two levels are dithered together over this share of the distance at which they change. */
#define BLEND_WIDTH 0.12f

enum { BATCH_INSTANCE_MAX = 40000, GROUND_PATCH_MAX = 1024 };

/* A square of GROUND_PATCH_CELLS cells a side. */
typedef struct {
    float x, z;  /* of its corner, in the world */
    float cell;  /* metres */
    float reach; /* the distance at which it has turned into the next coarser level */
} ground_patch_t;

/* The attributes of block.vert. */
typedef struct {
    v3_t centre; /* relative to the view's origin */
    float lot;
    v3_t along;
    float batter;
    v3_t up;
    float wear;
    v3_t half;
    carving_t carving;
} block_instance_t;

/* The attributes of rock.vert. */
typedef struct {
    v3_t position; /* relative to the view's origin */
    float stride;
    float turn[2], texel[2];
    v3_t size;
} rock_patch_t;

enum { BLOCK_LEVELS = 3, ROCK_PATCH_MAX = 6000 };

typedef struct {
    instance_t instances[BATCH_COUNT][BATCH_INSTANCE_MAX];
    int counts[BATCH_COUNT];
    ground_patch_t patches[GROUND_PATCH_MAX];
    int patch_count;
    block_instance_t blocks[BLOCK_LEVELS][BLOCK_MAX];
    int block_counts[BLOCK_LEVELS];
    rock_patch_t rocks[ROCK_PATCH_MAX];
    int rock_count;
    float shading_share; /* of the branches, whose leaves go into a depth map */
    sightings_t sightings;
} draw_list_t;

/* What bends the plants, now and in the last frame. */
typedef struct {
    double time;
    float nod_time; /* the same, wrapped so that a float holds it */
    float since;    /* the last frame */
    const bends_t *bends, *bends_before;
    float rain;
} motion_t;

motion_t motion_between(double before, double now, const bends_t *bends_before, const bends_t *bends,
                        float rain);

typedef struct {
    const world_t *world;
    cover_t *cover;
    const plot_t *alone; /* if set, the only plants that there are */
    v3_t eye;            /* from which distances are measured */
    float detail;
    float cover_reach;
    float nearest;   /* anything closer is detailed as if it were this far */
    bool uniform;    /* and so is anything further: for a cache, which must not depend on the eye */
    bool blend;      /* dither between levels */
    bool hosts_only; /* no climbers or epiphytes */
    layer_t largest;
    layer_t smallest;       /* the first and the last layer that are drawn */
    const motion_t *motion; /* NULL for still air */
} cull_t;

void draw_list_clear(draw_list_t *list);
/* Adds every cluster of a mesh that stands unturned at `position`. */
void draw_list_add(draw_list_t *list, const mesh_t *mesh, v3_t position, float extent);

/* Finds the plots of plants that may be in view, nearest first. */
void cull_plots(sightings_t *sightings, const view_t *view, const cull_t *cull);
void cull_plants(draw_list_t *list, const view_t *view, const cull_t *cull);
void cull_ground(draw_list_t *list, const view_t *view, const cull_t *cull);
void cull_rocks(draw_list_t *list, const view_t *view, const cull_t *cull);
/* `plain` lists every block as a bare box. */
void cull_blocks(draw_list_t *list, const view_t *view, const cull_t *cull, bool plain);
