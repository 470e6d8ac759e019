/* Lists rock faces and boulders, as patches of their grids. */
#include "render/scene/cull.h"

#include "frame.h"

/* Metres, before a tier scales them, within which a face has every row, and every other one. */
#define FACE_FINE 52.0f
#define FACE_MIDDLING 200.0f
/* In its own radii, the same for a boulder, and how far off it is still worth drawing. */
#define BOULDER_FINE 9.0f
#define BOULDER_MIDDLING 26.0f
#define BOULDER_SEEN 130.0f
/* Metres in z from the eye, beyond which no boulder is drawn. */
#define BOULDER_RANGE (ROCK_RADIUS_MAX * BOULDER_SEEN)

static int stride_at(float distance, float fine, float middling) {
    return distance < fine ? 1 : distance < middling ? 2 : 4;
}

/* `column` and `row` are within the patch's own grid. */
static void add_patch(draw_list_t *list, rock_patch_t patch, int column, int row) {
    patch.texel[0] = patch.grid[0] + (float)column;
    patch.texel[1] = patch.grid[1] + (float)row;
    if (list->rock_count == ROCK_PATCH_MAX)
        list->dropped++;
    else
        list->rocks[list->rock_count++] = patch;
}

static void cull_face(draw_list_t *list, const view_t *view, const cull_t *cull, const rock_face_t *face,
                      int first_row) {
    if (!view_sees_sphere(view, face->origin, face->radius)) return;
    const float distance = cull->uniform ? FACE_FINE : v3_distance(face->origin, cull->eye) / cull->detail;
    const int stride = stride_at(distance, FACE_FINE, FACE_MIDDLING), span = stride * GROUND_PATCH_CELLS;
    const rock_patch_t patch = {
        .position = v3_sub(face->origin, view->origin),
        .stride = (float)stride,
        .turn = {1, 0},
        .size = v3(1, 1, 1),
        .grid = {0, (float)first_row, (float)(face->columns - 1), (float)(first_row + face->rows - 1)}};
    for (int row = 0; row < face->rows - 1; row += span) {
        for (int column = 0; column < face->columns - 1; column += span) {
            v3_t middle = rock_face_point(face, column + span / 2, row + span / 2)->position;
            if (view_sees_sphere(view, v3_add(face->origin, middle), 4 + 0.25f * (float)span))
                add_patch(list, patch, column, row);
        }
    }
}

/* The distance that a boulder is detailed for. */
static float detail_distance(const cull_t *cull, float distance) {
    return cull->uniform ? 2 * cull->nearest : distance / cull->detail;
}

static void cull_boulder(draw_list_t *list, const view_t *view, const cull_t *cull, const rock_t *rock) {
    const float radii = detail_distance(cull, v3_distance(rock->centre, cull->eye)) / rock->size.x;
    if (radii * sqrtf(cull->detail) > BOULDER_SEEN ||
        !view_sees_sphere(view, rock->centre, ROCK_REACH * rock->size.x))
        return;
    const int stride = stride_at(radii, BOULDER_FINE, BOULDER_MIDDLING), span = stride * GROUND_PATCH_CELLS;
    const float first_column = (float)(rock->shape * (ROCK_CELLS + 1));
    const rock_patch_t patch = {.position = v3_sub(rock->centre, view->origin),
                                .stride = (float)stride,
                                .turn = {rock->cos_turn, rock->sin_turn},
                                .size = rock->size,
                                .grid = {first_column, 0, first_column + ROCK_CELLS, ROCK_CELLS}};
    for (int row = 0; row < ROCK_CELLS; row += span) {
        for (int column = 0; column < ROCK_CELLS; column += span) add_patch(list, patch, column, row);
    }
}

static void cull_boulders(draw_list_t *list, const view_t *view, const cull_t *cull) {
    const rocks_t *rocks = cull->world->scenery.boulders;
    const float reach = cull->uniform ? CASTER_REACH : BOULDER_RANGE;
    int first = (int)(rocks_from(rocks, cull->eye.z - reach) - rocks->rocks);
    for (int end; first < rocks->count && rocks->rocks[first].centre.z < cull->eye.z + reach; first = end) {
        const struct rock_run *run = &rocks->runs[first / ROCK_RUN];
        end = mini((first / ROCK_RUN + 1) * ROCK_RUN, rocks->count);
        float radii = detail_distance(cull, box_distance(run->bounds, cull->eye)) / run->largest;
        if (radii * sqrtf(cull->detail) > BOULDER_SEEN || !view_sees_box(view, run->bounds)) continue;
        for (int i = first; i < end; i++) cull_boulder(list, view, cull, &rocks->rocks[i]);
    }
}

void cull_rocks(draw_list_t *list, const view_t *view, const cull_t *cull) {
    if (cull->alone) return;
    const scenery_t *scenery = &cull->world->scenery;
    for (int i = 0, row = FIRST_FACE_ROW; i < scenery->rock_face_count; row += scenery->rock_faces[i++].rows)
        cull_face(list, view, cull, &scenery->rock_faces[i], row);
    cull_boulders(list, view, cull);
}
