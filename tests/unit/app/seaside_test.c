/* The coast as a host meets it: what is drawn there, and swimming. */
#include "app/parts.h"
#include "core/angles.h"
#include "platform/headless_gl.h"
#include "sim/walker/footing.h"
#include "sim/walker/swim.h"
#include "support.h"

#include <GLES3/gl3.h>
#include <stdio.h>

enum { SIDE = 48 };

/* Mesa keeps some allocations until the process ends. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

static app_t *app;

static int boot(void **state) {
    (void)state;
    if (!headless_gl_open(SIDE, SIDE)) return 1;
    app = app_create(test_heap().next);
    if (app_set(app, "tier", "low") || app_set(app, "clock", "off")) return 1;
    app_resize(app, SIDE, SIDE);
    float done = 0;
    while (done >= 0 && done < 1) done = app_boot(app);
    return done < 0;
}

static void set(const char *key, const char *value) {
    assert_null(app_set(app, key, value));
}

static void play(app_input_t input, float seconds) {
    app_set_input(app, input);
    for (int i = 0; i < (int)(seconds * 10); i++) app_step(app, 0.1);
    app_set_input(app, (app_input_t){0});
}

static spot_t here(void) {
    const app_state_t state = app_state(app);
    return (spot_t){state.position[0], state.position[2]};
}

/* Of the eyes. */
static float over_water(void) {
    const v3_t eye = sim_camera(&app->sim).position;
    return eye.y - sea_or_floor(&app->sim.sea, app->world, eye, app->sim.time);
}

static v3_t landward(spot_t spot) {
    v3_t way = {0};
    for (int i = 0; i < 4; i++) {
        const v3_t aside = v3_heading(TAU * (float)i / 4, 0);
        way = v3_step(way, aside,
                      world_landform(app->world, spot_step(spot, 20 * aside.x, 20 * aside.z), 0).inshore);
    }
    return v3_unit(way);
}

static void face(v3_t way, float degrees_up) {
    app_look(app, turn_to(app->sim.walker.heading, way) / DEGREES,
             degrees_up - app->sim.walker.pitch / DEGREES);
}

static float seen_depth;
static unsigned draws_before_sea, sea_draws;

/* The resolved picture has one over the depth in its alpha. */
static void watch(const char *pass, const render_stats_t *stats) {
    if (strcmp(pass, "water") == 0) draws_before_sea = stats->draws;
    if (strcmp(pass, "sea") == 0) sea_draws = stats->draws - draws_before_sea;
    if (strcmp(pass, "resolve") != 0) return;
    float texel[4];
    glReadPixels(SIDE / 2, SIDE / 2, 1, 1, GL_RGBA, GL_FLOAT, texel);
    seen_depth = 1 / texel[3];
}

/* Looks straight down from two metres over a height, through a long lens. */
static float drawn_height(spot_t spot, float about) {
    app_set_camera(app, (double[]){spot.x, about + 2, spot.z}, (double[]){spot.x, about - 100, spot.z - 0.01},
                   1);
    do app_render(app);
    while (app->world->vicinity->pending);
    renderer_cut(app->renderer);
    app_render_with(app, watch);
    assert_int_equal(headless_gl_error(), 0);
    return about + 2 - seen_depth;
}

static void expect_waves_drawn(spot_t spot, v3_t step, double time) {
    for (int i = 0; i < 8; i++, spot = spot_step(spot, step.x, step.z)) {
        app->sim.time = time + 1.3 * i;
        const float height = maxf(sea_height(&app->sim.sea, app->world, spot, app->sim.time),
                                  world_sounding(app->world, spot).ground.height);
        assert_between(drawn_height(spot, height) - height, -0.05, 0.05);
    }
}

TEST(the_water_is_drawn_within_5_cm_of_where_things_float) {
    set("wind", "0.3");
    set("place", "beach");
    expect_waves_drawn(spot_step(here(), 1, 1), v3_scale(landward(here()), -7.3f), 5);
    set("wind", "1");
    spot_t far = {9e5, -9e5};
    while (world_landform(app->world, far, 0).inshore > -1000) far.z += 700;
    expect_waves_drawn(far, v3(0.7f, 0, 0.4f), 8 * 3600);
    set("wind", "auto");
}

