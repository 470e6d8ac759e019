/* Rides and boats on foot, the ferry, and the swimmer. */
#include "core/angles.h"
#include "sim/boarding.h"
#include "sim/boats/chart.h"
#include "sim/camera/photo.h"
#include "sim/camera/rig.h"
#include "sim/camera/viewpoint.h"
#include "sim/offers.h"
#include "support.h"

#ifndef VOYAGE_SEEDS
#define VOYAGE_SEEDS 2
#endif

#define DRAUGHT 0.45f

static sim_t sim;
static const props_t *props;
static const voyage_t *const ferry = &sim.fleet.voyages[FERRY];

static void stand(v3_t feet, v3_t towards) {
    sim_stand(&sim, v3_step(feet, V3_UP, WALKER_EYE_HEIGHT), v3_unit(v3_flat(v3_sub(towards, feet))));
}

/* On the pier, with the back to the sea. */
static void begin(uint32_t seed) {
    static world_t *world;
    if (!world || world->seed != seed) world = ways_world(seed);
    memset(&sim, 0, sizeof sim);
    sim.world = world;
    sim.cover = fresh_cover();
    props = world->scenery.props;
    sim_set_wind(&sim, 0.5f);
    stand(props->harbour.pier, v3_mix(props->harbour.berth, props->harbour.pier, 2));
}

static void accept(int slot, offer_kind_t kind) {
    const offer_t offer = offer_now(&sim, slot);
    CHECK(sim.world->seed, offer.kind == kind, "offer %d is made, and not %d", offer.kind, kind);
    offer_accept(&sim, offer);
}

static v3_t carried(int joint, v3_t point) {
    const basis_t pose = sim_joint_pose(&sim, joint);
    return basis_point(&pose, point.x, point.y, point.z);
}

static void check_on_dry_ground(void) {
    sim_advance(&sim, 0.3);
    const v3_t feet = sim.walker.feet;
    CHECK(sim.world->seed, !sim.passenger.joint && sim.walker.grounded && feet.y > 0.2f,
          "the walker is left at a height of %.2f", feet.y);
}

static bool is_in_hull(const hull_t *hull, v3_t point) {
    const joint_moment_t moment = sim_moment(&sim);
    const basis_t frame = joint_on_chart(&moment, hull->joint);
    const v3_t at = basis_local(&frame, point);
    return fabsf(at.x) < hull->half_length &&
           fabsf(at.z) < hull->half_beam * hull_width(at.x / hull->half_length);
}

/* Goes round the outline of each boat that sails. */
static void check_boats_are_clear(void) {
    const harbour_t *harbour = &props->harbour;
    const joint_moment_t moment = sim_moment(&sim);
    const v3_t swimmer = joint_on_chart(&moment, harbour->swimmer).origin;
    for (const hull_t *hull = harbour->hulls; hull < harbour->hulls + SAILING_BOATS; hull++) {
        const basis_t frame = joint_on_chart(&moment, hull->joint);
        const uint32_t seed = sim.world->seed;
        CHECK(seed, !is_in_hull(hull, swimmer), "the %s runs the swimmer down", hull->name);
        for (int i = 0; i < 8; i++) {
            const float along = cosine(TAU * (float)i / 8);
            const v3_t at = basis_point(&frame, along * hull->half_length, 0,
                                        (i < 4 ? 1 : -1) * hull->half_beam * hull_width(along));
            CHECK(seed, chart_depth(sim.world, at) > DRAUGHT, "the %s is aground", hull->name);
            if (level_distance(at, harbour->berth) > 200) continue;
            CHECK(seed, world_stone_distance(sim.world, v3_step(at, V3_UP, 2), 0.1f) == 0.1f,
                  "the %s touches stone", hull->name);
            for (const hull_t *other = harbour->hulls; other < harbour->hulls + harbour->hull_count; other++)
                CHECK(seed, other == hull || !is_in_hull(other, at), "the %s touches a %s", hull->name,
                      other->name);
        }
    }
}

/* Only the boats and a passenger move, and in longer steps than the simulation's, which is harder on them. */
static void sail_for_a_second(void) {
    for (int i = 0; i < 15; i++) {
        sim.time += 1.0 / 15;
        boarding_step_fleet(&sim, 1.0f / 15);
    }
    boarding_carry(&sim);
    check_boats_are_clear();
}

static void sail_until(errand_t errand, int seconds) {
    for (int i = 0; i < seconds && ferry->errand != errand; i++) sail_for_a_second();
    CHECK(sim.world->seed, ferry->errand == errand, "the ferry has errand %d, %.0f m from its goal",
          ferry->errand, level_distance(ferry->vessel.now.at, ferry->goal.at));
}

static void board_at_pier(void) {
    accept(0, OFFER_CALL);
    sail_until(ERRAND_LYING, 120);
    assert_between(level_distance(ferry->vessel.now.at, props->harbour.berth), 0, 1);
    accept(0, OFFER_BOARD);
}

