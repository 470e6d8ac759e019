#include "render/scene/hills.h"

/* Below this, the valley's own trees hide them. */
#define LOWEST_EYE 12.0f
#define SQUARE_METRES (HILL_CELL * GROUND_PATCH_CELLS)

enum {
    RINGS = 6,
    HALF_COLUMNS = (int)(SITE_WIDTH / 2 / SQUARE_METRES) + RINGS,
    HALF_ROWS = (int)(SITE_DEPTH / 2 / SQUARE_METRES) + RINGS
};

gpu_instances_t hills_stage(gpu_t *gpu, const world_t *world, v3_t eye) {
    bool inside =
        box_distance((box_t){v3(28, 0, 28), v3(SITE_WIDTH - 28, GROUND_HEIGHT_MAX, SITE_DEPTH - 28)}, eye) ==
        0;
    if (inside && eye.y < world_ground(world, eye.x, eye.z).height + LOWEST_EYE) return (gpu_instances_t){0};
    float squares[4 * HALF_COLUMNS * HALF_ROWS][4];
    int count = 0;
    for (int row = -HALF_ROWS; row < HALF_ROWS; row++) {
        for (int column = -HALF_COLUMNS; column < HALF_COLUMNS; column++) {
            if (maxi(column + 1, -column) <= HALF_COLUMNS - RINGS && maxi(row + 1, -row) <= HALF_ROWS - RINGS)
                continue;
            vec4_set(squares[count++],
                     v3((float)(column * GROUND_PATCH_CELLS), (float)(row * GROUND_PATCH_CELLS), 0), 0);
        }
    }
    return gpu_stream(gpu, squares, count, sizeof *squares);
}

void hills_draw(const geometry_t *geometry, resources_t *res, const view_t *view, gpu_instances_t squares) {
    if (squares.count == 0) return;
    pipeline_use(res, PIPELINE_HILLS);
    geometry_draw_squares(geometry, res, view, squares);
}