TEST(a_walker_stands_on_the_dune_that_is_drawn_as_it_moves) {
    set("place", "dunes");
    const spot_t crest = spot_step(here(), -2, 1); /* beside the walker */
    range_t heights = {1e3f, -1e3f};
    for (int i = 0; i < 4; i++) {
        set("elapsed", (const char *[]){"0", "700", "2500", "1000000"}[i]);
        const float ground = app_ground_at(app, crest.x, crest.z).height;
        assert_between(drawn_height(crest, ground) - ground, -0.06, 0.06);
        heights = (range_t){minf(heights.min, ground), maxf(heights.max, ground)};
    }
    assert_between(heights.max - heights.min, 2, 11);
    set("place", "dunes");
    set("speed", "30");
    set("clock", "on");
    for (int i = 0; i < 40; i++) {
        play((app_input_t){0}, 1);
        assert_true(app_state(app).grounded);
        assert_between(app->sim.walker.feet.y - app_ground_at(app, here().x, here().z).height, -0.05, 0.05);
    }
    app_ask_afresh(app);
    set("clock", "off");
}

TEST(with_no_sea_in_view_it_has_no_pass) {
    set("place", "chamber");
    do app_render_with(app, watch);
    while (app->world->vicinity->pending);
    app_render_with(app, watch);
    assert_int_equal(sea_draws, 0);
}

TEST(a_walker_wades_in_swims_dives_and_comes_ashore) {
    set("place", "beach");
    assert_false(app_state(app).swimming);
    face(v3_scale(landward(here()), -1), 0);
    for (int i = 0; i < 400 && app_ground_at(app, here().x, here().z).height > -3.5; i++) {
        play((app_input_t){1, .sprint = true}, 1);
        face(v3_scale(landward(here()), -1), i % 9 == 0);
    }
    assert_true(app_state(app).swimming && !app_state(app).grounded);
    for (int i = 0; i < 30; i++) {
        play((app_input_t){0}, 0.4f);
        assert_between(over_water(), 0, 0.6);
    }
    play((app_input_t){.sink = true}, 6);
    assert_between(app_state(app).position[1] - app_ground_at(app, here().x, here().z).height, 0.4, 1.7);
    play((app_input_t){0}, 60);
    assert_between(over_water(), -4, -0.6);
    play((app_input_t){.jump = true}, 5);
    assert_between(over_water(), 0, 0.6);
    face(v3_scale(landward(here()), -1), -60);
    play((app_input_t){1}, 3);
    assert_between(over_water(), -4, -0.6);
    /* They come out even if they never mean to surface. */
    for (int i = 0; i < 400 && app_ground_at(app, here().x, here().z).flooded; i++) {
        face(landward(here()), -40);
        play((app_input_t){1, i % 5 == 4, .sprint = true}, 1);
    }
    assert_true(app_state(app).grounded && !app_state(app).swimming);
    assert_between(app_state(app).position[1] - app->sim.walker.feet.y, 1.5, 1.8);
}

/* From deep water of every kind: by the sea's shores, in rivers and in lakes. */
TEST(a_swimmer_can_always_get_ashore) {
    rng_t rng = rng_make(7);
    int found = 0;
    spot_t middle = {0};
    for (int tries = 0; found < 8 && tries < 2000000; tries++) {
        if (tries % 300 == 0) {
            middle.x = 2e5 * rng_signed(&rng);
            middle.z = 2e5 * rng_signed(&rng);
        }
        const float x = 1200 * rng_signed(&rng);
        const spot_t spot = spot_step(middle, x, 1200 * rng_signed(&rng));
        const landform_t form = world_landform(app->world, spot, 8);
        if (form.level - form.ground.height < 1.7f || form.outside < -45 || (form.level > 0) != (found & 1))
            continue;
        if (world_sounding(app->world, spot).depth < 1.7f) continue;
        const spot_t shore = footing_near(app->world, spot);
        if (v3_length(spot_offset(spot, shore)) > 90) continue;
        char view[99];
        (void)snprintf(view, sizeof view, "%.2f,%.2f,%.2f,0,0", spot.x,
                       sea_height(&app->sim.sea, app->world, spot, app->sim.time) + AFLOAT_HEIGHT, spot.z);
        set("view", view);
        if (!app_state(app).swimming) fail_msg("nobody swims at %s", view);
        for (int i = 0; i < 150 && v3_length(spot_offset(here(), shore)) > 2 &&
                        app_ground_at(app, here().x, here().z).flooded;
             i++) {
            face(spot_offset(here(), shore), 0);
            play((app_input_t){1, i % 6 > 3, .sprint = true}, 1);
        }
        assert_false(app_state(app).swimming);
        found++;
        tries += 299 - tries % 300;
    }
    assert_int_equal(found, 8);
}

TEST(a_link_keeps_a_swimmer_afloat_or_at_their_depth) {
    for (int i = 0; i < 2; i++) {
        set("place", i ? "reef" : "sea");
        play((app_input_t){1}, 2);
        const app_state_t before = app_state(app);
        assert_true(before.swimming && (over_water() < 0) == i);
        char view[99];
        (void)snprintf(view, sizeof view, "%s", app_get_for_link(app, "view"));
        set("place", "trailhead");
        assert_false(app_state(app).swimming);
        set("view", view);
        assert_true(app_state(app).swimming);
        for (int axis = 0; axis < 3; axis++)
            assert_between(app_state(app).position[axis] - before.position[axis], -0.15, 0.15);
    }
}

