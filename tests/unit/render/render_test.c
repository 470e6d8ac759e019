/* The renderer and its shaders, on a real GLES driver and under the sanitizers. */
#include "app/app.h"
#include "app/inspect.h"
#include "app/parts.h"
#include "platform/headless_gl.h"
#include "render/frame_block.h"
#include "support.h"

#include <GLES3/gl3.h>
#include <stdio.h>

enum { WIDTH = 160, HEIGHT = 90, PIXELS = WIDTH * HEIGHT, DEPTH_CHANNEL = 4 };

/* Mesa keeps some allocations until the process ends. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

static app_t *app;
static uint8_t pixels[PIXELS][4];

static int open_context(void **state) {
    (void)state;
    return !headless_gl_open(WIDTH, HEIGHT);
}

static void read_pixels(void) {
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(headless_gl_error(), 0);
}

/* Reads it from where the build expands it, for the embedded copy has lost its names. */
static void read_shader(const char *path, char *text, size_t size) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
}

/* Runs a surf() of our own after all that a real tile includes. */
static void draw_surf(const char *body) {
    static char tile[1 << 16], vertex[1 << 16];
    read_shader("build/shaders/surf_moss.frag", tile, sizeof tile);
    read_shader("build/shaders/screen.vert", vertex, sizeof vertex);
    char *own = strstr(tile, "#line");
    for (char *next = own; next; next = strstr(next + 1, "#line")) own = next;
    assert_non_null(own);
    GLuint program = glCreateProgram(),
           shaders[] = {glCreateShader(GL_VERTEX_SHADER), glCreateShader(GL_FRAGMENT_SHADER)};
    glShaderSource(shaders[0], 1, (const char *[]){vertex}, NULL);
    glShaderSource(shaders[1], 2, (const char *[]){tile, body}, (GLint[]){(GLint)(own - tile), -1});
    for (int i = 0; i < 2; i++) {
        glCompileShader(shaders[i]);
        glAttachShader(program, shaders[i]);
    }
    glLinkProgram(program);
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    read_pixels();
}

TEST(shader_noise_tiles_on_each_axis_and_fills_its_range) {
    static const char *const NOISES[] = {"perlin(p, vec2(13, 5), 1)", "fbm(p, vec2(3, 8), 3, 0.5, 2)",
                                         "worley(p, vec2(9, 4), 3).x * 1.41 - 1.0",
                                         "perlin3(vec3(p, p.x + 0.3), 6.0, 4)"};
    for (int i = 0; i < COUNT(NOISES); i++) {
        char body[400];
        (void)snprintf(
            body, sizeof body,
            "float f(vec2 p) { return %s; } vec4 surf(vec2 p) { return vec4(0.5 + 0.4 * f(p), "
            "20.0 * abs(f(p) - vec2(f(p + vec2(1, 0)), f(p - vec2(0, 2)))), abs(f(p) - f(p + 0.5))); }",
            NOISES[i]);
        draw_surf(body);
        int least = 255, most = 0, unlike_halfway = 0;
        for (int at = 0; at < PIXELS; at++) {
            least = mini(least, pixels[at][0]);
            most = maxi(most, pixels[at][0]);
            assert_in_range(pixels[at][1] + pixels[at][2], 0, 2);
            unlike_halfway += pixels[at][3] > 10;
        }
        assert_between(((float)least / 255 - 0.5f) / 0.4f, -1.01, -0.4);
        assert_between(((float)most / 255 - 0.5f) / 0.4f, 0.2, 1.01);
        assert_true(unlike_halfway > PIXELS / 2);
    }
}

static void boot(void) {
    float done, before = 0;
    while ((done = app_boot(app)) < 1) {
        if (done < 0) fail_msg("%s", app_error(app));
        assert_true(done >= before);
        before = done;
    }
}

