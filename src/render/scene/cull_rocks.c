#include "render/scene/cull.h"

/* Metres, before a tier scales them, within which the cliff has every row, and every other one. */
#define CLIFF_FINE 52.0f
#define CLIFF_MIDDLING 200.0f
/* In its own radii, the same for a boulder, and how far off it is still worth drawing. */
#define ROCK_FINE 9.0f
#define ROCK_MIDDLING 26.0f
#define ROCK_SEEN 130.0f

static void add_patch(draw_list_t *list, rock_patch_t patch, int column, int row) {
    patch.texel[0] = (float)column;
    patch.texel[1] = (float)row;
    if (list->rock_count < ROCK_PATCH_MAX) list->rocks[list->rock_count++] = patch;
}

static void cull_cliff(draw_list_t *list, const view_t *view, const cull_t *cull) {
    v3_t centre = cull->world->site.cliff.centre;
    if (!view_sees_sphere(view, centre, CLIFF_HALF_WIDTH + 12)) return;
    float distance = cull->uniform ? CLIFF_FINE : v3_distance(centre, cull->eye) / cull->detail;
    int stride = distance < CLIFF_FINE       ? 1
                 : distance < CLIFF_MIDDLING ? 2
                                             : 4,
        span = stride * GROUND_PATCH_CELLS;
    const rock_patch_t patch = {v3_sub(centre, view->origin), (float)stride, {1, 0}, .size = v3(1, 1, 1)};
    for (int row = 0; row < CLIFF_ROWS - 1; row += span) {
        for (int column = 0; column < CLIFF_COLUMNS - 1; column += span) {
            v3_t middle = cull->world->waters.cliff.points[row + span / 2][column + span / 2].position;
            if (view_sees_sphere(view, v3_add(centre, middle), 4 + 0.25f * (float)span))
                add_patch(list, patch, column, ROCK_CELLS + 1 + row);
        }
    }
}

/* The distance that a rock is detailed for. */
static float detail_distance(const cull_t *cull, float distance) {
    return cull->uniform ? 2 * cull->nearest : distance / cull->detail;
}

static void cull_rock(draw_list_t *list, const view_t *view, const cull_t *cull, const rock_t *rock) {
    float radii = detail_distance(cull, v3_distance(rock->centre, cull->eye)) / rock->size.x;
    if (radii * sqrtf(cull->detail) > ROCK_SEEN ||
        !view_sees_sphere(view, rock->centre, ROCK_REACH * rock->size.x))
        return;
    int stride = radii < ROCK_FINE ? 1 : radii < ROCK_MIDDLING ? 2 : 4, span = stride * GROUND_PATCH_CELLS;
    const rock_patch_t patch = {v3_sub(rock->centre, view->origin),
                                (float)stride,
                                {rock->cos_turn, rock->sin_turn},
                                .size = rock->size};
    for (int row = 0; row < ROCK_CELLS; row += span) {
        for (int column = 0; column < ROCK_CELLS; column += span)
            add_patch(list, patch, rock->shape * (ROCK_CELLS + 1) + column, row);
    }
}

void cull_rocks(draw_list_t *list, const view_t *view, const cull_t *cull) {
    if (cull->alone) return;
    cull_cliff(list, view, cull);
    const rocks_t *rocks = &cull->world->waters.rocks;
    const float reach = cull->uniform ? SITE_DEPTH : 80;
    int first = (int)(rocks_from(rocks, cull->eye.z - reach) - rocks->rocks);
    for (int end; first < rocks->count && rocks->rocks[first].centre.z < cull->eye.z + reach; first = end) {
        const struct rock_run *run = &rocks->runs[first / ROCK_RUN];
        end = mini((first / ROCK_RUN + 1) * ROCK_RUN, rocks->count);
        float radii = detail_distance(cull, box_distance(run->bounds, cull->eye)) / run->largest;
        if (radii * sqrtf(cull->detail) > ROCK_SEEN || !view_sees_box(view, run->bounds)) continue;
        for (int i = first; i < end; i++) cull_rock(list, view, cull, &rocks->rocks[i]);
    }
}
