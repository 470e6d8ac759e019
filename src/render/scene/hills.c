#include "render/scene/hills.h"

/* The world's own trees hide them from an eye that is lower than this over the ground, and this far within
 * its edge. */
#define LOWEST_EYE 12.0f
#define RIM 28.0f
#define SQUARE_METRES (HILL_CELL * GROUND_PATCH_CELLS)

enum {
    RINGS = 6,
    HALF_COLUMNS = (int)(WORLD_WIDTH / 2 / SQUARE_METRES) + RINGS,
    HALF_ROWS = (int)(WORLD_DEPTH / 2 / SQUARE_METRES) + RINGS
};

gpu_instances_t hills_stage(gpu_t *gpu, const world_t *world, v3_t eye) {
    const box_t forest = {v3(RIM, 0, RIM), v3(WORLD_WIDTH - RIM, GROUND_HEIGHT_MAX, WORLD_DEPTH - RIM)};
    const bool inside = box_distance(forest, eye) == 0;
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