/* Returns the mean green of a new frame, in which nothing may clip. */
static float draw(void) {
    app_render(app);
    read_pixels();
    assert_string_equal(app_error(app), "");
    float green = 0;
    for (int at = 0; at < PIXELS; at++) {
        assert_in_range(maxi(maxi(pixels[at][0], pixels[at][1]), pixels[at][2]), 0, 244);
        green += (float)pixels[at][1] / PIXELS;
    }
    return green;
}

TEST(the_app_boots_in_stages_and_draws_from_anywhere) {
    app = app_create(test_heap().next);
    assert_null(app_set(app, "tier", "low"));
    app_resize(app, WIDTH, HEIGHT);
    boot();
    assert_between(draw(), 40, 150);
    app_set_camera(app, (double[]){128, 160, 300}, (double[]){128, 0, 300}, 70);
    assert_between(draw(), 40, 170);
    app_set_camera(app, (double[]){-9e9, 50, 9e9}, (double[]){-9e9, 50, 9e9}, 0);
    draw();
    assert_null(app_set(app, "hour", "0"));
    app_go_to(app, app_stop(3));
    assert_between(draw(), 8, 70);
    assert_null(app_set(app, "hour", "15"));
}

static float difference_from(const uint8_t *other) {
    const uint8_t *latest = (const uint8_t *)pixels;
    float sum = 0;
    for (int i = 0; i < 4 * PIXELS; i++) sum += fabsf((float)latest[i] - (float)other[i]);
    return sum / (3 * PIXELS);
}

static void draw_a_turn(void) {
    app_go_to(app, app_stop(1));
    app_render(app);
    app_look(app, 3, 0);
    draw();
}

/* The pool of vertices gets what is left of the heap, and other seeds need up to 6% more than this one. */
TEST(the_heap_leaves_every_seed_room_for_its_plants) {
    const vertex_pool_t *pool = &app->world->flora.pool;
    assert_between(pool->end - pool->middle, 0, 0.9 * (pool->capacity - pool->middle));
    assert_between(pool->middle - pool->first, 0, 0.9 * pool->middle);
}

TEST(a_frame_can_be_made_again_and_each_effect_changes_it) {
    static uint8_t all_on[PIXELS * 4];
    draw_a_turn();
    memcpy(all_on, pixels, sizeof all_on);
    for (int i = 0; app_effect_name(i); i++) {
        /* At this size the lens's disc is under a pixel, so defocus rightly does nothing. */
        if (!strcmp(app_effect_name(i), "defocus")) continue;
        assert_null(app_set_effect(app, app_effect_name(i), false));
        draw_a_turn();
        if (difference_from(all_on) == 0) fail_msg("%s does nothing", app_effect_name(i));
        assert_null(app_set_effect(app, app_effect_name(i), true));
    }
    draw_a_turn();
    assert_memory_equal(pixels, all_on, sizeof all_on);
}

/* From here, more tiles of shadow are in view than one frame can draw. */
static void look_over_the_forest(void) {
    app_set_camera(app, (double[]){128, 120, 300}, (double[]){128, 40, 220}, 60);
}

/* Exposure is off, since it would hide a forest that had lost its shadows. */
TEST(the_frame_after_a_cut_does_not_flash_and_settles_to_the_same_pixels) {
    static uint8_t settled[PIXELS * 4];
    assert_null(app_set_effect(app, "exposure", false));
    look_over_the_forest();
    app_settle(app);
    read_pixels();
    memcpy(settled, pixels, sizeof settled);
    const float shaded = draw();
    app_go_to(app, app_stop(3));
    app_render(app);
    look_over_the_forest();
    assert_between(draw() / shaded, 0.92, 1.08);
    app_settle(app);
    read_pixels();
    assert_memory_equal(pixels, settled, sizeof settled);
    assert_null(app_set_effect(app, "exposure", true));
}

TEST(the_canopy_hides_the_horizon) {
    app_show_channel(app, DEPTH_CHANNEL);
    for (int heading = 0; heading < 4; heading++) {
        app_go_to(app, app_stop(1));
        app_look(app, 90.0f * (float)heading, 0);
        app_render(app);
        read_pixels();
        int sky = 0;
        for (int at = PIXELS / 2; at < PIXELS * 6 / 10; at++) sky += pixels[at][2] > 252;
        assert_in_range(sky, 0, PIXELS / 1000);
    }
}

