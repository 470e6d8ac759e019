/* Photo mode's visits to the town's things. */
#include "packet/joints.h"
#include "sim/camera/photo.h"
#include "sim/camera/rig.h"
#include "sim/camera/visit.h"
#include "support.h"

static sim_t sim;

static const props_t *begin(void) {
    static world_t *world;
    if (!world) {
        arena_t arena = test_heap();
        world = whole_world(7, &arena);
    }
    sim = (sim_t){world, fresh_cover()};
    sim_go_to(&sim, TRAIL, 0.1f);
    sim_set_climate(&sim, 15, 0);
    sim_set_wind(&sim, 0.4f);
    sim_advance(&sim, 1);
    photo_begin(&sim);
    return world->scenery.props;
}

static v3_t carried(int joint, v3_t point) {
    joint_poses_t poses;
    joints_pose(sim.world, &sim.sea, sim.time, &poses);
    return joints_carry(&poses, joint, point);
}

TEST(every_thing_is_looked_at_from_open_air) {
    const props_t *props = begin();
    for (const prop_t *prop = props->all; prop < props->all + props->count; prop++) {
        if (!prop->name) continue;
        visit_begin(&sim, prop, VISIT_LOOK);
        const v3_t towards = v3_unit(v3_sub(carried(prop->joint, prop->centre), sim.rig.position));
        assert_between(v3_dot(towards, sim.rig.forward), 0.99, 1.001);
        if (world_stone_distance(sim.world, sim.rig.position, 0.1f) < 0.1f)
            fail_msg("the camera by a %s is in a wall", prop->name);
    }
}

TEST(a_rider_stays_in_the_seat_until_they_fly_off_and_then_is_back_on_their_feet) {
    const props_t *props = begin();
    const v3_t stood = sim.walker.feet;
    int rides = 0;
    for (const prop_t *prop = props->all; prop < props->all + props->count; prop++) {
        if (!prop->seat.joint) continue;
        rides++;
        visit_begin(&sim, prop, VISIT_RIDE);
        const double boarded = sim.time;
        for (int i = 0; i < 10; i++) {
            rig_advance(&sim, 0.1);
            assert_between(v3_distance(sim.rig.position, carried(prop->seat.joint, prop->seat.eye)), 0, 0.01);
        }
        assert_between(sim.time - boarded, 0.9, 1.1);
        rig_steer(&sim, (rig_input_t){.jump = true});
        for (int i = 0; i < 10; i++) rig_advance(&sim, 0.1);
        rig_steer(&sim, (rig_input_t){0});
        assert_between(v3_distance(sim.rig.position, carried(prop->seat.joint, prop->seat.eye)), 0.5, 20);
    }
    assert_in_range(rides, 12, 40);
    rig_return(&sim);
    assert_between(v3_distance(sim.walker.feet, stood), 0, 0.05);
}

TEST(a_paused_world_holds_a_follower_still) {
    const props_t *props = begin();
    const prop_t *boat = props->all;
    while (!boat->name || strcmp(boat->name, "sailing-boat") != 0) boat++;
    visit_begin(&sim, boat, VISIT_FOLLOW);
    const v3_t start = sim.rig.position;
    rig_advance(&sim, 1);
    assert_between(v3_distance(sim.rig.position, start), 1, 2);
    sim.rig.lens.timescale = 0;
    const v3_t held = sim.rig.position;
    rig_advance(&sim, 1);
    assert_between(v3_distance(sim.rig.position, held), 0, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_thing_is_looked_at_from_open_air),
        cmocka_unit_test(a_rider_stays_in_the_seat_until_they_fly_off_and_then_is_back_on_their_feet),
        cmocka_unit_test(a_paused_world_holds_a_follower_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