static void walk_aft_and_steer(void) {
    sim_intend(&sim, (intent_t){.forward = -1});
    sim_advance(&sim, 2.5);
    sim_intend(&sim, (intent_t){0});
    accept(1, OFFER_STEER);
}

/* Where a bar closes the river's mouth, the only way over is to skip. */
static void cross_and_come_back(uint32_t seed) {
    begin(seed);
    board_at_pier();
    for (int i = 0; i < 10; i++) sail_for_a_second();
    if (ferry->errand == ERRAND_PLANNING) accept(1, OFFER_SKIP);
    sail_until(ERRAND_LYING, 1800);
    accept(0, OFFER_LEAVE);
    check_on_dry_ground();
    assert_true(chart_is_island_shore(sim.world, sim.walker.feet));
    accept(0, OFFER_BOARD);
    accept(1, OFFER_SKIP);
    sail_until(ERRAND_LYING, 60);
    accept(0, OFFER_LEAVE);
    check_on_dry_ground();
    assert_between(v3_distance(sim.walker.feet, props->harbour.pier), 0, 3);
}

static void steer_at_random(uint32_t seed) {
    begin(seed);
    board_at_pier();
    walk_aft_and_steer();
    rng_t rng = rng_named(seed, "helm", 0, 0);
    float metres = 0;
    for (int second = 0; second < 400; second++) {
        const v3_t before = ferry->vessel.now.at;
        const float rudder = rng_signed(&rng);
        if (second % 6 == 0)
            sim_intend(&sim,
                       (intent_t){rng_unit(&rng) < 0.9f ? 1 : -1, rudder * fabsf(rudder), second < 200});
        sail_for_a_second();
        metres += level_distance(before, ferry->vessel.now.at);
    }
    assert_between(metres, 100, 2000);
}

static void watch_swimmer(uint32_t seed) {
    begin(seed);
    const int joint = props->harbour.swimmer;
    const v3_t rest = props->joints[joint].frame.origin;
    v3_t before = carried(joint, rest);
    for (int second = 0; second < 200; second++) {
        sail_for_a_second();
        const v3_t at = carried(joint, rest);
        assert_between(level_distance(at, before), 0.6, 1);
        assert_between(chart_depth(sim.world, at), 1.5, 10);
        assert_between(at.y - sea_or_floor(&sim.sea, sim.world, at, sim.time), -0.05, 0.05);
        for (int i = 0; i < props->harbour.hull_count; i++)
            assert_false(is_in_hull(&props->harbour.hulls[i], at));
        before = at;
    }
}

TEST(the_ferry_crosses_and_nothing_afloat_touches_land_or_anything_else) {
    for (uint32_t seed = VOYAGE_SEEDS; seed-- > 0;) {
        cross_and_come_back(seed);
        steer_at_random(seed);
        watch_swimmer(seed);
    }
}

TEST(the_ferry_fetches_from_the_far_side_of_the_island_and_goes_back_to_its_patrol_when_left) {
    begin(0);
    const v3_t pier = props->harbour.pier, island = world_point(sim.world, sim.world->country->island, 0);
    const v3_t beyond = v3_mix(pier, island, 2);
    stand(chart_island_shore(sim.world, beyond), beyond);
    accept(0, OFFER_CALL);
    sail_until(ERRAND_SAILING, 20);
    accept(0, OFFER_SKIP);
    sail_until(ERRAND_LYING, 60);
    assert_int_equal(offer_now(&sim, 0).kind, OFFER_BOARD);
    stand(pier, v3_mix(props->harbour.berth, pier, 2));
    sail_until(ERRAND_CLOCK, 2);
    accept(0, OFFER_CALL);
    sail_until(ERRAND_LYING, 120);
    stand(v3_mix(props->harbour.berth, pier, 30), pier);
    sail_until(ERRAND_PATROL, 90);
    for (int i = 0; i < 60; i++) sail_for_a_second();
    assert_between(
        fabsf(path_nearest(&props->harbour.course, ferry->vessel.now.at.x, ferry->vessel.now.at.z).offset), 0,
        3);
}

