#include "creatures/mesh/crowd_mesh.h"

#include "creatures/mesh/grid.h"
#include "creatures/people/person.h"

enum { PATCH_MAX = 32 };

/* The metres that a quad spans at each level, and the least girth of a part that it has. */
static const float QUADS[CROWD_LEVELS] = {0, 0.068f, 0.15f, 0.4f},
                   GIRTHS[CROWD_LEVELS] = {0, 0.1f, 0.25f, 0.25f};

static int index_patch(uint16_t *indices, int count, const patch_t *patch, grid_t grid, int level) {
    const figure_vertex_t *last = &patch->vertices[patch->columns * patch->rows - 1];
    const int paint = patch->part.paint;
    const bool is_trimming = paint == PAINT_BOOT || paint == PAINT_HAT || paint >= PAINT_BUN;
    if (last->girth < GIRTHS[level] || (level == CROWD_LEVELS - 1 && is_trimming)) return count;
    /* A skirt is twice as wide as its tube, and a hat needs its every ring. */
    const float girth = last->girth * (paint == PAINT_SKIRT ? 2.0f : 1);
    const int columns = clampi((int)(QUADS[level] * (float)grid.columns / girth + 0.5f), 1, grid.columns / 3),
              rows = clampi((int)(QUADS[level] * (float)grid.rows / last->metres + 0.5f), 1, grid.rows / 3);
    return grid_add_triangles(indices, count, grid, paint == PAINT_HAT ? 1 : rows, columns, patch->mirrored);
}

crowd_mesh_t crowd_mesh_build(arena_t *arena) {
    crowd_mesh_t mesh = {ARENA_NEW(arena, figure_vertex_t, VERTEX_MAX),
                         ARENA_NEW(arena, uint16_t, 6 * VERTEX_MAX)};
    patch_t patches[PATCH_MAX];
    grid_t grids[PATCH_MAX];
    int count = 0;
    for (int i = 0; i < 2 * PERSON.part_count; i++) {
        const loft_t *part = &PERSON.parts[i / 2];
        if (i & 1 && !(part->flags & PART_PAIRED)) continue;
        APPEND(patches, count) = loft(&PERSON, part, i & 1, arena);
        grids[count - 1] = grid_add_vertices(mesh.vertices, &mesh.vertex_count, &patches[count - 1], 1);
    }
    for (int level = 0, end = 0; level < CROWD_LEVELS; level++) {
        for (int i = 0; i < count; i++) end = index_patch(mesh.indices, end, &patches[i], grids[i], level);
        mesh.firsts[level + 1] = end;
    }
    return mesh;
}
