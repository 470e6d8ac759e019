/* The picture, and the light that is stored on the way to it, at every hour and in any weather. */
#include "app/parts.h"
#include "platform/headless_gl.h"
#include "sim/storm.h"
#include "support.h"

#include <GLES3/gl3.h>
#include <cglm/types.h>
#include <stdio.h>

#include "frame.h"

enum { WIDTH = 96, HEIGHT = 54, PIXELS = WIDTH * HEIGHT, GROUND_PIXELS = PIXELS / 3 };

/* Five stops inside the normal half floats, which run from 6.1e-5 to 65504. */
#define SAFE_LEAST 0.002f
#define SAFE_MOST 2047.0f

/* Mesa keeps some allocations until the process ends. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

/* Means of 8-bit values. The ground is the lowest third of the frame, and what is far the highest. */
typedef struct {
    float luma, ground, red, blue;
    v3_t far;
} picture_t;

static app_t *app;

static int boot(void **state) {
    (void)state;
    if (!headless_gl_open(WIDTH, HEIGHT)) return 1;
    app = app_create(test_heap().next);
    if (app_set(app, "tier", "low")) return 1;
    app_resize(app, WIDTH, HEIGHT);
    float done = 0;
    while (done >= 0 && done < 1) done = app_boot(app);
    return done < 0;
}

static void set_climate(const char *hour, const char *rain) {
    assert_null(app_set(app, "hour", hour));
    assert_null(app_set(app, "rain", rain));
}

/* Of the last frame, in which nothing may clip. */
static picture_t read_picture(void) {
    static uint8_t pixels[PIXELS][4];
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(headless_gl_error(), 0);
    picture_t picture = {0};
    for (int at = 0; at < PIXELS; at++) {
        const v3_t colour = v3(pixels[at][0], pixels[at][1], pixels[at][2]);
        const float luma = v3_dot(colour, v3(0.2126f, 0.7152f, 0.0722f));
        assert_between(maxf(maxf(colour.x, colour.y), colour.z), 0, 244);
        picture.luma += luma / PIXELS;
        if (at < GROUND_PIXELS) picture.ground += luma / GROUND_PIXELS;
        if (at >= PIXELS - GROUND_PIXELS) picture.far = v3_step(picture.far, colour, 1.0f / GROUND_PIXELS);
        picture.red += colour.x / PIXELS;
        picture.blue += colour.z / PIXELS;
    }
    return picture;
}

static picture_t draw(pass_hook_t *hook) {
    app_render_with(app, hook);
    return read_picture();
}

/* The lantern brightens the near ground, and leaves what is far as dark and blue as it was. */
static void check_lantern(picture_t without) {
    assert_null(app_set(app, "lantern", "on"));
    const picture_t with = draw(NULL);
    assert_between(with.ground / without.ground, 1.2, 4);
    assert_between(with.far.y / without.far.y, 0.8, 1.2);
    assert_true(with.far.z > with.far.x);
    assert_between(with.luma, 25, 60);
}

TEST(the_trail_is_readable_at_every_hour_and_night_is_dark_and_blue) {
    /* Neither sun nor moon shines at 4:54 or 19:06. */
    static const struct {
        const char *hour;
        bool night;
    } TIMES[] = {{"4:54", true},  {"6:00"},        {"12:00"},      {"18:40"},
                 {"19:06", true}, {"20:00", true}, {"23:00", true}};
    static const char *const RAINS[] = {"0", "0.8"};
    app_go_to(app, app_stop(1));
    for (int time = 0; time < COUNT(TIMES); time++) {
        for (int rain = 0; rain < COUNT(RAINS); rain++) {
            set_climate(TIMES[time].hour, RAINS[rain]);
            assert_null(app_set(app, "lantern", "off"));
            const picture_t picture = draw(NULL);
            const bool readable = picture.luma > 25 && picture.ground > 18;
            const bool nocturnal = picture.luma < 50 && picture.blue > picture.red - 1;
            if (!readable || nocturnal != TIMES[time].night) {
                fail_msg("at %s in rain of %s, luma is %.1f, the ground's %.1f, red %.1f and blue %.1f",
                         TIMES[time].hour, RAINS[rain], picture.luma, picture.ground, picture.red,
                         picture.blue);
            }
            if (TIMES[time].night) check_lantern(picture);
        }
    }
    assert_null(app_set(app, "lantern", "auto"));
}