TEST(a_rider_stays_in_the_seat_and_gets_off_where_they_got_on) {
    begin(0);
    int rides = 0;
    for (const prop_t *prop = props->all; prop < props->all + props->count; prop++) {
        if (!prop->seat.joint || props->joints[prop->seat.joint].kind > JOINT_FLY) continue;
        rides++;
        v3_t feet = v3_step(prop->centre, prop->front, -minf(prop->radius - JOINT_PLAY, 12));
        for (int i = 0; i < 50 && (i == 0 || offer_now(&sim, 0).index != prop - props->all); i++) {
            feet.y = world_ground(sim.world, feet.x, feet.z).height;
            stand(feet, prop->centre);
            feet = v3_step(feet, prop->front, 0.25f);
        }
        const v3_t stood = sim.walker.feet;
        assert_between(stood.y - world_ground(sim.world, stood.x, stood.z).height, -0.01, 0.1);
        accept(0, OFFER_RIDE);
        const ride_seat_t *seat = props->seats;
        while (seat->joint != sim.passenger.joint) seat++;
        assert_int_equal(seat->prop, prop - props->all);
        sim_advance(&sim, 1.5);
        for (int i = 0; i < 40; i++) {
            rig_steer(&sim, (rig_input_t){1, 1, .jump = true});
            rig_look(&sim, 0.4f, 0);
            rig_advance(&sim, 0.31);
            assert_between(v3_distance(sim_camera(&sim).position, carried(seat->joint, seat->eye)), 0, 0.5);
        }
        rig_steer(&sim, (rig_input_t){0});
        sim_advance(&sim, 0.1);
        accept(0, OFFER_LEAVE);
        check_on_dry_ground();
        assert_between(v3_distance(sim.walker.feet, stood), 0, 0.05);
    }
    assert_in_range(rides, 7, 20);
}

TEST(every_moored_boat_is_boarded_from_the_quay_and_left_onto_it) {
    begin(0);
    const harbour_t *harbour = &props->harbour;
    const v3_t inland = v3_right_of(harbour->berth_heading);
    for (int i = SAILING_BOATS; i < harbour->hull_count; i++) {
        const v3_t boat = props->joints[harbour->hulls[i].joint].frame.origin;
        v3_t edge = v3(boat.x, harbour->pier.y, boat.z);
        while (world_stone_distance(sim.world, edge, 0.1f) == 0.1f) edge = v3_step(edge, inland, 0.2f);
        stand(edge, boat);
        accept(0, OFFER_BOARD);
        assert_ptr_equal(sim.passenger.hull, &harbour->hulls[i]);
        sim_intend(&sim, (intent_t){1, i & 1 ? 1 : -0.3f});
        sim_advance(&sim, 4);
        sim_intend(&sim, (intent_t){0});
        assert_true(is_in_hull(sim.passenger.hull, sim.walker.feet));
        accept(0, OFFER_LEAVE);
        check_on_dry_ground();
    }
}

TEST(the_camera_keeps_its_place_on_deck_at_any_frame_rate) {
    begin(0);
    board_at_pier();
    sim_advance(&sim, 8);
    const v3_t at_rest = sim.passenger.eye;
    v3_t before = sim_camera(&sim).position;
    for (int i = 0; i < 200; i++) {
        const double seconds = 1.0 / (37 + 53 * (i % 4));
        sim_advance(&sim, seconds);
        const v3_t now = sim_camera(&sim).position;
        assert_between(v3_distance(now, carried(sim.passenger.joint, at_rest)), 0, 0.002);
        assert_between(level_distance(now, before) / seconds, 0.5 * ferry->vessel.speed,
                       1.5 * ferry->vessel.speed);
        before = now;
    }
}

TEST(a_link_has_a_passenger_ashore_and_photo_mode_flight_and_the_sea_take_them_as_they_should) {
    begin(0);
    board_at_pier();
    for (int i = 0; i < 30; i++) sail_for_a_second();
    accept(1, OFFER_SKIP);
    const viewpoint_t link = viewpoint_of(&sim, false);
    photo_begin(&sim);
    assert_int_equal(offer_now(&sim, 0).kind, OFFER_NONE);
    rig_return(&sim);
    walk_aft_and_steer();
    sim_intend(&sim, (intent_t){-1});
    for (int i = 0; i < 60; i++) sail_for_a_second();
    sim_intend(&sim, (intent_t){0});
    for (int i = 0; i < 5; i++) sail_for_a_second();
    accept(0, OFFER_LEAVE);
    assert_true(sim.walker.swimming);
    sim_look(&sim, turn_to(sim.walker.heading, v3_sub(ferry->vessel.now.at, sim.walker.feet)), 0);
    accept(0, OFFER_BOARD);
    flight_take_off(&sim);
    sim_advance(&sim, 0.1);
    assert_int_equal(sim.passenger.joint, 0);
    viewpoint_take_up(&sim, &link);
    check_on_dry_ground();
    assert_between(v3_distance(sim.walker.feet, props->harbour.pier), 0, 0.1);
    assert_int_equal(ferry->errand, ERRAND_CLOCK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ferry_crosses_and_nothing_afloat_touches_land_or_anything_else),
        cmocka_unit_test(
            the_ferry_fetches_from_the_far_side_of_the_island_and_goes_back_to_its_patrol_when_left),
        cmocka_unit_test(a_rider_stays_in_the_seat_and_gets_off_where_they_got_on),
        cmocka_unit_test(every_moored_boat_is_boarded_from_the_quay_and_left_onto_it),
        cmocka_unit_test(the_camera_keeps_its_place_on_deck_at_any_frame_rate),
        cmocka_unit_test(
            a_link_has_a_passenger_ashore_and_photo_mode_flight_and_the_sea_take_them_as_they_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
