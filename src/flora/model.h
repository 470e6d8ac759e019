/* One variant of a species, meshed at every level of detail. */
#pragma once

#include "core/lanes.h"
#include "flora/seats.h"
#include "flora/species.h"
#include "land/solid.h"
#include "mesh/mesh.h"

/* Close by, a model is drawn in parts that each pick a level; further off, whole; last, as an impostor. */
enum { PART_LEVELS = 3, LEVEL_COUNT = 5 };

/* Metres at which each level takes over, before a tier scales them. */
extern const float LEVEL_START[LEVEL_COUNT];

typedef struct {
    v3_t centre;
    float radius;      /* of the bounding sphere */
    float half_height; /* of the bounding box */
    float half_width;
    mesh_t levels[PART_LEVELS];
} part_t;

/* Leaf gathered at a point, for the light volume. */
typedef struct {
    v3_t position;
    float area; /* square metres */
} tuft_t;

#define SOLID_BAND 1.2f /* wood whose underside is higher than this over a plant's foot makes no solid */

/* One view of an impostor: where it stands in the model, and where it lies among the cards. */
typedef struct {
    v3_t right, up; /* it faces along their cross product */
    atlas_area_t area;
    v3_t centre;
    float half_width, half_height;
} impostor_view_t;

typedef struct {
    const species_t *species;
    uint32_t key; /* from its species' key, and its variant or its host's key */
    int variant;
    int host; /* the model that a guest grows on, or -1 */
    box_t bounds;
    float extent;    /* bounds every coordinate; a guest has its host's, so that the two bend as one */
    float spread;    /* furthest level distance from the origin */
    float foot;      /* level reach of the stems that meet the ground */
    float low_reach; /* level reach between a walker's knees and head */
    part_t *parts;
    int part_count;
    mesh_t whole[LEVEL_COUNT - PART_LEVELS];
    mesh_t impostor;
    mesh_t portrait;          /* what the impostor is baked from */
    impostor_view_t views[3]; /* two upright ones that cross, and for a tree a level one */
    int view_count;           /* 0 if it has no impostor */
    tuft_t *tufts;
    int tuft_count;
    solid_t *solids;
    int solid_count;
    seats_t seats[SEAT_KINDS];
} model_t;

/* What culling needs of a model at scale 1. */
typedef struct {
    lanes_t shape;    /* the height of its middle, its half height, its spread, and the radius round those */
    lanes_t traits;   /* its extent, 1 over its impostor's distance or 0, 1 if a guest, and 1 if alive */
    mesh_t levels[3]; /* its two whole levels, and its impostor */
} outline_t;

outline_t model_outline(const model_t *model);

typedef struct {
    const foliage_form_t *forms;
    mesh_builder_t *builder;
    vertex_pool_t *pool;
    atlas_t *cards;
    arena_t *arena;
    arena_t scratch;
} workshop_t;

/* Fills in all of `model` but its species, key, variant and host, which the caller has set, and the extent of
 * a guest. */
void model_build(model_t *model, const skeleton_t *skeleton, const workshop_t *shop);
