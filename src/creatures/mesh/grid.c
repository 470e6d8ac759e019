#include "creatures/mesh/grid.h"

grid_t grid_add_vertices(figure_vertex_t *vertices, int *count, const patch_t *patch, int inset) {
    const grid_t grid = {*count, patch->columns - 2 * inset, patch->rows - 2 * inset};
    require_room(*count + grid.columns * grid.rows <= VERTEX_MAX, "the figures' vertices");
    for (int i = 0; i < grid.columns * grid.rows; i++)
        vertices[(*count)++] =
            patch->vertices[(i / grid.columns + inset) * patch->columns + i % grid.columns + inset];
    return grid;
}

int grid_add_triangles(uint16_t *indices, int count, grid_t grid, int rows, int columns, bool reversed) {
    for (int row = 0; row < grid.rows - 1; row += rows) {
        for (int column = 0; column < grid.columns - 1; column += columns) {
            const int up = mini(rows, grid.rows - 1 - row) * grid.columns,
                      on = mini(columns, grid.columns - 1 - column);
            const int corners[6] = {0, up, up + on, 0, up + on, on};
            for (int i = 0; i < 6; i++)
                indices[count++] =
                    (uint16_t)(grid.first + row * grid.columns + column + corners[reversed ? 5 - i : i]);
        }
    }
    return count;
}
