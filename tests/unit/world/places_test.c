/* A second place, written here, shows that the world, the walker and the ear meet every place alike. */
#include "app/app.h"
#include "core/angles.h"
#include "land/currents.h"
#include "sim/camera/tour.h"
#include "sim/sound/listen.h"
#include "support.h"

/* The court: a level disc with a path from west to east, a wall to its north, and a pond with a fall to its
 * south. */
#define LEVEL 70.0f
#define WALL_HEIGHT 2.5f
#define POND_RADIUS 5.0f
#define POND_DEPTH 1.5f
#define WATER_LEVEL (LEVEL - 0.2f)

static const area_t COURT = {.centre = {{32, LEVEL, 32}}, .axis = {{0, 0, -1}}, .radius = 20};
static const v3_t POND = {{32, WATER_LEVEL, 42}}, WALL = {{32, LEVEL, 27}};

typedef struct {
    path_t path;
    masonry_t masonry;
    shelter_t shelter;
} court_t;

static void plan(void *state, const planning_t *job) {
    path_t *path = &((court_t *)state)->path;
    (void)job;
    for (path->count = 0; path->count <= 30; path->count++)
        path->points[path->count] = v3_add(COURT.centre, v3((float)path->count - 15, 0, 0));
}

static water_t pond_water(const void *state, float x, float z) {
    const float outside = level_distance(v3(x, 0, z), POND) - POND_RADIUS;
    (void)state;
    return (water_t){.level = WATER_LEVEL, .outside = outside, .from_still = outside};
}

static water_t nearest_water(const void *state, v3_t point) {
    return pond_water(state, point.x, point.z);
}

static void shape(const void *state, float x, float z, landform_t *form) {
    const float own = smoothstep(8, 0, area_distance(&COURT, v3(x, 0, z))),
                outside = pond_water(state, x, z).outside;
    if (own == 0) return;
    form->ground = (ground_t){
        .height = mixf(form->ground.height, LEVEL - POND_DEPTH * smoothstep(0.5f, -4, outside), own),
        .from_path = path_nearest(&((const court_t *)state)->path, x, z).offset / 0.5f,
        .wetness = outside < 0.5f ? 1 : 0.3f,
        .clearing = own};
}

static bool keeps_bare(const void *state, layer_t layer, const berth_t *berth) {
    (void)state, (void)layer;
    return area_distance(&COURT, berth->position) < 0;
}

static void build(void *state, const furnishing_t *job) {
    static const band_t COURSES[] = {{.height = WALL_HEIGHT / 2}, {.height = WALL_HEIGHT / 2}, {0}};
    court_t *court = state;
    masonry_begin(&court->masonry, &COURT, job->terrain);
    mason_t mason = {.masonry = &court->masonry, .rng = rng_make(1), .scale = 1};
    mason_wall(&mason, plan_around(0, WALL.z - COURT.centre.z, 4, 0.4f), FACE_FRONT, 0, COURSES);
    shelter_trace(&court->shelter, &court->masonry, job->scratch);
    APPEND(job->scenery->buildings, job->scenery->building_count) =
        (building_t){.masonry = &court->masonry, .shelter = &court->shelter, .centre = WALL, .radius = 6};
}

static void furnish(void *state, const furnishing_t *job) {
    const court_t *court = state;
    scenery_t *scenery = job->scenery;
    ways_t *ways = &scenery->ways;
    APPEND(ways->views, ways->view_count) = (named_view_t){.name = "court",
                                                           .position = COURT.centre,
                                                           .direction = COURT.axis,
                                                           .path = ways->path_count,
                                                           .share = 0.5f,
                                                           .aimed = true,
                                                           .target = WALL};
    APPEND(ways->paths, ways->path_count) = &court->path;
    APPEND(scenery->plant_rules, scenery->plant_rule_count) = (plant_rules_t){.excludes = keeps_bare};
    APPEND(scenery->homes, scenery->home_count) = (home_t){.kind = FIGURE_FISH, .centre = POND};

    const fall_t *fall = &scenery->falls[scenery->fall_count];
    APPEND(scenery->falls, scenery->fall_count) =
        (fall_t){.foot = v3_add(POND, v3(0, 0, 4)),
                 .axis = v3(0, 0, 1),
                 .height = 3,
                 .spouts = {{.lip = v3(0, 3, 0), .half_width = 0.5f, .speed = 1, .flux = 1}}};
    APPEND(scenery->ambiences, scenery->ambience_count) = (ambience_t){.kind = AMBIENCE_FALL, .fall = fall};
    const reach_t reach = {.bounds = box_with(BOX_EMPTY, POND, 2 * POND_RADIUS),
                           .water = pond_water,
                           .fall = fall,
                           .still_body = scenery->water_body_count};
    APPEND(scenery->water_bodies, scenery->water_body_count) =
        (water_body_t){.centre = POND, .radius = POND_RADIUS};
    currents_trace(scenery->currents, &reach, scenery->boulders);
}

