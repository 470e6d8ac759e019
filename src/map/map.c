#include "map/map.h"

#define FIRST_WIDTH 7000.0f /* metres along the longer side */
#define EASING_RATE 14.0f
#define STEADY_SECONDS 0.12f /* until then a pinch or a wheel may go on, and only drafts are made */
#define BANK_POINTS 2.0f
#define PICK_POINTS 10.0f

void map_open(map_t *map, const world_t *world, spot_t centre) {
    if (map->seed != world->seed) memset(&map->labels, 0, sizeof map->labels);
    memset(&map->tiles, 0, sizeof map->tiles);
    map->world = world;
    map->seed = world->seed;
    map->goal.centre = centre;
    map->view = map->goal;
    map->steady = STEADY_SECONDS;
}

void map_resize(map_t *map, float width, float height, float density) {
    map_view_t *goal = &map->goal;
    goal->width = width = maxf(width, 1);
    goal->height = height = maxf(height, 1);
    if (goal->scale == 0) goal->scale = FIRST_WIDTH / maxf(width, height);
    /* The second limit is for a strip, which has more tiles than its pixels would fill. */
    map->density = minf(minf(clampf(density, 0.25f, 2), sqrtf(TILES_MOST_PIXELS / (width * height))),
                        24 * MAP_TILE_SIDE / maxf(width, height));
    map_view_move(goal, width / 2, height / 2, 1, 0, 0);
    map->view = *goal;
}

void map_move(map_t *map, float x, float y, float zoom, float right, float down, bool eased) {
    const float before = map->goal.scale;
    map_view_move(&map->goal, x, y, zoom, right, down);
    if (!eased) map_view_move(&map->view, x, y, zoom, right, down);
    if (map->goal.scale != before) map->steady = 0;
}

bool map_step(map_t *map, float seconds) {
    map->steady += seconds;
    return map_view_ease(&map->view, &map->goal, 1 - exponential(-EASING_RATE * seconds)) ||
           map->steady < STEADY_SECONDS;
}

int map_work(map_t *map) {
    tiles_t *tiles = &map->tiles;
    if (tiles->begun.pixel > 0 || tiles_begin_next(tiles, &map->goal, 0))
        return tiles_work(tiles, map->world);
    if (map->steady < STEADY_SECONDS) return MAP_DONE;
    if (tiles_begin_next(tiles, &map->goal, map->density)) return NO_SLOT;
    return labels_work(&map->labels, map->world, &map->goal) ? NO_SLOT : MAP_DONE;
}

void map_compose(map_t *map, spot_t visitor) {
    map->shown_count = tiles_shown(&map->tiles, &map->view, map->goal.scale / map->density, map->shown);
    labels_place(&map->labels, map->world, &map->view, map_view_point(&map->view, visitor));
}

spot_t map_pick(const map_t *map, float x, float y) {
    const labels_t *labels = &map->labels;
    for (const label_t *label = labels->placed; label < labels->placed + labels->count; label++) {
        if (label_is_marked(label) && level_distance(label->mark, v3(x, 0, y)) < PICK_POINTS)
            return map_view_spot(&map->view, label->mark.x, label->mark.z);
    }
    /* A finger that falls on a hairline of a river means its bank. */
    for (int i = 0; i <= 8; i++) {
        const v3_t aside = v3_scale(v3_heading(TAU / 8 * (float)i, 0), i ? BANK_POINTS : 0);
        const spot_t spot = map_view_spot(&map->view, x + aside.x, y + aside.z);
        if (!map_is_water(world_landform(map->world, spot, 0).ground)) return spot;
    }
    return map_view_spot(&map->view, x, y);
}
