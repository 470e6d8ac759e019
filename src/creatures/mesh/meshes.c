#include "creatures/mesh/meshes.h"

#include "creatures/mesh/fillet.h"

enum { VERTEX_MAX = 65535 };

#define GUTTER (3.0f / 800) /* of the atlas's side */

/* It is the mirror image of the patch before it, and shares that one's place in the atlas. */
static bool is_borrower(const patch_t *patch) {
    return patch->vertices->side < 0;
}

/* Fills shelves, tallest patch first, and returns whether all fit. */
static bool pack(patch_t *patches, int count, float scale) {
    for (int i = 0; i < count; i++) patches[i].packed = is_borrower(&patches[i]);
    for (float top = 0, shelf = 0, u = 0; top + shelf <= 1;) {
        int best = -1, left = 0;
        for (int i = 0; i < count; i++) {
            left += !patches[i].packed;
            if (patches[i].packed || u + patches[i].width * scale + 2 * GUTTER > 1) continue;
            if (best < 0 || patches[i].height > patches[best].height) best = i;
        }
        if (best < 0 && (!left || u == 0)) return !left;
        if (best < 0) {
            top += shelf;
            u = shelf = 0;
            continue;
        }
        patches[best].packed = true;
        patches[best].u = u + GUTTER;
        patches[best].v = top + GUTTER;
        u += patches[best].width * scale + 2 * GUTTER;
        shelf = maxf(shelf, patches[best].height * scale + 2 * GUTTER);
    }
    return false;
}

static void move_to_atlas(const patch_t *patch, float scale) {
    const patch_t *owner = patch - is_borrower(patch);
    const int columns = patch->columns, rows = patch->rows;
    const float width = patch->width * scale, height = patch->height * scale;
    for (int i = 0; i < columns * rows; i++) {
        const int column = i % columns, row = i / columns;
        figure_vertex_t *vertex = &patch->vertices[i];
        vertex->across = v3_scale(vertex->across, 1 / width);
        vertex->along = v3_scale(vertex->along, 1 / height);
        vertex->u = owner->u + vertex->u * width + GUTTER * (float)((column == columns - 1) - (column == 0));
        vertex->v = owner->v + vertex->v * height + GUTTER * (float)((row == rows - 1) - (row == 0));
        vertex->relief_u = column == columns - 2 ? owner->u : vertex->u;
    }
}

typedef struct {
    int inset;     /* 1 to leave out the skirt */
    int stride;    /* rows and columns in one quad, where there are enough */
    bool mirrored; /* winds them the other way */
} quads_t;

/* Returns the end of what it wrote. */
static int add_triangles(uint16_t *indices, int count, const patch_t *patch, int first, quads_t quads) {
    const int last_row = patch->rows - 1 - quads.inset, last_column = patch->columns - 1 - quads.inset;
    const int rows = last_row > 7 ? quads.stride : 1, columns = last_column > 9 ? quads.stride : 1;
    for (int row = quads.inset; row < last_row; row += rows) {
        for (int column = quads.inset; column < last_column; column += columns) {
            const int up = mini(rows, last_row - row) * patch->columns,
                      on = mini(columns, last_column - column);
            const int corners[6] = {0, up, up + on, 0, up + on, on};
            for (int i = 0; i < 6; i++)
                indices[count++] =
                    (uint16_t)(first + row * patch->columns + column + corners[quads.mirrored ? 5 - i : i]);
        }
    }
    return count;
}

/* The patches from `head` on are the head's. */
static void index_model(figure_meshes_t *out, figure_kind_t kind, const patch_t *patches, int count,
                        int head) {
    for (figure_level_t level = 0; level < FIGURE_LEVELS; level++) {
        index_range_t *range = &out->ranges[kind][level];
        range->first = out->index_count;
        for (const patch_t *patch = patches; patch < patches + count; patch++) {
            if (level == FIGURE_FUR && !patch->part.fur) continue;
            out->index_count =
                add_triangles(out->indices, out->index_count, patch, (int)(patch->vertices - out->vertices),
                              (quads_t){1, level == FIGURE_FAR ? 2 : 1, patch->mirrored});
            range->count = out->index_count - range->first;
            if (patch < patches + head) range->headless_count = range->count;
        }
    }
    index_range_t *range = &out->atlas_ranges[kind];
    range->first = out->atlas_index_count;
    for (const patch_t *patch = patches; patch < patches + count; patch++) {
        out->longest_fur[kind] = maxf(out->longest_fur[kind], MM * patch->part.fur);
        if (is_borrower(patch)) continue;
        out->atlas_index_count = add_triangles(out->atlas_indices, out->atlas_index_count, patch,
                                               (int)(patch->vertices - out->vertices), (quads_t){0, 1});
    }
    range->count = out->atlas_index_count - range->first;
}

static loft_t coarsened(loft_t part) {
    part.columns = (uint8_t)maxi(part.columns / 3 * 2, mini(part.columns, 6));
    part.row_height = (uint8_t)mini(3 * part.row_height / 2, UINT8_MAX);
    return part;
}

/* Returns the count of its patches. */
static int mesh_model(figure_meshes_t *out, figure_kind_t kind, bool coarse, patch_t *patches,
                      arena_t *arena) {
    const figure_model_t *model = FIGURE_MODELS[kind];
    int count = 0, head = 0;
    for (int i = 0; i < 2 * model->part_count; i++) {
        const loft_t part = coarse ? coarsened(model->parts[i / 2]) : model->parts[i / 2];
        const bool mirrored = i & 1;
        if (mirrored && !(part.flags & PART_PAIRED)) continue;
        const patch_t patch = loft(model, &part, mirrored, out->vertices + out->vertex_count,
                                   VERTEX_MAX - out->vertex_count, arena);
        for (int k = 0; k < patch.columns * patch.rows; k++)
            out->vertices[out->vertex_count++].side = mirrored && !model->uneven ? -1 : 1;
        patches[count++] = patch;
        if (i / 2 < model->part_count - model->head_parts) head = count;
    }
    fillet_patches(patches, count);
    index_model(out, kind, patches, count, head);
    return count;
}

figure_meshes_t figure_meshes_build(arena_t *arena, bool coarse) {
    figure_meshes_t out = {ARENA_NEW(arena, figure_vertex_t, VERTEX_MAX),
                           ARENA_NEW(arena, uint16_t, 6 * FIGURE_LEVELS * VERTEX_MAX),
                           ARENA_NEW(arena, uint16_t, 6 * VERTEX_MAX)};
    int parts = 0, count = 0;
    for (int kind = 0; kind < FIGURE_KINDS; kind++) parts += FIGURE_MODELS[kind]->part_count;
    patch_t *patches = ARENA_NEW(arena, patch_t, 2 * parts);
    for (int kind = 0; kind < FIGURE_KINDS; kind++)
        count += mesh_model(&out, kind, coarse, patches + count, arena);
    float scale = 1;
    while (!pack(patches, count, scale)) scale *= 0.98f;
    for (int i = 0; i < count; i++) move_to_atlas(&patches[i], scale);
    return out;
}