static const place_stage_t STAGES[] = {{.name = "court", .run = build}, {.name = "court", .run = furnish}};
static const place_t COURT_PLACE = {.state_bytes = sizeof(court_t),
                                    .plan = plan,
                                    .shape = shape,
                                    .water = nearest_water,
                                    .stages = STAGES,
                                    .stage_count = COUNT(STAGES)};

static world_t *world;
static sim_t sim;

static void grow(const place_t *const *places, int columns, int rows) {
    arena_t arena = test_heap();
    world = world_begin_with(1, columns, rows, SPECIES, places, &arena);
    while (world_grow(world, &arena) < 1) continue;
}

static int grow_both(void **state) {
    (void)state;
    grow((const place_t *const[]){&VALLEY, &COURT_PLACE, NULL}, WORLD_COLUMNS, WORLD_ROWS);
    return 0;
}

static void go_to(const char *name) {
    const named_view_t *view = ways_view_named(&world->scenery.ways, name);
    sim = (sim_t){.world = world, .cover = fresh_cover()};
    sim_stand(&sim, v3_step(view->position, V3_UP, 1), view->direction);
}

static void walk(double seconds) {
    sim_intend(&sim, (intent_t){.forward = 1});
    sim_advance(&sim, seconds);
}

static v3_t fall_heard(void) {
    sound_message_t message;
    listen_describe(&sim, 12, 0, &message);
    return message.sources[SOUND_FALLS_FACE].position;
}

TEST(the_queries_meet_both_places) {
    const valley_t *valley = valley_of(world);
    const v3_t pool = valley->site.pool.centre,
               chamber = ways_view_named(&world->scenery.ways, "chamber")->position;
    assert_between(world_ground(world, 20, 32).height - LEVEL, -1e-3, 1e-3);
    assert_between(world_ground(world, pool.x, pool.z).height -
                       site_ground(&valley->site, pool.x, pool.z).height,
                   -0.1, 0.1);
    assert_between(world_floor(world, POND) - POND.y, -1e-3, 1e-3);
    assert_between(world_floor(world, pool) - pool.y, -1e-3, 1e-3);
    assert_between(v3_distance(world_still_water(world, COURT.centre)->centre, POND), 0, 0);
    assert_between(v3_distance(world_still_water(world, chamber)->centre, pool), 0, 0);
    assert_between(world_stone_top(world, v3_add(WALL, v3(0.3f, 9, 0))) - LEVEL - WALL_HEIGHT, -0.1, 0.1);
    assert_between(world_stone_top(world, v3_step(chamber, V3_UP, 1)) - chamber.y, -0.1, 0.1);
    assert_between(world_stone_distance(world, v3_add(WALL, v3(0, 1, 1.4f)), 2), 0.9, 1.1);
    assert_between(world_stone_light(world, v3_add(WALL, v3(0.3f, 0.6f, 0))), 0, 0.8);
    assert_between(world_stone_light(world, v3_step(chamber, V3_UP, 1.5f)), 0, 0.4);
    assert_int_equal(world_census(world).blocks,
                     valley->ruins.masonry.count + world->scenery.buildings[1].masonry->count);
}

TEST(each_body_of_water_has_its_own_tiles) {
    const scenery_t *scenery = &world->scenery;
    int tiles[SCENERY_MAX] = {0};
    for (int i = 0; i < scenery->currents->count; i++) {
        const water_tile_t *tile = &scenery->currents->tiles[i];
        const water_body_t *body = &scenery->water_bodies[tile->body];
        if (!body->course) assert_between(level_distance(tile->corner, body->centre), 0, body->radius + 9);
        tiles[tile->body]++;
    }
    assert_int_equal(scenery->water_body_count, 4);
    for (int i = 0; i < scenery->water_body_count; i++) assert_true(tiles[i] > 4);
}

