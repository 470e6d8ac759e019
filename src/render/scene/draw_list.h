/* What one view draws, as instances that are ready for the GPU. */
#pragma once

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

enum { BATCH_INSTANCE_MAX = 40000, GROUND_PATCH_MAX = 8192 };

/* A square of GROUND_PATCH_CELLS cells a side. */
typedef struct {
    float x, z;  /* of its corner, in the world */
    float level; /* of the relief; the sea has finer ones too */
    float water; /* negative for the water on it, which tells it from a tile of a place's own */
} ground_patch_t;

typedef enum { GROUND_NEAR, GROUND_FAR, GROUND_SAND, GROUND_WATER, GROUND_SEA, GROUND_KINDS } ground_kind_t;

/* One block of masonry: the attributes of block.vert. */
typedef struct {
    v3_t centre;  /* relative to the view's origin */
    float random; /* 0 to 1 */
    v3_t along;
    float batter;
    v3_t up;
    float wear;
    v3_t half;
    carving_t carving;
} block_instance_t;

/* The attributes of rock.vert. */
typedef struct {
    v3_t position;  /* relative to the view's origin */
    float stride;   /* texels from one vertex to the next */
    float turn[2];  /* cosine and sine */
    float texel[2]; /* of rock_map, at the patch's first vertex */
    v3_t size;
    float grid[4]; /* the first and the last texel of the boulder or the face that it is part of */
} rock_patch_t;

enum { BLOCK_LEVELS = 3, BLOCK_INSTANCE_MAX = 2 * BLOCK_MAX, ROCK_PATCH_MAX = 6000 };

/* In rock_map the boulders' shapes lie side by side, and the faces follow from this row, one under another.
 */
enum { FIRST_FACE_ROW = ROCK_CELLS + 1 };

/* The attributes of piece.vert. */
typedef struct {
    prop_piece_t piece; /* where it is now, relative to the view's origin */
    v3_t moved, spun;   /* since the last frame: its centre, and about that */
} piece_instance_t;

/* The meshes of pieces: one for each shape, and then coarser ones for three of them. */
enum { MESH_FAR_ROUND = SHAPE_HULL + 1, MESH_FAR_BALL, MESH_FAR_SHEET, PIECE_MESHES };
enum { BOX_INSTANCE_MAX = 18000, PIECE_INSTANCE_MAX = 3000 /* of each other mesh */ };

/* Where those of a mesh start in a list's `pieces`. */
static inline int first_piece(int mesh) {
    return mesh ? BOX_INSTANCE_MAX + (mesh - 1) * PIECE_INSTANCE_MAX : 0;
}

typedef struct {
    instance_t instances[BATCH_COUNT][BATCH_INSTANCE_MAX];
    int counts[BATCH_COUNT];
    ground_patch_t patches[GROUND_KINDS][GROUND_PATCH_MAX];
    int patch_counts[GROUND_KINDS];
    block_instance_t blocks[BLOCK_LEVELS][BLOCK_INSTANCE_MAX];
    int block_counts[BLOCK_LEVELS];
    rock_patch_t rocks[ROCK_PATCH_MAX];
    int rock_count;
    piece_instance_t pieces[BOX_INSTANCE_MAX + (PIECE_MESHES - 1) * PIECE_INSTANCE_MAX];
    int piece_counts[PIECE_MESHES];
    float shading_share; /* of the branches, whose leaves go into a depth map */
    int dropped;         /* things in view that found no room, since its owner last set this to 0 */
    sightings_t sightings;
} draw_list_t;

/* Empties all but `dropped`. */
void draw_list_clear(draw_list_t *list);
/* Adds every cluster of a mesh that stands unturned at `position`. */
void draw_list_add(draw_list_t *list, const mesh_t *mesh, v3_t position, float extent);
