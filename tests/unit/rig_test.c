/* Photo mode's camera. */
#include "sim/rig.h"
#include "support.h"

static sim_t sim;
static rig_t rig;

static void begin(float t) {
    static world_t *world;
    if (!world) {
        arena_t arena = test_heap();
        world = whole_world(3, &arena);
    }
    sim = (sim_t){world, fresh_cover()};
    sim_go_to(&sim, t);
    sim_set_climate(&sim, 15, 0);
    sim_advance(&sim, 1);
    rig = (rig_t){.fov = WALKER_FOV};
    rig_take_camera(&rig, &sim);
}

static float altitude(void) {
    v3_t at = sim.free_camera.position;
    return at.y - world_ground(sim.world, at.x, at.z).height - world_water_depth(sim.world, at.x, at.z);
}

TEST(whatever_is_done_to_it_it_stays_in_the_valley_and_above_ground_and_water) {
    begin(STOP_T[4]);
    rng_t rng = rng_make(1);
    box_t visited = BOX_EMPTY;
    float lowest = 9;
    for (int move = 0; move < 1500; move++) {
        rig_set_mode(&rig, &sim, move % 300 < 200 ? RIG_FLY : (rig_mode_t)(RIG_ORBIT + move / 10 % 3));
        v3_t push = v3_jitter(v3(0, 0, 0), 1, &rng), gesture = v3_jitter(v3(0, 0, 0), 1, &rng);
        rig_intend(&rig, (rig_intent_t){0});
        rig_intend(&rig, (rig_intent_t){push.x > -0.7f ? 1 : -1, push.y, push.z, move % 2});
        rig_look(&rig, gesture.x, gesture.y);
        rig_shift(&rig, gesture.y, gesture.x, exponential(gesture.z));
        for (int frame = 0; frame < 8; frame++) {
            rig_advance(&rig, &sim, 0.1f);
            visited = box_with(visited, sim.free_camera.position, 0);
            lowest = minf(lowest, altitude());
            assert_between(v3_length(sim.free_camera.forward), 0.999, 1.001);
            assert_between(sim.free_camera.fov, RIG_FOV_MIN, RIG_FOV_MAX);
        }
    }
    /* It has met each limit, and passed none. */
    assert_between(lowest, 0.14, 0.16);
    assert_between(visited.min.x, RIG_MARGIN, RIG_MARGIN);
    assert_between(visited.min.z, RIG_MARGIN, RIG_MARGIN);
    assert_between(SITE_WIDTH - visited.max.x, RIG_MARGIN, RIG_MARGIN);
    assert_between(SITE_DEPTH - visited.max.z, RIG_MARGIN, RIG_MARGIN);
    assert_between(visited.max.y - sim.world->site.pool.centre.y, RIG_CEILING - 0.01, RIG_CEILING + 0.01);
}

TEST(a_flight_is_the_same_at_any_frame_rate) {
    v3_t ends[2];
    for (int i = 0; i < 2; i++) {
        begin(0.3f);
        rig_intend(&rig, (rig_intent_t){1, 0.5f, 1});
        const int frames = i ? 288 : 20;
        for (int frame = 0; frame < frames; frame++) rig_advance(&rig, &sim, 2 / (float)frames);
        ends[i] = sim.free_camera.position;
    }
    assert_between(v3_distance(ends[0], sim.eye), 3, 4);
    assert_between(v3_distance(ends[0], ends[1]), 0, 0.01);
}

TEST(an_orbit_begins_on_the_same_view_and_keeps_its_pivot_in_the_middle) {
    begin(STOP_T[3]);
    const camera_t before = sim.free_camera;
    rig_set_mode(&rig, &sim, RIG_ORBIT);
    rig_advance(&rig, &sim, 0);
    assert_between(v3_distance(before.position, sim.free_camera.position), 0, 0.001);
    const v3_t pivot = v3_step(before.position, before.forward, rig.distance);
    for (int i = 0; i < 40; i++) {
        rig_look(&rig, 0.3f, i < 20 ? -0.05f : 0.1f); /* at last into the ground */
        rig_advance(&rig, &sim, 0.1f);
        v3_t to_pivot = v3_unit(v3_sub(pivot, sim.free_camera.position));
        assert_between(v3_distance(to_pivot, sim.free_camera.forward), 0, 0.001);
    }
}

TEST(next_comes_to_every_kind_that_is_about_and_keeps_it_in_view) {
    begin(STOP_T[4]);
    figure_t figure;
    unsigned about = 0, met = 0;
    for (int slot = 0; slot < FIGURE_MAX; slot++) {
        if (sim_figure(&sim, slot, &figure) && figure.kind != FIGURE_LEAF) about |= 1U << figure.kind;
    }
    assert_true(__builtin_popcount(about) >= 5);
    for (int i = 0; i < __builtin_popcount(about); i++) {
        rig_choose_next(&rig, &sim);
        met |= 1U << rig.kind;
    }
    assert_int_equal(met, about);
    for (int i = 0; i < 2 * FIGURE_KINDS; i++) {
        rig_choose_next(&rig, &sim);
        for (int frame = 0; frame < 90 && sim_figure(&sim, rig.slot, &figure); frame++) {
            v3_t to_body = v3_sub(figure.bones->joint, sim.free_camera.position);
            assert_between(v3_dot(v3_unit(to_body), sim.free_camera.forward), cosf(15 * DEGREES), 1.001);
            assert_between(v3_length(to_body), 0.2, 5);
            sim_advance(&sim, 1.0 / 30);
            rig_advance(&rig, &sim, 1.0f / 30);
        }
    }
}

TEST(when_its_figure_leaves_it_flies_on_from_where_it_is) {
    begin(0.3f);
    rig_set_mode(&rig, &sim, RIG_RIDE);
    const camera_t before = sim.free_camera;
    figure_t figure;
    for (rig.slot = FIGURE_MAX - 1; sim_figure(&sim, rig.slot, &figure);) rig.slot--;
    rig_advance(&rig, &sim, 0.1f);
    assert_int_equal(rig.mode, RIG_FLY);
    assert_between(v3_distance(before.position, sim.free_camera.position), 0, 0.001);
    assert_between(v3_distance(before.forward, sim.free_camera.forward), 0, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_done_to_it_it_stays_in_the_valley_and_above_ground_and_water),
        cmocka_unit_test(a_flight_is_the_same_at_any_frame_rate),
        cmocka_unit_test(an_orbit_begins_on_the_same_view_and_keeps_its_pivot_in_the_middle),
        cmocka_unit_test(next_comes_to_every_kind_that_is_about_and_keeps_it_in_view),
        cmocka_unit_test(when_its_figure_leaves_it_flies_on_from_where_it_is),
    };
    return cmocka_run_group_tests_name("rig", tests, NULL, NULL);
}
