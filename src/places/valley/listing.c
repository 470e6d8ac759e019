/* Tells the rest of the program what the valley holds, in the scenery's terms. */
#include "places/valley/valley.h"

static void list_ways(valley_t *valley, scenery_t *scenery) {
    static const char *const NAMES[STOP_COUNT] = {"trailhead", "narrows", "gate", "temple", "falls"};
    const site_t *site = &valley->site;
    ways_t *ways = &scenery->ways;
    valley->trail_index = ways->path_count;
    APPEND(ways->paths, ways->path_count) = &site->trail;
    for (int i = 0; i < STOP_COUNT; i++) {
        named_view_t stop = {.name = NAMES[i],
                             .position = site_trail_point(site, STOP_T[i]),
                             .direction = site_view(site, STOP_T[i]),
                             .path = valley->trail_index,
                             .share = STOP_T[i]};
        stop.aimed = site_target(site, i, &stop.target);
        APPEND(ways->views, ways->view_count) = stop;
    }
    const named_view_t chamber = {.name = "chamber",
                                  .position =
                                      masonry_to_world(&valley->ruins.masonry, valley->ruins.layout.chamber),
                                  .direction = v3_scale(site->temple.axis, -1),
                                  .path = NO_PATH};
    APPEND(ways->views, ways->view_count) = chamber;
    APPEND(scenery->open_areas, scenery->open_area_count) = site->temple;
    APPEND(scenery->open_areas, scenery->open_area_count) = site->pool;
    scenery->stage = v3_step(site->temple.centre, site->temple.axis, -20);
}

static float overlap_of_cliff(const void *owner, v3_t feet, float height, float radius) {
    const valley_t *valley = owner;
    return cliff_overlap(&valley->cliff, &valley->site, feet, height, radius);
}

/* The rock face stands in front of the ground that bears it. */
static bool cliff_covers(const void *owner, v3_t point) {
    const cliff_place_t place = land_cliff_place(&((const valley_t *)owner)->site, point.x, point.z);
    return place.behind > -4 && fabsf(place.across) < CLIFF_HALF_WIDTH;
}

static void list_stone(const valley_t *valley, scenery_t *scenery) {
    const site_t *site = &valley->site;
    const ruins_t *ruins = &valley->ruins;
    const cliff_t *cliff = &valley->cliff;
    APPEND(scenery->buildings, scenery->building_count) =
        (building_t){.masonry = &ruins->masonry,
                     .shelter = &ruins->shelter,
                     .centre = masonry_to_world(&ruins->masonry, v3(0, 0, 50)),
                     .radius = 100};
    APPEND(scenery->rock_faces, scenery->rock_face_count) =
        (rock_face_t){.origin = site->cliff.centre,
                      .axis = site->cliff.axis,
                      .radius = CLIFF_HALF_WIDTH + 12,
                      .columns = CLIFF_COLUMNS,
                      .rows = CLIFF_ROWS,
                      .points = (const rock_point_t *)cliff->points,
                      .owner = valley,
                      .overlap = overlap_of_cliff,
                      .covers = cliff_covers,
                      .top = site->cliff.centre.y + FALL_HEIGHT + 4};
    const planting_t plantings[] = {
        {.plot = &ruins->overgrowth.figs, .layer = LAYER_CANOPY, .seen_like = LAYER_CANOPY, .massive = true},
        {.plot = &ruins->overgrowth.growth, .layer = LAYER_HERB, .seen_like = LAYER_SHRUB},
        {.plot = &cliff->trees, .layer = LAYER_CANOPY, .seen_like = LAYER_CANOPY},
        {.plot = &cliff->growth, .layer = LAYER_SHRUB, .seen_like = LAYER_UNDERSTORY},
    };
    for (int i = 0; i < COUNT(plantings); i++)
        APPEND(scenery->plantings, scenery->planting_count) = plantings[i];
}

static int add_body(scenery_t *scenery, water_body_t body) {
    APPEND(scenery->water_bodies, scenery->water_body_count) = body;
    return scenery->water_body_count - 1;
}

static void list_water(valley_t *valley, scenery_t *scenery) {
    const site_t *site = &valley->site;
    valley->pool_index =
        add_body(scenery, (water_body_t){.centre = site->pool.centre, .radius = site->pool.radius});
    valley->brook_index = add_body(scenery, (water_body_t){.course = &site->brook});
    valley->stream_index = add_body(scenery, (water_body_t){.course = &site->stream});
    fall_t fall = {.foot = site->cliff.centre, .axis = site->cliff.axis, .height = FALL_HEIGHT};
    memcpy(fall.spouts, valley->cliff.spouts, sizeof fall.spouts);
    valley->fall_index = scenery->fall_count;
    APPEND(scenery->falls, scenery->fall_count) = fall;
}

static void list_sounds(const valley_t *valley, scenery_t *scenery) {
    const site_t *site = &valley->site;
    const ambience_t sounds[] = {
        {.kind = AMBIENCE_FALL, .fall = &scenery->falls[valley->fall_index]},
        {.kind = AMBIENCE_STILL_WATER, .area = site->pool},
        {.kind = AMBIENCE_RUNNING_WATER, .course = &site->brook},
        {.kind = AMBIENCE_RUNNING_WATER, .course = &site->stream},
        {.kind = AMBIENCE_RUINS, .area = site->temple},
        {.kind = AMBIENCE_RUINS, .area = site->gate},
    };
    for (int i = 0; i < COUNT(sounds); i++) APPEND(scenery->ambiences, scenery->ambience_count) = sounds[i];
}

/* The water by a point of the trail. */
static v3_t water_beside(const site_t *site, float metres) {
    const v3_t by = path_point(&site->trail, metres);
    if (level_distance(by, site->pool.centre) < 2 * site->pool.radius) return v3_step(by, site->pool.axis, 4);
    return path_point(&site->brook, path_nearest(&site->brook, by.x, by.z).along);
}

static void list_homes(const valley_t *valley, scenery_t *scenery) {
    const site_t *site = &valley->site;
    const ruins_t *ruins = &valley->ruins;
    static const float DRAGONFLY_METRES[] = {425, 236, 425, 155, 425, 272, 236, 425};
    const area_t *pool = &site->pool;
    const home_t homes[] = {
        {.kind = FIGURE_DEER, .centre = path_point(&site->trail, 390)},
        {.kind = FIGURE_BAT,
         .centre = masonry_to_world(&ruins->masonry, v3_step(ruins->layout.chamber, V3_UP, 2.9f))},
        {.kind = FIGURE_EGRET, .centre = site->temple.centre, .far_end = pool->centre},
        {.kind = FIGURE_FISH,
         .centre = v3_step(pool->centre, pool->axis, 3 - pool->radius)}, /* the calm side */
    };
    for (int i = 0; i < COUNT(homes); i++) APPEND(scenery->homes, scenery->home_count) = homes[i];
    for (int i = 0; i < COUNT(DRAGONFLY_METRES); i++) {
        APPEND(scenery->homes, scenery->home_count) =
            (home_t){.kind = FIGURE_DRAGONFLY, .centre = water_beside(site, DRAGONFLY_METRES[i])};
    }
}

void valley_list(valley_t *valley, scenery_t *scenery) {
    list_ways(valley, scenery);
    list_stone(valley, scenery);
    list_water(valley, scenery);
    list_sounds(valley, scenery);
    list_homes(valley, scenery);
    valley_keep_sightlines(valley, scenery);
}