TEST(plants_keep_off_the_court_and_grow_round_it) {
    int beyond = 0;
    for (int i = 0; i < 4; i++) {
        const chunk_t *chunk = &world->chunks[i / 2 * world->columns + i % 2];
        for (const plant_t *plant = chunk->plants; plant < chunk->plants + chunk->plant_count;
             plant++, beyond++)
            assert_between(area_distance(&COURT, plant->position), 0, 99);
    }
    assert_true(beyond > 1000);
}

TEST(the_walker_meets_the_stone_and_water_of_both) {
    go_to("court");
    walk(6);
    assert_between(sim.walker.feet.z - WALL.z - WALKER_RADIUS, 0.3, 0.5);
    sim_look(&sim, PI, 0);
    for (int i = 0; i < 25 && world_water_depth(world, sim.walker.feet.x, sim.walker.feet.z) < 0.5f; i++)
        walk(1);
    assert_between(world_water_depth(world, sim.walker.feet.x, sim.walker.feet.z), 0.5, DEEPEST_WADE + 0.05f);
    sim_stand(&sim, v3_step(WALL, V3_UP, 9), COURT.axis);
    assert_between(sim.walker.feet.y - LEVEL - WALL_HEIGHT, -0.1, 0.1);

    go_to("chamber");
    const v3_t start = sim.walker.feet;
    sim_look(&sim, PI, 0);
    walk(8);
    assert_between(v3_distance(sim.walker.feet, start), 0.2, 4);
}

TEST(a_tour_keeps_to_its_own_path_and_views) {
    go_to("trailhead");
    sim_go_to(&sim, 1, 0.1f);
    tour_t tour = tour_start(&sim, 1);
    assert_false(tour_advance(&tour, &sim, 20));
    assert_between(level_distance(sim.walker.feet, COURT.centre), 0, 0.5);
    assert_between(turn_to(sim.walker.heading, COURT.axis), -0.3, 0.3);
    assert_true(tour_advance(&tour, &sim, 8));
}

TEST(each_place_is_heard_and_has_its_fish) {
    go_to("court");
    assert_between(level_distance(fall_heard(), POND), 0, POND_RADIUS);
    go_to("falls");
    assert_between(level_distance(fall_heard(), valley_of(world)->site.cliff.centre), 0, 2);
    sim_set_climate(&sim, 12, 0);
    int in_pond = 0, in_pool = 0;
    for (const animal_t *fish = sim.wildlife.animals; fish < sim.wildlife.animals + sim.wildlife.count;
         fish++) {
        if (fish->kind != FIGURE_FISH || fish->now.presence == 0) continue;
        in_pond += level_distance(fish->now.position, POND) < POND_RADIUS;
        in_pool += area_distance(&valley_of(world)->site.pool, fish->now.position) < 2;
    }
    assert_int_equal(in_pond, 6);
    assert_int_equal(in_pool, 6);
}

TEST(the_released_stops_are_the_views_of_the_first_path) {
    for (int i = 0; i < APP_STOP_COUNT; i++)
        assert_true(ways_view_on(&world->scenery.ways, TRAIL, i)->share == trail_stop(i));
    assert_null(ways_view_on(&world->scenery.ways, TRAIL, APP_STOP_COUNT));
}

/* It comes last, since it takes the heap. */
TEST(a_world_can_do_without_the_valley) {
    grow((const place_t *const[]){&COURT_PLACE, NULL}, 2, 2);
    go_to("court");
    sim_set_climate(&sim, 12, 0);
    walk(6);
    assert_between(sim.walker.feet.z - WALL.z - WALKER_RADIUS, 0.3, 0.5);
    assert_between(level_distance(fall_heard(), POND), 0, POND_RADIUS);
    for (int i = 0; i < sim.wildlife.count; i++) {
        const animal_t *animal = &sim.wildlife.animals[i];
        if (animal->kind == FIGURE_DEER || animal->kind == FIGURE_EGRET)
            assert_true(animal->now.presence == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queries_meet_both_places),
        cmocka_unit_test(each_body_of_water_has_its_own_tiles),
        cmocka_unit_test(plants_keep_off_the_court_and_grow_round_it),
        cmocka_unit_test(the_walker_meets_the_stone_and_water_of_both),
        cmocka_unit_test(a_tour_keeps_to_its_own_path_and_views),
        cmocka_unit_test(each_place_is_heard_and_has_its_fish),
        cmocka_unit_test(the_released_stops_are_the_views_of_the_first_path),
        cmocka_unit_test(a_world_can_do_without_the_valley),
    };
    return cmocka_run_group_tests_name("places", tests, grow_both, NULL);
}
