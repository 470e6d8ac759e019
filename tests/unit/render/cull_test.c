/* Culling, against a plain reading of the world. */
#include "packet/weather.h"
#include "render/scene/cull.h"
#include "render/scene/shelters.h"
#include "sim/walker/walker.h"
#include "support.h"
#include "world/vicinity/follow.h"

enum { HEADINGS = 3, VIEWS = STOP_COUNT * HEADINGS };

static draw_list_t list;
static world_t *world;
static arena_t scratch;

static int grow(void **state __attribute__((unused))) {
    scratch = test_heap();
    world = whole_world(1, &scratch);
    world->scenery.building_count = 1; /* the temple */
    vicinity_follow(world, v3(128, 40, 256), GROVE_REACH_MAX, FOLLOW_WHOLE, scratch);
    return 0;
}

static view_t view_number(int index) {
    v3_t eye = v3_step(site_trail_point(&valley_of(world)->site, STOP_T[index / HEADINGS]), V3_UP,
                       WALKER_EYE_HEIGHT);
    camera_t camera = {eye, v3_heading(TAU * (float)index / HEADINGS, 0), WALKER_FOV};
    draw_list_clear(&list);
    return view_perspective(eye, view_axes(camera, 16.0f / 9), 0, 0);
}

static cull_t cull_for(const view_t *view) {
    return (cull_t){world,         fresh_cover(),         .eye = view->origin,
                    .detail = 1,   .ring_cells = 40,      .ground_reach = 1e4f,
                    .blend = true, .smallest = LAYER_HERB};
}

/* Marks the parts of the dither's range in which a plant is drawn, and returns one of its instances. */
static const instance_t *find(const view_t *view, const plant_t *plant, bool drawn[255]) {
    const v3_t at = v3_sub(plant->position, view->origin);
    const instance_t *found = NULL;
    for (int batch = 0; batch < BATCH_COUNT; batch++) {
        for (const instance_t *it = list.instances[batch]; it < list.instances[batch] + list.counts[batch];
             it++) {
            if (it->position[0] != at.x || it->position[2] != at.z) continue;
            for (int i = it->keep[0]; i < it->keep[1]; i++) drawn[i] = true;
            found = it;
        }
    }
    return found;
}

TEST(a_shrub_in_view_is_listed_whole_and_as_it_stands_and_one_behind_is_not) {
    int ahead = 0, behind = 0;
    for (int i = 0; i < VIEWS; i += 2) {
        const view_t view = view_number(i);
        const cull_t cull = cull_for(&view);
        cull_plants(&list, &view, &cull);
        for (int k = 0; k < 15 * 15; k++) {
            const plot_t *layers = world_plot(world, floori(view.origin.x / PLOT_METRES) + k % 15 - 7,
                                              floori(view.origin.z / PLOT_METRES) + k / 15 - 7);
            if (!layers || layers[LAYER_SHRUB].count == 0) continue;
            /* The last, since plants are taken four at a time. */
            const plant_t *plant = &layers[LAYER_SHRUB].plants[layers[LAYER_SHRUB].count - 1];
            if (world->flora.models[plant->model].species->dead) continue; /* too thin to have far levels */
            const float extent = world->flora.models[plant->model].extent * plant->scale;
            bool drawn[255] = {0};
            const instance_t *instance = find(&view, plant, drawn);
            if (!view_sees_sphere(&view, plant->position, 3 * extent)) {
                assert_null(instance);
                behind++;
            } else if (view_sees_sphere(&view, plant->position, -extent)) {
                assert_null(memchr(drawn, false, sizeof drawn));
                assert_true(instance->turn[0] == plant->cos_turn * extent &&
                            instance->turn[1] == plant->sin_turn * extent);
                assert_memory_equal(instance->lean, plant->lean, sizeof plant->lean);
                assert_true(instance->tint == plant->tint && instance->draped == 127 && instance->gust == 0);
                ahead++;
            }
        }
    }
    assert_true(ahead > 50 && behind > 50);
}

TEST(a_brushed_plant_bends_and_wind_leans_it_downwind) {
    const view_t view = view_number(0);
    cull_t cull = cull_for(&view);
    const plot_t *herbs =
        world_plot(world, floori(view.origin.x / PLOT_METRES), floori(view.origin.z / PLOT_METRES)) +
        LAYER_HERB;
    plant_t *plant = herbs->plants;
    while (world->flora.models[plant->model].species->dead) plant++;
    const view_t towards = view_perspective(
        view.origin,
        view_axes((camera_t){view.origin, v3_unit(v3_sub(plant->position, view.origin)), WALKER_FOV}, 1), 0,
        0);
    const bends_t before = {0},
                  now = {.plants = {{plant->position, .bend = v3(0.5f, 0, -0.25f)}}, .count = 1};
    const motion_t motion = motion_between(10, 10, &before, &now, BREEZE);
    cull.motion = &motion;
    cull_plants(&list, &towards, &cull);
    const int16_t *bend = find(&towards, plant, (bool[255]){0})->bend;
    assert_between((bend[0] - bend[2]) * (double)BEND_RANGE / 32767, 0.499, 0.501);
    assert_between((bend[1] - bend[3]) * (double)BEND_RANGE / 32767, -0.251, -0.249);
    assert_true(v3_dot(v3(bend[2], 0, bend[3]), WIND_DIRECTION) > 0);
}