TEST(the_lantern_burns_in_the_dark_and_one_press_changes_that) {
    static const char *const CASES[][2] = {{"12:00", "on"}, {"23:00", "off"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        set_climate(CASES[i][0], "0");
        app_toggle_lantern(app);
        assert_string_equal(app_get_for_link(app, "lantern"), CASES[i][1]);
        app_toggle_lantern(app);
        assert_string_equal(app_get(app, "lantern"), "auto");
    }
}

static int targets_checked;

/* Of the framebuffer that is bound for reading. */
static void check_range(const char *name, int width, int height) {
    static float texels[PIXELS][4];
    const int count = width * height;
    assert_between(count, 1, PIXELS);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_FLOAT, texels);
    int faint = 0;
    for (int at = 0; at < count; at++) {
        for (int channel = 0; channel < 3; channel++) {
            assert_between(texels[at][channel], 0, SAFE_MOST);
            faint += texels[at][channel] < SAFE_LEAST;
        }
    }
    if (faint > 3 * count / 100) fail_msg("%d of %d values are too faint in %s", faint, 3 * count, name);
    targets_checked++;
}

/* The top of the cube that the current program reads, which is the sky overhead. */
static void check_sky_cube(void) {
    enum { SIDE = 16 };
    GLint program, unit, cube, active_unit, bound;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active_unit);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &bound);
    glGetUniformiv(program, glGetUniformLocation(program, "ambient_map"), &unit);
    glActiveTexture(GL_TEXTURE0 + unit);
    glGetIntegerv(GL_TEXTURE_BINDING_CUBE_MAP, &cube);
    glActiveTexture(active_unit);
    GLuint reader;
    glGenFramebuffers(1, &reader);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, reader);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_POSITIVE_Y, cube,
                           0);
    check_range("the sky's cube", SIDE, SIDE);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, bound);
    glDeleteFramebuffers(1, &reader);
}

/* A pass leaves its target bound, and the viewport set to all of it. Spray is drawn over the resolved
 * picture. */
static void check_stored_light(const char *pass, const render_stats_t *stats) {
    (void)stats;
    const bool air = strcmp(pass, "air") == 0;
    if (!air && strcmp(pass, "light") != 0 && strcmp(pass, "spray") != 0) return;
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    check_range(pass, viewport[2], viewport[3]);
    if (air) check_sky_cube();
}

TEST(stored_light_is_well_inside_the_range_of_half_floats) {
    static const char *const CLIMATES[][2] = {{"12:00", "0"}, {"19:06", "0"}, {"23:00", "0"}, {"23:00", "1"}};
    app_go_to(app, app_stop(1));
    for (int i = 0; i < COUNT(CLIMATES); i++) {
        set_climate(CLIMATES[i][0], CLIMATES[i][1]);
        draw(check_stored_light);
    }
    assert_int_equal(targets_checked, 4 * COUNT(CLIMATES));
}

static float luma_after_a_cut(void) {
    for (int frame = 0; frame < 3; frame++) app_render(app);
    return draw(NULL).luma;
}

/* Runs the clock for 3 s, which is 54 minutes, and compares the last frame with one that has no past. */
static void follow_the_fastest_clock(const char *from) {
    set_climate(from, "0.8");
    assert_null(app_set(app, "speed", "30"));
    assert_null(app_set(app, "clock", "1"));
    const float first = luma_after_a_cut();
    float latest = first;
    for (int frame = 0; frame < 30; frame++) {
        const float before = latest;
        app_step(app, 0.1);
        latest = draw(NULL).luma;
        assert_between(latest / before, 0.92, 1.08);
    }
    assert_between(fabsf(latest - first), 15, 60);
    assert_null(app_set(app, "clock", "0"));
    assert_between(latest / luma_after_a_cut(), 0.9, 1.1);
}

