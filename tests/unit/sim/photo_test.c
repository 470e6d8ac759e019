/* Photo mode's camera. */
#include "sim/camera/photo.h"
#include "support.h"

static sim_t sim;
static photo_t *const photo = &sim.rig.photo;

static void begin(float t) {
    static world_t *world;
    if (!world) {
        arena_t arena = test_heap();
        world = whole_world(3, &arena);
    }
    sim = (sim_t){world, fresh_cover()};
    sim_go_to(&sim, TRAIL, t);
    sim_set_climate(&sim, 15, 0);
    sim_advance(&sim, 1);
    photo_begin(&sim);
}

static float altitude(void) {
    v3_t at = sim.rig.position;
    return at.y - world_ground(sim.world, at.x, at.z).height - world_water_depth(sim.world, at.x, at.z);
}

TEST(whatever_is_done_to_it_it_stays_above_ground_and_water) {
    begin(STOP_T[4]);
    rng_t rng = rng_make(1);
    box_t visited = BOX_EMPTY;
    float lowest = 9;
    for (int move = 0; move < 1500; move++) {
        photo_set_mode(&sim, move % 300 < 200 ? CAMERA_FLY : (camera_mode_t)(CAMERA_ORBIT + move / 10 % 3));
        v3_t push = v3_jitter(v3(0, 0, 0), 1, &rng), gesture = v3_jitter(v3(0, 0, 0), 1, &rng);
        flight_intend(photo, (flight_intent_t){0});
        flight_intend(photo, (flight_intent_t){push.x > -0.7f ? 1 : -1, push.y, push.z, move % 2});
        photo_look(photo, gesture.x, gesture.y);
        photo_shift(&sim, gesture.y, gesture.x, exponential(gesture.z));
        for (int frame = 0; frame < 8; frame++) {
            photo_advance(&sim, 0.1f);
            visited = box_with(visited, sim.rig.position, 0);
            lowest = minf(lowest, altitude());
            assert_between(v3_length(sim.rig.forward), 0.999, 1.001);
            assert_between(sim.rig.lens.fov, PHOTO_FOV_MIN, PHOTO_FOV_MAX);
        }
    }
    assert_between(lowest, 0.14, 0.16);
    assert_between(visited.max.y, 0, LAND_CEILING);
}

TEST(a_flight_is_the_same_at_any_frame_rate) {
    v3_t ends[2];
    for (int i = 0; i < 2; i++) {
        begin(0.3f);
        flight_intend(photo, (flight_intent_t){1, 0.5f, 1});
        const int frames = i ? 288 : 20;
        for (int frame = 0; frame < frames; frame++) photo_advance(&sim, 2 / (float)frames);
        ends[i] = sim.rig.position;
    }
    assert_between(v3_distance(ends[0], sim.eye), 3, 4);
    assert_between(v3_distance(ends[0], ends[1]), 0, 0.01);
}

TEST(an_orbit_begins_on_the_same_view_and_keeps_its_pivot_in_the_middle) {
    begin(STOP_T[3]);
    const camera_t before = sim_camera(&sim);
    photo_set_mode(&sim, CAMERA_ORBIT);
    photo_advance(&sim, 0);
    assert_between(v3_distance(before.position, sim.rig.position), 0, 0.001);
    const v3_t pivot = v3_step(before.position, before.forward, photo->distance);
    for (int i = 0; i < 40; i++) {
        photo_look(photo, 0.3f, i < 20 ? -0.05f : 0.1f); /* at last into the ground */
        photo_advance(&sim, 0.1f);
        v3_t to_pivot = v3_unit(v3_sub(pivot, sim.rig.position));
        assert_between(v3_distance(to_pivot, sim.rig.forward), 0, 0.001);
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
        photo_choose_next(&sim);
        met |= 1U << photo->kind;
    }
    assert_int_equal(met, about);
    for (int i = 0; i < 2 * FIGURE_KINDS; i++) {
        photo_choose_next(&sim);
        for (int frame = 0; frame < 90 && sim_figure(&sim, photo->slot, &figure); frame++) {
            v3_t to_body = v3_sub(figure.bones->joint, sim.rig.position);
            const float fov = sim_camera(&sim).fov;
            assert_between(v3_dot(v3_unit(to_body), sim.rig.forward), cosf(minf(15 * DEGREES, fov / 2)),
                           1.001);
            assert_true(v3_length(to_body) > 0.2f);
            /* A long lens stands further back, so what is held is the picture's height at the animal. */
            assert_between(2 * tanf(fov / 2) * v3_length(to_body), 0.1, 5.5);
            sim_advance(&sim, 1.0 / 30);
            photo_advance(&sim, 1.0f / 30);
        }
    }
}

TEST(when_its_figure_leaves_it_flies_on_from_where_it_is) {
    begin(0.3f);
    photo_set_mode(&sim, CAMERA_RIDE);
    const camera_t before = sim_camera(&sim);
    figure_t figure;
    for (photo->slot = FIGURE_MAX - 1; sim_figure(&sim, photo->slot, &figure);) photo->slot--;
    photo_advance(&sim, 0.1f);
    assert_int_equal(sim.rig.mode, CAMERA_FLY);
    assert_between(v3_distance(before.position, sim.rig.position), 0, 0.001);
    assert_between(v3_distance(before.forward, sim.rig.forward), 0, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_done_to_it_it_stays_above_ground_and_water),
        cmocka_unit_test(a_flight_is_the_same_at_any_frame_rate),
        cmocka_unit_test(an_orbit_begins_on_the_same_view_and_keeps_its_pivot_in_the_middle),
        cmocka_unit_test(next_comes_to_every_kind_that_is_about_and_keeps_it_in_view),
        cmocka_unit_test(when_its_figure_leaves_it_flies_on_from_where_it_is),
    };
    return cmocka_run_group_tests_name("photo", tests, NULL, NULL);
}
