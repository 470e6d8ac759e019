#include "mesh/mesh.h"

#include "shared.h"

enum {
    BUILDER_VERTICES = 60000,
    POOL_SIDE = 1 << POOL_ROW_BITS,
    POOL_VERTEX_MAX = 1 << 24, /* the bits that an instance has for its first vertex */
    /* Past the last vertex, so that the layers of the texture can be of one height. */
    POOL_PADDING = POOL_VERTEX_MAX / POOL_SIDE,
};

#define SHAPE(columns, rows, patches)                                                                        \
    { columns, rows, patches, (columns) * (rows) * (patches) }

const batch_shape_t BATCH_SHAPES[BATCH_COUNT] = {
    [BATCH_LIMB] = SHAPE(7, 5, 1),      [BATCH_TWIG] = SHAPE(4, 2, 5),
    [BATCH_LEAF_GRID] = SHAPE(3, 3, 5), [BATCH_LEAF_QUAD] = SHAPE(2, 2, 12),
    [BATCH_CARD_GRID] = SHAPE(3, 3, 4), [BATCH_CARD_QUAD] = SHAPE(2, 2, 10),
    [BATCH_IMPOSTOR] = SHAPE(2, 2, 5),
};

int batch_patch_vertices(batch_t batch) {
    return BATCH_SHAPES[batch].columns * BATCH_SHAPES[batch].rows;
}

int batch_indices(batch_t batch, uint16_t out[CLUSTER_INDEX_MAX]) {
    batch_shape_t shape = BATCH_SHAPES[batch];
    /* The diagonals of a sheet mirror each other about its midrib. */
    const int up = shape.columns;
    const int splits[2][6] = {{0, 1, up, 1, up + 1, up}, {0, 1, up + 1, 0, up + 1, up}};
    int count = 0;
    for (int row = 0; row < shape.patches * shape.rows; row++) {
        if (row % shape.rows == shape.rows - 1) continue;
        for (int column = 0; column < shape.columns - 1; column++) {
            for (int i = 0; i < 6; i++) out[count++] = (uint16_t)(row * up + column + splits[column & 1][i]);
        }
    }
    return count;
}

static uint32_t quantize(float share, int steps) {
    return (uint32_t)(saturate(share) * (float)steps + 0.5f);
}
static uint32_t quantize_signed(float value, int half) {
    return quantize(value * 0.5f + 0.5f, 2 * half);
}
static float expand_signed(uint32_t code, int half) {
    return (float)code / (float)half - 1.0f;
}

/* Folds the lower half of an octahedron over the upper, and back (Cigolle et al. 2014). */
static v3_t octahedral_fold(v3_t n) {
    if (n.y >= 0) return n;
    return v3(copysignf(1 - fabsf(n.z), n.x), n.y, copysignf(1 - fabsf(n.x), n.z));
}

packed_vertex_t vertex_pack(const vertex_t *vertex, batch_t batch, float extent) {
    v3_t p = v3_scale(vertex->position, 1.0f / extent), n = vertex->normal;
    n = octahedral_fold(v3_scale(n, 1.0f / (fabsf(n.x) + fabsf(n.y) + fabsf(n.z))));
    bool wood = batch_is_wood(batch);
    uint32_t u = quantize(vertex->u * (wood ? (float)BARK_UV_STEPS / SHEET_U_STEPS : 1), SHEET_U_STEPS);
    uint32_t v = quantize(vertex->v * (wood ? (float)BARK_UV_STEPS / SHEET_V_STEPS : 1), SHEET_V_STEPS);
    return (packed_vertex_t){{
        quantize_signed(p.x, 32767) | quantize_signed(p.y, 32767) << 16,
        quantize_signed(p.z, 32767) | quantize_signed(n.x, 127) << 16 | quantize_signed(n.z, 127) << 24,
        u | v << 12 | quantize(vertex->phase, 63) << 26,
        (uint32_t)vertex->material | quantize(vertex->tint, 255) << 8 |
            quantize(vertex->openness, 255) << 16 | quantize(vertex->sway, 255) << 24,
    }};
}

v3_t vertex_position(packed_vertex_t vertex, float extent) {
    v3_t share =
        v3(expand_signed(vertex.words[0] & 0xffff, 32767), expand_signed(vertex.words[0] >> 16, 32767),
           expand_signed(vertex.words[1] & 0xffff, 32767));
    return v3_scale(share, extent);
}

v3_t vertex_normal(packed_vertex_t vertex) {
    float x = expand_signed(vertex.words[1] >> 16 & 0xff, 127), z = expand_signed(vertex.words[1] >> 24, 127);
    return v3_unit(octahedral_fold(v3(x, 1 - fabsf(x) - fabsf(z), z)));
}

mesh_builder_t mesh_builder_make(arena_t *arena) {
    mesh_builder_t builder = {0};
    for (int batch = 0; batch < BATCH_COUNT; batch++) {
        builder.vertices[batch] = arena_take(arena, sizeof(vertex_t) * BUILDER_VERTICES);
    }
    return builder;
}

vertex_t *mesh_add_patch(mesh_builder_t *builder, batch_t batch) {
    vertex_t *patch = builder->vertices[batch] + builder->counts[batch];
    builder->counts[batch] += batch_patch_vertices(batch);
    require_room(builder->counts[batch] <= BUILDER_VERTICES, "a mesh");
    return patch;
}

vertex_pool_t vertex_pool_make(arena_t *arena, size_t vertices) {
    const uint32_t capacity = (uint32_t)(vertices < POOL_VERTEX_MAX ? vertices : POOL_VERTEX_MAX);
    return (vertex_pool_t){ARENA_NEW(arena, packed_vertex_t, capacity), capacity / 2, capacity / 2,
                           capacity / 2, capacity};
}

vertex_pool_layout_t vertex_pool_layout(const vertex_pool_t *pool, bool with_finest) {
    const int first_row = (int)((with_finest ? pool->first : pool->middle) / POOL_SIDE);
    const int rows = (int)(pool->end / POOL_SIDE) + 1 - first_row,
              layers = (rows + POOL_SIDE - 1) / POOL_SIDE;
    return (vertex_pool_layout_t){
        .first_row = first_row, .rows = (rows + layers - 1) / layers, .layers = layers};
}

mesh_t mesh_finish(mesh_builder_t *builder, vertex_pool_t *pool, float extent, bool finest) {
    mesh_t mesh = {0};
    uint32_t total = 0;
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++)
        total += mesh.counts[batch] = (uint32_t)builder->counts[batch];
    require_room(finest ? total <= pool->first : pool->end + total + POOL_PADDING < pool->capacity,
                 "the vertex pool");
    if (finest) pool->first -= total;
    mesh.first = finest ? pool->first : pool->end;
    if (!finest) pool->end += total;
    packed_vertex_t *out = pool->vertices + mesh.first;
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        for (int i = 0; i < builder->counts[batch]; i++)
            *out++ = vertex_pack(&builder->vertices[batch][i], batch, extent);
        mesh.batches |= (uint32_t)(builder->counts[batch] > 0) << batch;
        builder->counts[batch] = 0;
    }
    return mesh;
}