/* One slab, high over the forest, with the same daylight in every cell of its grid. */
static building_t floating_slab(v3_t origin, uint8_t daylight, arena_t *arena) {
    masonry_t *masonry = ARENA_NEW(arena, masonry_t, 1);
    shelter_t *shelter = ARENA_NEW(arena, shelter_t, 1);
    masonry->origin = origin;
    masonry->right = v3(1, 0, 0);
    masonry->front = v3(0, 0, 1);
    masonry_add(
        masonry,
        (block_t){.centre = v3(0, 4, 0), .half = v3(2, 2, 0.5f), .axes = {v3(1, 0, 0), V3_UP, v3(0, 0, 1)}});
    memset(shelter->cells, daylight, sizeof shelter->cells);
    return (building_t){
        .masonry = masonry, .shelter = shelter, .centre = v3_step(origin, V3_UP, 4), .radius = 3};
}

/* The green in the middle of a frame that faces a building from three metres before its centre. */
static int green_of(renderer_t *renderer, const world_t *world, int building, int channel) {
    static packet_t packet;
    const v3_t eye = v3_add(world->scenery.buildings[building].centre, v3(0, 0, 3));
    packet = (packet_t){.world = world,
                        .sea = &(sea_t){0},
                        .cover = fresh_cover(),
                        .camera = {eye, v3(0, 0, -1), WALKER_FOV},
                        .hour = 12};
    const output_t output = {.width = WIDTH,
                             .height = HEIGHT,
                             .render_scale = 1,
                             .effects_off = 1 << EFFECT_EXPOSURE,
                             .channel = channel};
    renderer_cut(renderer);
    renderer_draw(renderer, &packet, &output, NULL);
    read_pixels();
    return pixels[PIXELS / 2 + WIDTH / 2][1];
}

/* It needs no simulation: the packet is written here. At noon in this season the sun is north of the slabs,
 * so only the sky lights the faces that are seen. */
TEST(each_of_two_buildings_is_drawn_and_is_lit_by_its_own_shelter) {
    app_rebuild(app);
    arena_t arena = test_heap();
    renderer_t *renderer = renderer_create(&arena);
    world_t *world = whole_world(1, &arena);
    world->scenery.buildings[0] = floating_slab(v3(60, 110, 300), 255, &arena);
    world->scenery.buildings[1] = floating_slab(v3(190, 110, 300), 0, &arena);
    world->scenery.building_count = 2;
    renderer_prepare(renderer);
    for (float done = 0; done < 1; done = renderer_boot(renderer, world, &TIERS[TIER_LOW], arena))
        assert_true(done >= 0);
    /* The channel shows 2.5 metres as 44. */
    for (int i = 0; i < 2; i++) assert_in_range(green_of(renderer, world, i, DEPTH_CHANNEL), 40, 48);
    const int open = green_of(renderer, world, 0, 0), sheltered = green_of(renderer, world, 1, 0);
    assert_between((float)sheltered / (float)open, 0, 0.6);
    assert_string_equal(renderer_error(renderer), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shader_noise_tiles_on_each_axis_and_fills_its_range),
        cmocka_unit_test(the_app_boots_in_stages_and_draws_from_anywhere),
        cmocka_unit_test(the_heap_leaves_every_seed_room_for_its_plants),
        cmocka_unit_test(a_frame_can_be_made_again_and_each_effect_changes_it),
        cmocka_unit_test(the_frame_after_a_cut_does_not_flash_and_settles_to_the_same_pixels),
        cmocka_unit_test(the_canopy_hides_the_horizon),
        /* Last, as it takes the app's heap. */
        cmocka_unit_test(each_of_two_buildings_is_drawn_and_is_lit_by_its_own_shelter),
    };
    return cmocka_run_group_tests_name("render", tests, open_context, NULL);
}
