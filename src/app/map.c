#include "app/map.h"

#include "app/parts.h"
#include "core/angles.h"

#define BAR_POINTS 130.0f /* at most */

_Static_assert((int)APP_MAP_TILE_SIDE == (int)MAP_TILE_SIDE, "the hosts' tiles");

static spot_t visitor_spot(const app_t *app) {
    return world_spot(app->world, sim_camera(&app->sim).position);
}

void app_map_open(app_t *app) {
    map_open(&app->map, app->world, visitor_spot(app));
}

void app_map_resize(app_t *app, float width, float height, float density) {
    map_resize(&app->map, width, height, density);
}

void app_map_move(app_t *app, float x, float y, float zoom, float right, float down, bool eased) {
    map_move(&app->map, x, y, zoom, right, down, eased);
}

void app_map_centre(app_t *app) {
    app->map.goal.centre = visitor_spot(app);
}

bool app_map_step(app_t *app, float seconds) {
    return map_step(&app->map, seconds);
}

app_map_work_t app_map_work(app_t *app) {
    const int slot = map_work(&app->map);
    return (app_map_work_t){slot == MAP_DONE, slot, slot < 0 ? 0 : (uintptr_t)app->map.tiles.easel.pixels};
}

void app_map_cover(app_t *app, int index, app_map_box_t box) {
    app->map.labels.covers[clampi(index, 0, COVER_MAX - 1)] =
        (box_t){v3(box.left, 0, box.top), v3(box.right, 0, box.bottom)};
}

app_map_sheet_t app_map_sheet(app_t *app) {
    map_t *map = &app->map;
    map_compose(map, visitor_spot(app));
    const v3_t visitor = map_view_point(&map->view, visitor_spot(app));
    const float bar = map_round_metres(BAR_POINTS * map->view.scale);
    return (app_map_sheet_t){.tiles = map->shown_count,
                             .labels = map->labels.count,
                             .visitor_x = visitor.x,
                             .visitor_y = visitor.z,
                             .heading = heading_of(sim_camera(&app->sim).forward) / DEGREES,
                             .bar_metres = bar,
                             .bar_points = bar / map->view.scale,
                             .contour_metres = paint_contour_interval(map->goal.scale)};
}

app_map_tile_t app_map_tile(const app_t *app, int index) {
    const map_t *map = &app->map;
    const int slot = map->shown[clampi(index, 0, TILE_SLOTS - 1)];
    map_tile_t tile = map->tiles.slots[slot];
    const v3_t first = map_view_point(&map->view, map_tile_corner(tile));
    tile.column++, tile.row++; /* so that neighbours have the very same edge */
    const v3_t last = map_view_point(&map->view, map_tile_corner(tile));
    return (app_map_tile_t){slot, first.x, first.z, last.x, last.z};
}

app_map_label_t app_map_label(const app_t *app, int index) {
    static const char *const KINDS[FEATURE_KINDS] = {
        [FEATURE_VIEW] = "view", [FEATURE_ISLAND] = "island", [FEATURE_BAY] = "bay",
        [FEATURE_LAKE] = "lake", [FEATURE_PEAK] = "peak",     [FEATURE_RIVER] = "river"};
    const label_t *label = &app->map.labels.placed[clampi(index, 0, LABEL_MAX - 1)];
    return (app_map_label_t){KINDS[label->kind],
                             label->text,
                             label->mark.x,
                             label->mark.z,
                             label->middle.x,
                             label->middle.z,
                             atan2f(label->along.z, label->along.x),
                             label->size,
                             label->width};
}

const char *app_map_describe(app_t *app, float x, float y) {
    static const char *const WAYS[] = {"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};
    const spot_t spot = map_pick(&app->map, x, y);
    const ground_t ground = world_landform(app->world, spot, 0).ground;
    const v3_t away = spot_offset(visitor_spot(app), spot);
    const float metres = v3_length(away);
    writer_t out = begin_answer(app);
    if (((UNDER_SEA | IN(ROCKY_SHORE)) >> ground.biome & 1) && ground.height < 0) {
        write_text(&out, "sea");
    } else {
        write_text(&out, "%s at %d m", map_is_water(ground) ? "water" : biome_name(ground.biome),
                   (int)(ground.height + 0.5f));
    }
    label_tidy(app->answer);
    if (metres < 5) {
        write_text(&out, ", where you are");
    } else {
        write_text(&out, metres < 999 ? ", %.0f m" : ", %.1f km", metres < 999 ? metres : metres / 1000);
        write_text(&out, " %s of you", WAYS[floori(heading_of(away) * 8 / TAU + 0.5f) & 7]);
    }
    return app->answer;
}

const char *app_map_go(app_t *app, float x, float y) {
    const spot_t spot = map_pick(&app->map, x, y);
    if (fabs(spot.x) > LAND_REACH || fabs(spot.z) > LAND_REACH) return "That is too far out to go to.";
    if (map_is_water(world_landform(app->world, spot, 0).ground))
        return "That is water. Choose a spot on land.";
    app_travel(app, spot.x, spot.z);
    return NULL;
}
