#include "map/tiles.h"

#define DRAFT_POINTS 5.0f /* the least in one of its pixels */

static bool same_tile(map_tile_t a, map_tile_t b) {
    return a.pixel == b.pixel && a.density == b.density && a.column == b.column && a.row == b.row;
}

static int slot_of(const tiles_t *tiles, map_tile_t tile) {
    int slot = TILE_SLOTS - 1;
    while (slot >= 0 && !same_tile(tiles->slots[slot], tile)) slot--;
    return slot;
}

/* A power of two, so that drafts last through a pinch. */
static float draft_pixel(float scale) {
    float pixel = 0.25f;
    while (pixel < DRAFT_POINTS * scale) pixel *= 2;
    return pixel;
}

bool tiles_begin_next(tiles_t *tiles, const map_view_t *view, float density) {
    map_tile_t tile = {density > 0 ? view->scale / density : draft_pixel(view->scale), density};
    const double metres = map_tile_metres(tile);
    const lattice_t first = lattice_at(map_view_spot(view, 0, 0), metres),
                    last = lattice_at(map_view_spot(view, view->width, view->height), metres),
                    middle = lattice_at(view->centre, metres);
    float least = INFINITY;
    tiles->clock++;
    for (tile.row = first.row; tile.row <= last.row; tile.row++) {
        for (tile.column = first.column; tile.column <= last.column; tile.column++) {
            const int slot = slot_of(tiles, tile);
            const float distance = square((float)(tile.column - middle.column) + 0.5f - middle.x) +
                                   square((float)(tile.row - middle.row) + 0.5f - middle.z);
            if (slot != NO_SLOT) tiles->wanted_at[slot] = tiles->clock;
            if (slot == NO_SLOT && distance < least) least = distance, tiles->begun = tile;
        }
    }
    tiles->steps_done = 0;
    return least < INFINITY;
}

int tiles_work(tiles_t *tiles, const world_t *world) {
    const int step = tiles->steps_done++;
    if (step < SURVEY_PATCHES) survey_patch(tiles->easel.survey, world, tiles->begun, step);
    if (step == SURVEY_PATCHES) lines_draw(tiles->easel.inks, world, tiles->begun);
    if (step <= SURVEY_PATCHES) return NO_SLOT;
    paint_tile(&tiles->easel, tiles->begun);
    int oldest = 0;
    for (int slot = 1; slot < TILE_SLOTS; slot++) {
        if (tiles->wanted_at[slot] < tiles->wanted_at[oldest]) oldest = slot;
    }
    tiles->slots[oldest] = tiles->begun;
    tiles->wanted_at[oldest] = tiles->clock;
    tiles->begun.pixel = 0;
    return oldest;
}

int tiles_shown(const tiles_t *tiles, const map_view_t *view, float goal_pixel, int slots[TILE_SLOTS]) {
    float coarseness[TILE_SLOTS];
    int count = 0;
    for (int slot = 0; slot < TILE_SLOTS; slot++) {
        const map_tile_t tile = tiles->slots[slot];
        const v3_t at = map_view_point(view, map_tile_corner(tile));
        const float side = (float)map_tile_metres(tile) / view->scale;
        if (side < 8 || side > 64 * MAP_TILE_SIDE) continue;
        if (at.x >= view->width || at.z >= view->height || at.x + side <= 0 || at.z + side <= 0) continue;
        coarseness[slot] = tile.pixel == goal_pixel && tile.density > 0 ? 0 : tile.pixel;
        int i = count++;
        for (; i > 0 && coarseness[slots[i - 1]] < coarseness[slot]; i--) slots[i] = slots[i - 1];
        slots[i] = slot;
    }
    return count;
}