TEST(the_free_camera_goes_under_and_one_who_lands_there_swims) {
    set("place", "sea");
    set("flying", "on");
    assert_false(app_state(app).swimming);
    play((app_input_t){.sink = true}, 1);
    assert_between(over_water(), -9, -3);
    set("flying", "off");
    assert_true(app_state(app).swimming);
    assert_between(over_water(), -9, -3);
}

TEST(the_swash_takes_footprints_away_and_leaves_those_above_it) {
    set("place", "beach");
    face(landward(here()), 0);
    play((app_input_t){-1}, 6);
    play((app_input_t){1}, 12);
    play((app_input_t){0}, 30);
    int gone = 0, kept = 0;
    for (unsigned i = 0; i < app->sim.prints_made; i++) {
        const print_t *print = &app->sim.prints[i];
        if (print->point.y < 0.35f) gone++, assert_true(print->depth == 0);
        if (print->point.y > 1.15f) kept++, assert_true(print->depth > 0.5f);
    }
    assert_true(gone > 0 && kept > 0);
}

TEST(the_reef_has_its_animals_at_once_and_the_school_parts_round_a_swimmer) {
    set("place", "reef");
    const wildlife_t *wildlife = &app->sim.wildlife;
    int about[FIGURE_KINDS] = {0};
    for (int i = 0; i < wildlife->count; i++)
        about[wildlife->animals[i].kind] += wildlife->animals[i].now.presence > 0;
    assert_true(about[FIGURE_FUSILIER] > 50 && about[FIGURE_DAMSELFISH] > 15 && about[FIGURE_TURTLE] &&
                about[FIGURE_RAY]);
    const animal_t *school = wildlife->animals;
    while (school->kind != FIGURE_FUSILIER) school++;
    float nearest = 99;
    for (int i = 0; i < 200; i++) {
        const v3_t way = v3_sub(school->now.position, app->sim.eye);
        face(way, elevation_of(way) / DEGREES);
        play((app_input_t){0.6f}, 0.1f);
        for (const animal_t *fish = school; fish < school + FUSILIER_POPULATION; fish++) {
            const v3_t at = fish->now.position;
            if (fish->now.presence == 0) continue;
            assert_between(at.y, world_ground(app->world, at.x, at.z).height, -0.2);
            if (i > 30) nearest = minf(nearest, v3_distance(at, app->sim.eye));
        }
    }
    assert_between(nearest, 0.5, 2.5);
}

TEST(each_breaker_is_heard_from_where_it_is_and_a_diver_hears_it_muffled) {
    set("place", "beach");
    range_t flows = {1, 0}, offings = {1e3f, 0};
    sound_message_t message;
    for (int i = 0; i < 180; i++) {
        app_step(app, 0.1);
        app_listen(app, &message);
        const sound_source_t *breaker = &message.sources[SOUND_BREAKERS + 1];
        flows = (range_t){minf(flows.min, breaker->flow), maxf(flows.max, breaker->flow)};
        const float offing =
            -world_landform(app->world, world_spot(app->world, breaker->position), 0).inshore;
        if (breaker->flow > 0) offings = (range_t){minf(offings.min, offing), maxf(offings.max, offing)};
        assert_true(message.submerged == 0);
    }
    assert_between(flows.max / (flows.min + 0.01f), 1.4, 100);
    assert_between(offings.max - offings.min, 15, 90);
    set("place", "reef");
    app_listen(app, &message);
    assert_true(message.submerged == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_water_is_drawn_within_5_cm_of_where_things_float),
        cmocka_unit_test(a_walker_stands_on_the_dune_that_is_drawn_as_it_moves),
        cmocka_unit_test(with_no_sea_in_view_it_has_no_pass),
        cmocka_unit_test(a_walker_wades_in_swims_dives_and_comes_ashore),
        cmocka_unit_test(a_swimmer_can_always_get_ashore),
        cmocka_unit_test(a_link_keeps_a_swimmer_afloat_or_at_their_depth),
        cmocka_unit_test(the_free_camera_goes_under_and_one_who_lands_there_swims),
        cmocka_unit_test(the_swash_takes_footprints_away_and_leaves_those_above_it),
        cmocka_unit_test(the_reef_has_its_animals_at_once_and_the_school_parts_round_a_swimmer),
        cmocka_unit_test(each_breaker_is_heard_from_where_it_is_and_a_diver_hears_it_muffled),
    };
    return cmocka_run_group_tests_name("seaside", tests, boot, NULL);
}
