/* The renderer with more falls and still waters than the valley has. */
#include "platform/headless_gl.h"
#include "render/renderer.h"
#include "render/water/falls.h"
#include "render/water/mirror.h"
#include "support.h"
#include "world/vicinity/follow.h"

#include <GLES3/gl3.h>

enum { WIDTH = 96, HEIGHT = 54 };

/* Mesa keeps some allocations until the process ends. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

static const v3_t NORTH = {{0, 0, -1}};

TEST(the_frame_is_told_of_the_nearest_falls_in_order) {
    static const float EASTINGS[] = {70, -20, 90, 40, 10, -60, 30},
                       NEAREST[NEAR_FALL_MAX] = {10, -20, 30, 40};
    static scenery_t scenery = {.fall_count = COUNT(EASTINGS)};
    const v3_t eye = v3(100, 50, 100);
    for (int i = 0; i < scenery.fall_count; i++)
        scenery.falls[i] =
            (fall_t){.foot = v3_add(eye, v3(EASTINGS[i], 0, 0)), .height = fabsf(EASTINGS[i]) / 5};
    frame_block_t frame = {0};
    falls_describe(&scenery, eye, &frame);
    assert_int_equal(frame.near_fall_count, NEAR_FALL_MAX);
    for (int i = 0; i < NEAR_FALL_MAX; i++) {
        assert_float_equal(frame.near_fall_feet[i][0], NEAREST[i], 0);
        assert_float_equal(frame.near_fall_heights[i], fabsf(NEAREST[i]) / 5, 0);
    }
    scenery.fall_count = 0;
    falls_describe(&scenery, eye, &frame);
    assert_int_equal(frame.near_fall_count, 0);
}

/* Of one tile. */
static void add_water(scenery_t *scenery, v3_t centre, const path_t *course) {
    const float half = WATER_TILE_METRES / 2;
    scenery->currents->tiles[scenery->currents->count++] =
        (water_tile_t){.corner = v3_sub(centre, v3(half, 0, half)), .body = scenery->water_body_count};
    scenery->water_bodies[scenery->water_body_count++] =
        (water_body_t){.course = course, .centre = centre, .radius = half};
}

static mirror_t mirror_from(const scenery_t *scenery, v3_t eye, v3_t forward) {
    static water_surface_t surface;
    const camera_t camera = {.position = eye, .forward = forward, .fov = 1.4f};
    const view_t view = view_perspective(eye, view_axes(camera, 1.5f), 0, 0);
    surface_find(&surface, scenery->currents, &view);
    return mirror_choose(scenery, &surface, &view);
}

TEST(the_mirror_goes_to_the_still_water_that_fills_most_of_the_view) {
    static currents_t currents;
    static const path_t COURSE;
    static scenery_t scenery = {.currents = &currents};
    const v3_t south = v3_scale(NORTH, -1);
    add_water(&scenery, v3(0, 1, -10), NULL);
    add_water(&scenery, v3(0, 2, -30), NULL);
    add_water(&scenery, v3(0, 3, -6), &COURSE);
    assert_float_equal(mirror_from(&scenery, v3(0, 5, 0), NORTH).level, 1, 0);
    assert_float_equal(mirror_from(&scenery, v3(0, 5, 0), NORTH).weight, 1, 0);
    assert_float_equal(mirror_from(&scenery, v3(0, 5, -40), south).level, 2, 0);
    /* The nearer one is now above the eye. */
    assert_float_equal(mirror_from(&scenery, v3(0, 1.5f, -40), south).level, 1, 0);
    assert_float_equal(mirror_from(&scenery, v3(0, 5, 0), south).weight, 0, 0);
    assert_float_equal(mirror_from(&scenery, v3(0, 5, 60), NORTH).weight, 0, 0);
}

typedef struct {
    uint8_t pixels[HEIGHT][WIDTH][4];
} picture_t;

static picture_t draw(renderer_t *renderer, const packet_t *packet) {
    /* Exposure and bloom would carry a change from one side of the picture to the other. */
    const output_t output = {.width = WIDTH,
                             .height = HEIGHT,
                             .render_scale = 1,
                             .effects_off = 1 << EFFECT_EXPOSURE | 1 << EFFECT_BLOOM};
    picture_t picture;
    renderer_cut(renderer);
    renderer_draw(renderer, packet, &output, NULL);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels);
    assert_string_equal(renderer_error(renderer), "");
    return picture;
}

typedef enum { LEFT, RIGHT } side_t;

static int pixels_changed(const picture_t *before, const picture_t *after, side_t side) {
    const int left = side == LEFT ? 0 : WIDTH / 2;
    int changed = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = left; x < left + WIDTH / 2; x++)
            changed += abs(before->pixels[y][x][1] - after->pixels[y][x][1]) > 4;
    }
    return changed;
}

/* A copy of the valley's. */
static void add_fall(scenery_t *scenery, v3_t foot) {
    fall_t *fall = &scenery->falls[scenery->fall_count++];
    *fall = scenery->falls[0];
    fall->foot = foot;
}

TEST(each_fall_in_view_is_drawn_in_its_own_place) {
    enum { A_FALL = 30 }; /* the fewest pixels that one changes */
    assert_true(headless_gl_open(WIDTH, HEIGHT));
    arena_t arena = test_heap();
    world_t *world = whole_world(1, &arena);
    renderer_t *renderer = renderer_create(&arena);
    renderer_prepare(renderer);
    for (float done = 0; done < 1;) {
        done = renderer_boot(renderer, world, &TIERS[TIER_LOW], arena);
        if (done < 0) fail_msg("%s", renderer_error(renderer));
    }

    /* In the open air, where nothing can hide them. */
    const v3_t eye = v3(128, 400, 256);
    vicinity_follow(world, eye, 0, FOLLOW_WHOLE, arena);
    static packet_t packet;
    packet = (packet_t){.world = world,
                        .sea = &(sea_t){0},
                        .cover = fresh_cover(),
                        .camera = {.position = eye, .forward = NORTH, .fov = 1},
                        .hour = 12};
    const picture_t none = draw(renderer, &packet);
    add_fall(&world->scenery, v3_add(eye, v3(-22, -12, -45)));
    const picture_t one = draw(renderer, &packet);
    add_fall(&world->scenery, v3_add(eye, v3(22, -4, -45)));
    const picture_t two = draw(renderer, &packet);

    assert_in_range(pixels_changed(&none, &one, LEFT), A_FALL, WIDTH * HEIGHT / 4);
    assert_int_equal(pixels_changed(&none, &one, RIGHT), 0);
    assert_in_range(pixels_changed(&one, &two, RIGHT), A_FALL, WIDTH * HEIGHT / 4);
    assert_int_equal(pixels_changed(&one, &two, LEFT), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_is_told_of_the_nearest_falls_in_order),
        cmocka_unit_test(the_mirror_goes_to_the_still_water_that_fills_most_of_the_view),
        cmocka_unit_test(each_fall_in_view_is_drawn_in_its_own_place),
    };
    return cmocka_run_group_tests_name("falls", tests, NULL, NULL);
}