TEST(every_block_in_view_is_listed_nearest_first) {
    const masonry_t *masonry = world->scenery.buildings[0].masonry;
    int total = 0;
    for (int i = 0; i < VIEWS; i++) {
        const view_t view = view_number(i);
        const cull_t cull = cull_for(&view);
        cull_blocks(&list, &view, &cull, true);
        int expected = 0;
        for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++)
            expected +=
                view_sees_sphere(&view, masonry_to_world(masonry, block->centre), v3_length(block->half));
        assert_int_equal(list.block_counts[BLOCK_LEVELS - 1], expected);
        const block_instance_t *listed = list.blocks[BLOCK_LEVELS - 1];
        for (int k = 1; k < expected && v3_length(listed[k].centre) < 100; k++)
            assert_true(v3_length(listed[k].centre) > v3_length(listed[k - 1].centre) - 1);
        total += expected;
    }
    assert_true(total > masonry->count);
}

/* Blocks turn three faces to it. */
TEST(a_view_knows_where_its_eye_is) {
    const view_t view = view_number(1),
                 mirror = view_mirrored(&view, view.origin.y - 2, (box_t){v3(-1, -1, 0), v3(1, 1, 0)}, 0, 0);
    const view_t from_above = view_box(view.origin, v3(3, 4, 5), v3(1, 0, 0), v3(0, 0, -1), v3(2, 3, 4));
    vec4 eye;
    view_eye(&view, eye);
    assert_between(v3_length(v3(eye[0], eye[1], eye[2])) + fabsf(eye[3] - 1), 0, 1e-4);
    view_eye(&mirror, eye);
    assert_between(v3_length(v3(eye[0], eye[1] + 4, eye[2])) + fabsf(eye[3] - 1), 0, 1e-4);
    view_eye(&from_above, eye);
    assert_between(v3_distance(v3_unit(v3(eye[0], eye[1], eye[2])), V3_UP) + fabsf(eye[3]), 0, 1e-4);
    assert_true(eye[1] > 0);
}

TEST(every_rock_close_by_is_listed) {
    const rocks_t *rocks = world->scenery.boulders;
    int total = 0;
    for (int i = 0; i < VIEWS; i++) {
        const view_t view = view_number(i);
        const cull_t cull = cull_for(&view);
        cull_rocks(&list, &view, &cull);
        for (const rock_t *rock = rocks->rocks; rock < rocks->rocks + rocks->count; rock++) {
            v3_t at = v3_sub(rock->centre, view.origin);
            if (v3_length(at) > minf(100 * rock->size.x, 70) || !view_sees_sphere(&view, rock->centre, 0))
                continue;
            int k = 0;
            while (k < list.rock_count && v3_distance(list.rocks[k].position, at) > 0) k++;
            assert_true(k < list.rock_count);
            total++;
        }
    }
    assert_true(total > 200);
}

/* The same world with every building and rock face twice, the second time this far along x. */
#define TWIN_SHIFT 300.0f

static const world_t *with_twins(void) {
    static world_t twins;
    static masonry_t masonry;
    const v3_t shift = v3(TWIN_SHIFT, 0, 0);
    twins = *world;
    scenery_t *scenery = &twins.scenery;
    masonry = *scenery->buildings[0].masonry;
    masonry.origin = v3_add(masonry.origin, shift);
    for (int i = 0; i < COUNT(masonry.runs); i++)
        masonry.runs[i] = (box_t){v3_add(masonry.runs[i].min, shift), v3_add(masonry.runs[i].max, shift)};
    building_t *building = &scenery->buildings[scenery->building_count++];
    *building = scenery->buildings[0];
    building->masonry = &masonry;
    building->centre = v3_add(building->centre, shift);
    rock_face_t *face = &scenery->rock_faces[scenery->rock_face_count++];
    *face = scenery->rock_faces[0];
    face->origin = v3_add(face->origin, shift);
    return &twins;
}

static view_t view_of_everything(void) {
    draw_list_clear(&list);
    list.dropped = 0;
    return view_box(v3(0, 0, 0), v3(0, 0, 0), v3(1, 0, 0), v3(0, 0, -1), v3(2000, 2000, 2000));
}

