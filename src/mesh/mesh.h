/* Meshes are lists of small grids of vertices, called patches. All patches of a batch have one shape,
 * so one index buffer serves them all, and any number of different meshes go out in one draw. */
#pragma once

#include "core/arena.h"
#include "core/vec.h"

/* Opaque batches come first. */
typedef enum {
    BATCH_LIMB,
    BATCH_TWIG,
    BATCH_LEAF_GRID,
    BATCH_LEAF_QUAD,
    BATCH_CARD_GRID,
    BATCH_CARD_QUAD,
    BATCH_IMPOSTOR,
    BATCH_COUNT
} batch_t;

typedef struct {
    int columns, rows; /* vertices of a patch, row by row; the front is counter-clockwise */
    int patches;       /* in a cluster, which is what one instance of a draw covers */
    int vertices;      /* in a cluster */
} batch_shape_t;

extern const batch_shape_t BATCH_SHAPES[BATCH_COUNT];
enum { CLUSTER_INDEX_MAX = 144 };

static inline bool batch_is_wood(batch_t batch) {
    return batch <= BATCH_TWIG;
}
int batch_patch_vertices(batch_t batch);
/* Writes the triangles of one cluster and returns the number of indices. */
int batch_indices(batch_t batch, uint16_t out[CLUSTER_INDEX_MAX]);

typedef struct {
    v3_t position, normal;
    float u, v;     /* 0 to 1 on a sheet; tiles on wood */
    int material;   /* kind of bark, kind of leaf or layer of cards, by batch */
    float tint;     /* a leaf's age, or the moss on wood; 0 to 1 */
    float openness; /* share of the sky that the plant itself leaves open */
    float sway;     /* how far the branch carries it in wind; 0 to 1 */
    float phase;    /* of that sway; 0 to 1 */
} vertex_t;

/* One texel of the pool; mesh.glsl reads it. */
typedef struct {
    uint32_t words[4];
} packed_vertex_t;

/* Positions are stored as shares of `extent`, which bounds every coordinate. */
packed_vertex_t vertex_pack(const vertex_t *vertex, batch_t batch, float extent);
v3_t vertex_position(packed_vertex_t vertex, float extent);
v3_t vertex_normal(packed_vertex_t vertex);

/* A mesh is a run of vertices in the pool for each batch, one after the other. */
typedef struct {
    uint32_t first;
    uint32_t batches; /* a bit for each that has any */
    uint32_t counts[BATCH_COUNT];
} mesh_t;

/* It fills outward from the middle: the finest meshes downward and the rest upward, so that a device which
 * never draws the finest can leave them out. */
typedef struct {
    packed_vertex_t *vertices;
    uint32_t first, middle, end, capacity;
} vertex_pool_t;

/* Room for about that many, or for as many as an instance can point to. */
vertex_pool_t vertex_pool_make(arena_t *arena, size_t vertices);

/* How the used rows of a pool lie in an array of textures whose sides WebGL2 guarantees. */
typedef struct {
    int first_row;
    int rows, layers; /* each layer has this many rows */
} vertex_pool_layout_t;

vertex_pool_layout_t vertex_pool_layout(const vertex_pool_t *pool, bool with_finest);

typedef struct {
    vertex_t *vertices[BATCH_COUNT];
    int counts[BATCH_COUNT];
} mesh_builder_t;

mesh_builder_t mesh_builder_make(arena_t *arena);
/* Room for one more patch. */
vertex_t *mesh_add_patch(mesh_builder_t *builder, batch_t batch);
/* Moves what was built into the pool, and empties the builder. */
mesh_t mesh_finish(mesh_builder_t *builder, vertex_pool_t *pool, float extent, bool finest);
