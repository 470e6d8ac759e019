#include "map/view.h"

spot_t map_view_spot(const map_view_t *view, float x, float y) {
    return spot_step(view->centre, (x - view->width / 2) * view->scale, (y - view->height / 2) * view->scale);
}

v3_t map_view_point(const map_view_t *view, spot_t spot) {
    const v3_t offset = spot_offset(view->centre, spot);
    return v3(view->width / 2 + offset.x / view->scale, 0, view->height / 2 + offset.z / view->scale);
}

static double within_land(double metres) {
    return metres > LAND_REACH ? LAND_REACH : metres > -LAND_REACH ? metres : -LAND_REACH;
}

void map_view_move(map_view_t *view, float x, float y, float zoom, float right, float down) {
    const spot_t held = map_view_spot(view, x, y);
    const float side = maxf(view->width, view->height);
    view->scale = clampf(view->scale / zoom, MAP_NARROWEST / side, MAP_WIDEST / side);
    view->centre = held;
    const spot_t centre = map_view_spot(view, view->width - x - right, view->height - y - down);
    view->centre = (spot_t){within_land(centre.x), within_land(centre.z)};
}

bool map_view_ease(map_view_t *view, const map_view_t *goal, float share) {
    const v3_t way = spot_offset(view->centre, goal->centre);
    const float left = v3_length(way) + fabsf(view->scale - goal->scale) * view->width;
    if (left < goal->scale / 2) {
        *view = *goal;
    } else {
        view->centre = spot_step(view->centre, share * way.x, share * way.z);
        view->scale = mixf(view->scale, goal->scale, share);
    }
    return left > 0;
}

float map_round_metres(float most) {
    float power = 1;
    while (10 * power <= most) power *= 10;
    return power * (most >= 5 * power ? 5.0f : most >= 2 * power ? 2.0f : 1.0f);
}