TEST(a_second_building_is_listed_and_lights_the_eye_that_is_nearer_to_it) {
    const view_t view = view_of_everything();
    cull_t cull = cull_for(&view);
    cull.world = with_twins();
    const scenery_t *scenery = &cull.world->scenery;
    const masonry_t *first = scenery->buildings[0].masonry;
    cull_blocks(&list, &view, &cull, true);
    int shifted = 0;
    for (int i = 0; i < list.block_counts[BLOCK_LEVELS - 1]; i++)
        shifted += list.blocks[BLOCK_LEVELS - 1][i].centre.x > first->origin.x + TWIN_SHIFT / 2;
    assert_int_equal(list.block_counts[BLOCK_LEVELS - 1], 2 * first->count);
    assert_int_equal(shifted, first->count);
    assert_int_equal(shelters_nearest(scenery, v3_add(first->origin, v3(0.3f * TWIN_SHIFT, 0, 0))), 0);
    assert_int_equal(shelters_nearest(scenery, v3_add(first->origin, v3(0.7f * TWIN_SHIFT, 0, 0))), 1);
    assert_int_equal(shelters_nearest(&(scenery_t){0}, first->origin), -1);
}

TEST(a_second_rock_face_is_read_from_the_rows_under_the_first) {
    const view_t view = view_of_everything();
    cull_t cull = cull_for(&view);
    cull.world = with_twins();
    const rock_face_t *faces = cull.world->scenery.rock_faces;
    cull_rocks(&list, &view, &cull);
    int patches[2] = {0};
    for (const rock_patch_t *patch = list.rocks; patch < list.rocks + list.rock_count; patch++) {
        for (int i = 0; i < 2; i++) {
            if (v3_distance(patch->position, faces[i].origin) > 0) continue;
            const int first_row = FIRST_FACE_ROW + i * faces[0].rows;
            assert_between(patch->texel[1], first_row,
                           (float)(first_row + faces[i].rows - 1) - patch->stride * GROUND_PATCH_CELLS);
            patches[i]++;
        }
    }
    assert_true(patches[0] > 0 && patches[1] > 0);
}

TEST(a_full_list_counts_what_it_drops) {
    void (*const cullers[])(draw_list_t *, const view_t *, const cull_t *) = {cull_ground, cull_rocks,
                                                                              cull_plants};
    const view_t view = view_number(VIEWS - 1);
    const cull_t cull = cull_for(&view);
    for (int i = 0; i < COUNT(cullers); i++) {
        list.dropped = 0;
        for (int repeat = 0; repeat < 1000 && list.dropped == 0; repeat++) cullers[i](&list, &view, &cull);
        assert_true(list.dropped > 0);
    }
    const view_t all = view_of_everything();
    const int blocks = world->scenery.buildings[0].masonry->count, repeats = BLOCK_INSTANCE_MAX / blocks + 1;
    for (int i = 0; i < repeats; i++) cull_blocks(&list, &all, &cull, true);
    assert_int_equal(list.dropped, repeats * blocks - BLOCK_INSTANCE_MAX);
}

/* The finest tier, on a wide screen: on foot and from the air, through the widest lens, the usual one and one
 * that quadruples the detail. */
TEST(no_view_of_the_whole_world_drops_anything) {
    static const float HEIGHTS[] = {WALKER_EYE_HEIGHT, 45, 200},
                       FOVS[] = {120 * DEGREES, WALKER_FOV, 15 * DEGREES};
    const tier_t *tier = &TIERS[TIER_ULTRA];
    cover_t *cover = fresh_cover();
    list.dropped = 0;
    for (int i = 0; i < 4 * COUNT(HEIGHTS) * COUNT(FOVS); i++) {
        const v3_t foot = v3(WORLD_WIDTH / 2, 0, WORLD_DEPTH * (0.05f + 0.3f * (float)(i % 4)));
        const float height = HEIGHTS[i / 4 % COUNT(HEIGHTS)];
        const v3_t eye = v3_step(foot, V3_UP, world_ground(world, foot.x, foot.z).height + height);
        const camera_t camera = {eye, v3_unit(v3(0.1f, -height / 250, i % 4 < 2 ? 1 : -1)),
                                 FOVS[i / 4 / COUNT(HEIGHTS)]};
        const view_t view = view_perspective(eye, view_axes(camera, 21.0f / 9), 0, 0);
        vicinity_follow(world, eye, tier->tree_reach, FOLLOW_WHOLE, scratch);
        const cull_t cull =
            cull_for_camera(&(packet_t){.world = world, .cover = cover, .camera = camera}, tier, NULL);
        cull_all(&list, &view, &cull);
        if (list.dropped) fail_msg("view %d drops %d", i, list.dropped);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shrub_in_view_is_listed_whole_and_as_it_stands_and_one_behind_is_not),
        cmocka_unit_test(a_brushed_plant_bends_and_wind_leans_it_downwind),
        cmocka_unit_test(every_block_in_view_is_listed_nearest_first),
        cmocka_unit_test(a_view_knows_where_its_eye_is),
        cmocka_unit_test(every_rock_close_by_is_listed),
        cmocka_unit_test(a_second_building_is_listed_and_lights_the_eye_that_is_nearer_to_it),
        cmocka_unit_test(a_second_rock_face_is_read_from_the_rows_under_the_first),
        cmocka_unit_test(a_full_list_counts_what_it_drops),
        cmocka_unit_test(no_view_of_the_whole_world_drops_anything),
    };
    return cmocka_run_group_tests_name("cull", tests, grow, NULL);
}
