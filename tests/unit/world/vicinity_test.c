/* What is made round the camera: it keeps up, and does not depend on the way there. */
#include "support.h"
#include "world/vicinity/follow.h"
#include "world/vicinity/pieces.h"

#define TREE_REACH 300.0f

static const spot_t SPOTS[] = {{-2500, -3000}, {9e5, 9e5}, {-9e5, 9e5}, {9e5, -9e5}, {-9e5, -9e5}};

static world_t *world;
static arena_t scratch;

static int grow(void **state) {
    (void)state;
    scratch = test_heap();
    world = whole_world(3, &scratch);
    return 0;
}

/* The first forest north of a spot. */
static v3_t arrive_near(spot_t spot) {
    while (world_landform(world, spot, 0).ground.clearing > 0 ||
           world_landform(world, spot, 0).ground.height < 10)
        spot.z -= 977;
    world_move_origin(world, world_origin_for(spot));
    v3_t eye = world_point(world, spot, 0);
    eye.y = world_floor(world, eye) + 1.7f;
    return eye;
}

static const chunk_t *needed_chunk(v3_t point) {
    const lattice_t at = lattice_at(world_spot(world, point), CHUNK_METRES);
    return pieces_need_chunk(world, at.column, at.row);
}

TEST(nothing_floats) {
    for (int i = 0; i < COUNT(SPOTS); i++) {
        const chunk_t *chunk = needed_chunk(arrive_near(SPOTS[i]));
        assert_true(chunk->plant_count > 200);
        for (const plant_t *plant = chunk->plants; plant < chunk->plants + chunk->plant_count; plant++) {
            const v3_t foot = plant->position;
            assert_between(foot.y - world_ground(world, foot.x, foot.z).height, -0.25, 0.25);
        }
    }
}

TEST(a_grove_has_the_trees_of_its_chunks) {
    for (int i = 0; i < COUNT(SPOTS); i++) {
        const v3_t eye = arrive_near(SPOTS[i]);
        const chunk_t *chunk = needed_chunk(eye);
        const lattice_t at = lattice_at(world_spot(world, eye), GROVE_METRES);
        pieces_make_grove(world, at.column, at.row);
        const plot_t *trees =
            &vicinity_grove(world->vicinity, at.column, at.row)->chunks[at.z >= 0.5f][at.x >= 0.5f];
        int found = 0;
        for (const plant_t *plant = chunk->plants; plant < chunk->plants + chunk->plant_count; plant++) {
            if (world->flora.models[plant->model].species->layer != LAYER_CANOPY) continue;
            const plant_t *tree = &trees->plants[found++];
            assert_int_equal(tree->model, plant->model);
            assert_between(v3_distance(tree->position, plant->position) + fabsf(tree->scale - plant->scale),
                           0, 0);
        }
        assert_int_equal(found, trees->count);
        assert_true(found > 0);
    }
}

TEST(the_ground_is_the_same_with_its_chunk_and_without) {
    const v3_t eye = arrive_near(SPOTS[2]), at = v3_add(eye, v3(3.3f, 0, -7.1f));
    assert_null(world_chunk(world, at.x, at.z));
    const float without = world_ground(world, at.x, at.z).height;
    vicinity_follow(world, eye, TREE_REACH, FOLLOW_WHOLE, scratch);
    assert_non_null(world_chunk(world, at.x, at.z));
    assert_between(world_ground(world, at.x, at.z).height - without, 0, 0);
}

TEST(a_jump_has_far_land_at_once_and_is_soon_whole) {
    const v3_t eye = arrive_near(SPOTS[3]);
    const vicinity_t *vicinity = world->vicinity;
    vicinity_follow(world, eye, TREE_REACH, FOLLOW_CUT, scratch);
    assert_true(vicinity->pending > 0);
    assert_between(vicinity->nearest, 0, RELIEF_START * relief_cell(RELIEF_LEVELS - 2));
    for (int frame = 0; vicinity->pending > 0; frame++) {
        assert_between(frame, 0, 80);
        vicinity_follow(world, eye, TREE_REACH, FOLLOW_ON, scratch);
    }
    assert_between(vicinity->nearest, 0, 0);

    /* A sprint never outruns it. */
    for (int frame = 0; frame < 1200; frame++) {
        v3_t at = v3_add(eye, v3(0.04f * (float)frame, 0, 0.03f * (float)frame));
        at.y = world_floor(world, at) + 1.7f;
        vicinity_follow(world, at, TREE_REACH, FOLLOW_ON, scratch);
        assert_between(vicinity->nearest, 0, 0);
        /* The light fades in at first. */
        if (frame > 60) assert_between(vicinity->lit_reach, 0.85f * LIT_REACH, LIT_REACH);
    }
}

TEST(the_first_steps_after_a_jump_keep_the_fine_ground) {
    for (int i = 0; i < COUNT(SPOTS); i++) {
        v3_t eye = arrive_near(spot_step(SPOTS[i], 5000, 0));
        vicinity_follow(world, eye, TREE_REACH, FOLLOW_CUT, scratch);
        while (world->vicinity->pending) vicinity_follow(world, eye, TREE_REACH, FOLLOW_ON, scratch);
        for (int frame = 0; frame < 60; frame++) {
            eye = v3_step(eye, v3_heading((float)i, 0), 0.05f);
            eye.y = world_floor(world, eye) + 1.7f;
            vicinity_follow(world, eye, TREE_REACH, FOLLOW_ON, scratch);
            assert_between(world->vicinity->nearest, 0, 0);
        }
    }
}

TEST(a_relic_is_built_for_one_who_comes_without_a_jump) {
    const relic_t *found = NULL;
    for (int column = 1; !found; column++) found = relic_in_cell(world->relics, column, -1);
    const spot_t relic = found->spot;
    world_move_origin(world, world_origin_for(relic));
    v3_t eye = world_point(world, spot_step(relic, 0, 645), 0);
    eye.y = world_floor(world, eye) + 1.7f;
    vicinity_follow(world, eye, TREE_REACH, FOLLOW_WHOLE, scratch);
    assert_false(world->has_relic);
    for (int frame = 0; frame < 1500 && !world->has_relic; frame++) {
        eye.z -= 0.1f;
        eye.y = world_floor(world, eye) + 1.7f;
        vicinity_follow(world, eye, TREE_REACH, FOLLOW_ON, scratch);
    }
    assert_true(world->has_relic);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_floats),
        cmocka_unit_test(a_grove_has_the_trees_of_its_chunks),
        cmocka_unit_test(the_ground_is_the_same_with_its_chunk_and_without),
        cmocka_unit_test(a_jump_has_far_land_at_once_and_is_soon_whole),
        cmocka_unit_test(the_first_steps_after_a_jump_keep_the_fine_ground),
        cmocka_unit_test(a_relic_is_built_for_one_who_comes_without_a_jump),
    };
    return cmocka_run_group_tests(tests, grow, NULL);
}