TEST(exposure_and_history_keep_up_with_dusk_and_dawn) {
    app_go_to(app, app_stop(1));
    assert_null(app_set(app, "lantern", "off"));
    follow_the_fastest_clock("18:24");
    follow_the_fastest_clock("4:36");
}

/* Draws the last packet again with 256 red lamps over the ground ahead, of which so many shine. Returns the
 * picture's red. */
static float red_with_lamps(int shining) {
    packet_t *packet = &app->packet;
    const v3_t ahead = v3_step(packet->camera.position, packet->camera.forward, 3);
    rng_t rng = rng_make(1);
    packet->lamps.count = 0;
    for (int i = 0; i < 256; i++) {
        const float red = i < shining ? 0.002f : 0;
        lamps_add(&packet->lamps, (lamp_t){v3_jitter(ahead, 0.5f, &rng), v3(red, 0, 0), 5, 0.3f});
    }
    renderer_cut(app->renderer);
    renderer_draw(app->renderer, packet, &(output_t){WIDTH, HEIGHT, 0.5f, 1 << EFFECT_EXPOSURE}, NULL);
    assert_int_equal(app_stats(app).lights, 256);
    return read_picture().red;
}

TEST(all_of_256_lamps_are_drawn) {
    app_go_to(app, app_stop(1));
    set_climate("12:00", "0");
    app_render(app);
    assert_int_equal(app_stats(app).lights, 0);
    set_climate("23:00", "0");
    app_render(app);
    float before = red_with_lamps(0);
    for (int shining = 32; shining <= 256; shining += 32) {
        const float red = red_with_lamps(shining);
        assert_between(red - before, 0.3, 40);
        before = red;
    }
}

TEST(fireflies_and_fungi_are_lamps_and_only_fungi_glow_in_a_downpour) {
    app_go_to(app, app_stop(1));
    for (int rain = 0; rain < 2; rain++) {
        set_climate("23:00", rain ? "1" : "0");
        assert_null(app_set(app, "lantern", "off"));
        app_render(app);
        const lamps_t *lamps = &app->packet.lamps;
        int sparks = 0;
        for (int i = 0; i < lamps->count; i++) sparks += lamps->all[i].spark > 0;
        assert_between(sparks, rain ? 0 : 400, rain ? 0 : 700);
        assert_between(lamps->count - sparks, 3, 150);
    }
}

TEST(lightning_lights_the_forest_unless_it_is_switched_off) {
    app_go_to(app, app_stop(1));
    set_climate("23:00", "1");
    app->sim.time = 0;
    const float dark = draw(NULL).luma;
    while (storm_at(app->seed, app->sim.time, 1).flash < 0.5f) app->sim.time += 0.01;
    renderer_cut(app->renderer);
    assert_between(draw(NULL).luma / dark, 1.8, 5);
    app_set_comfort(app, (app_comfort_t){.fov = DEFAULT_FOV_DEGREES, .blur = true, .lightning = false});
    renderer_cut(app->renderer);
    assert_between(draw(NULL).luma / dark, 0.9, 1.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trail_is_readable_at_every_hour_and_night_is_dark_and_blue),
        cmocka_unit_test(the_lantern_burns_in_the_dark_and_one_press_changes_that),
        cmocka_unit_test(stored_light_is_well_inside_the_range_of_half_floats),
        cmocka_unit_test(exposure_and_history_keep_up_with_dusk_and_dawn),
        cmocka_unit_test(all_of_256_lamps_are_drawn),
        cmocka_unit_test(fireflies_and_fungi_are_lamps_and_only_fungi_glow_in_a_downpour),
        cmocka_unit_test(lightning_lights_the_forest_unless_it_is_switched_off),
    };
    return cmocka_run_group_tests_name("night", tests, boot, NULL);
}
