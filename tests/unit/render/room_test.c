/* A hundred more species grow, are placed, and are drawn by a real GLES driver. */
#include "app/inspect.h"
#include "app/parts.h"
#include "more_species.h"
#include "platform/headless_gl.h"
#include "support.h"

#include <GLES3/gl3.h>

enum { WIDTH = 160, HEIGHT = 90, ADDED = 100, GUARANTEED_SIDE = 2048, GUARANTEED_LAYERS = 256 };

/* Mesa keeps some allocations until the process ends. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

static app_t *app;
static species_t added[ADDED];
static uint8_t pixels[WIDTH * HEIGHT][4];

static void boot(species_table_t species) {
    static unsigned char heap[320 << 20];
    if (app) app_rebuild(app);
    app = app_create_with(arena_make(heap, sizeof heap), species);
    assert_null(app_set(app, "tier", "medium")); /* the lowest that has the whole pool */
    app_resize(app, WIDTH, HEIGHT);
    float done;
    do done = app_boot(app);
    while (done >= 0 && done < 1);
    assert_string_equal(app_error(app), "");
}

static void draw(void) {
    app_render(app);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(headless_gl_error(), 0);
    assert_string_equal(app_error(app), "");
}

/* The albedo of the model that is grown last. Its id is the highest, and its meshes are at both ends of the
 * pool. */
static void draw_fig(void) {
    enum { ALBEDO_CHANNEL = 1 };
    assert_null(app_set(app, "solo", "temple-fig"));
    app_show_channel(app, ALBEDO_CHANNEL);
    draw();
    app_show_channel(app, 0);
    assert_null(app_set(app, "solo", ""));
}

/* It leaves the larger world for the other tests. */
TEST(a_tree_looks_the_same_among_a_hundred_more_species) {
    static const int MIX[LAYER_COUNT] = {[LAYER_CANOPY] = 8, [LAYER_UNDERSTORY] = 12, [LAYER_SHRUB] = 30,
                                         [LAYER_HERB] = 35,  [LAYER_COVER] = 12,      [LAYER_GUEST] = 3};
    static uint8_t usual[sizeof pixels];
    assert_true(headless_gl_open(WIDTH, HEIGHT));
    boot(SPECIES);
    draw_fig();
    memcpy(usual, pixels, sizeof usual);
    int count = 0;
    for (layer_t layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; i < MIX[layer]; i++) added[count++] = new_species(layer, i);
    }
    assert_int_equal(count, ADDED);
    boot(species_with(added, ADDED, SPECIES.count));
    assert_in_range(app->world->flora.model_count, 2 * 256, 1 << 16);
    draw_fig();
    assert_memory_equal(pixels, usual, sizeof usual);
}

static void mark_species(const flora_t *flora, const plant_t *plants, int count, bool *placed) {
    for (int i = 0; i < count; i++) placed[flora->models[plants[i].model].species - flora->species] = true;
}

TEST(each_is_placed_and_each_tree_has_guests) {
    const world_t *world = app->world;
    const flora_t *flora = &world->flora;
    bool *placed = test_calloc((size_t)flora->species_count, sizeof *placed);
    for (int i = 0; i < world->columns * world->rows; i++) {
        const chunk_t *chunk = &world->chunks[i];
        const cover_plot_t *cover =
            cover_plot(app->cover, world, chunk->column * CHUNK_PLOTS, chunk->row * CHUNK_PLOTS);
        mark_species(flora, chunk->plants, chunk->plant_count, placed);
        mark_species(flora, cover->plants, cover->layers[0].count, placed);
    }
    for (const species_t *row = added; row < added + ADDED; row++) {
        const int index = flora_find(flora, row->name);
        if (!placed[index]) fail_msg("%s is nowhere", row->name);
        if (row->layer != LAYER_CANOPY || row->tree.strangling_roots) continue;
        int guests = 0;
        for (int i = 0; i < flora->model_count; i++)
            guests += flora->models[i].host == flora->of_species[index].first;
        assert_in_range(guests, 3, 20);
    }
    test_free(placed);
}

TEST(the_textures_are_within_what_webgl2_guarantees) {
    const flora_t *flora = &app->world->flora;
    const vertex_pool_layout_t pool = vertex_pool_layout(&flora->pool, true);
    assert_in_range(pool.rows, 1, GUARANTEED_SIDE);
    assert_in_range(pool.layers, 2, GUARANTEED_LAYERS);
    assert_in_range((pool.first_row + pool.rows * pool.layers) << POOL_ROW_BITS, flora->pool.end,
                    flora->pool.capacity);
    assert_in_range(flora->card_layers, 100, GUARANTEED_LAYERS);
}

TEST(the_forest_is_drawn) {
    draw();
    float green = 0;
    for (int at = 0; at < COUNT(pixels); at++) green += (float)pixels[at][1] / (WIDTH * HEIGHT);
    assert_between(green, 30, 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_looks_the_same_among_a_hundred_more_species),
        cmocka_unit_test(each_is_placed_and_each_tree_has_guests),
        cmocka_unit_test(the_textures_are_within_what_webgl2_guarantees),
        cmocka_unit_test(the_forest_is_drawn),
    };
    return cmocka_run_group_tests_name("room", tests, NULL, NULL);
}
