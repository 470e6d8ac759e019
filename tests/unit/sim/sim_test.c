#include "core/angles.h"
#include "packet/weather.h"
#include "sim/sim.h"
#include "support.h"

static world_t *world;
static sim_t sim;

static int grow_world(void **state) {
    (void)state;
    arena_t arena = test_heap();
    world = whole_world(3, &arena);
    return 0;
}

static void stand(v3_t at, float heading) {
    sim = (sim_t){world, fresh_cover()};
    sim_stand(&sim, at, v3_heading(heading, 0));
}

/* On the causeway, clear of the trail and of everything that grows. */
static v3_t open_ground(void) {
    return masonry_to_world(&valley_of(world)->ruins.masonry, v3(0, 1, 26));
}

static v3_t velocity_under(intent_t intent, float heading) {
    stand(open_ground(), heading);
    sim_intend(&sim, intent);
    sim_advance(&sim, 1);
    return v3_flat(sim.walker.velocity);
}

TEST(keys_move_the_walker_the_right_way_at_every_heading) {
    for (int i = 0; i < 12; i++) {
        float heading = TAU * (float)i / 12;
        v3_t ahead = v3(sinf(heading), 0, -cosf(heading)), right = v3_cross(ahead, V3_UP);
        assert_between(v3_distance(velocity_under((intent_t){1}, heading), v3_scale(ahead, 1.45f)), 0, 0.01);
        assert_between(
            v3_distance(velocity_under((intent_t){1, .sprint = true}, heading), v3_scale(ahead, 3.1f)), 0,
            0.01);
        assert_between(v3_distance(velocity_under((intent_t){-1}, heading), v3_scale(ahead, -1.015f)), 0,
                       0.01);
        assert_between(v3_distance(velocity_under((intent_t){0, 1}, heading), v3_scale(right, 1.16f)), 0,
                       0.01);
        assert_between(v3_length(velocity_under((intent_t){1, 1}, heading)), 1.16, 1.45);
    }
}

TEST(a_tap_of_jump_rises_47_cm_and_lands) {
    stand(open_ground(), 0);
    float ground = sim.walker.feet.y, highest = ground;
    assert_between(sim_camera(&sim).position.y - ground, 1.659, 1.661);
    sim_intend(&sim, (intent_t){.jump = true});
    sim_intend(&sim, (intent_t){0});
    for (int i = 0; i < 60; i++) {
        sim_advance(&sim, SIM_STEP);
        highest = maxf(highest, sim.walker.feet.y);
    }
    assert_between(highest - ground, 0.46, 0.48);
    assert_true(sim.walker.grounded);
    assert_int_equal(sim.footfall_count, 2);
    assert_int_equal(sim.footfalls[1].kind, FOOTFALL_LAND);
}

TEST(the_walk_does_not_depend_on_the_frame_rate) {
    v3_t ends[2];
    for (int i = 0; i < 2; i++) {
        int rate = i ? 144 : 24;
        stand(open_ground(), 1);
        sim_intend(&sim, (intent_t){1});
        for (int frame = 0; frame < 3 * rate; frame++) sim_advance(&sim, 1.0 / rate);
        ends[i] = sim.walker.feet;
        assert_in_range(sim.footfall_count, 5, 6);
        assert_int_equal(sim.footfalls[0].side, -sim.footfalls[1].side);
    }
    assert_memory_equal(&ends[0], &ends[1], sizeof ends[0]);
}

TEST(a_wanderer_stays_out_of_trunks) {
    rng_t rng = rng_make(4);
    int contacts = 0;
    for (int run = 0; run < 24; run++) {
        stand(site_trail_point(&valley_of(world)->site, (float)run / 23), rng_between(&rng, 0, TAU));
        for (int i = 0; i < 1800; i++) {
            if (i % 120 == 0) sim.walker.heading += 0.6f * rng_signed(&rng);
            walker_step(&sim.walker, world, (intent_t){1, 0, true, i % 200 == 0}, (float)SIM_STEP);
            v3_t feet = sim.walker.feet;
            solid_t solids[16];
            for (int k = world_solids(world, feet, WALKER_RADIUS + 0.001f, solids, COUNT(solids)) - 1; k >= 0;
                 k--) {
                if (solids[k].top < feet.y + 1) continue;
                contacts++;
                assert_between(hypotf(feet.x - solids[k].x, feet.z - solids[k].z) - solids[k].radius,
                               WALKER_RADIUS - 0.08f, 1);
            }
            assert_between(feet.y - world_ground(world, feet.x, feet.z).height, 0, 25);
        }
    }
    assert_true(contacts > 100);
}

TEST(the_cliff_blocks_and_the_walker_slides_along_it) {
    const area_t *cliff = &valley_of(world)->site.cliff;
    v3_t start = v3_step(cliff->centre, cliff->axis, 1.8f);
    stand(start, heading_of(cliff->axis) + 0.9f);
    sim_intend(&sim, (intent_t){1, .jump = true});
    sim_advance(&sim, 20);
    assert_between(sim.walker.feet.y - valley_of(world)->site.pool.centre.y, -3, 3);
    assert_between(v3_dot(v3_sub(sim.walker.feet, start), v3_right_of(cliff->axis)), 2, 30);
    assert_between(land_cliff_place(&valley_of(world)->site, sim.walker.feet.x, sim.walker.feet.z).behind, -3,
                   LEDGE_BACK + 1);
}

static v3_t bend_of(const brush_t *brush, v3_t root) {
    for (int i = 0; i < brush->count; i++) {
        if (level_distance(brush->plants[i].root, root) == 0) return brush->plants[i].bend;
    }
    return v3(0, 0, 0);
}

TEST(a_plant_bends_away_from_the_walker_and_springs_back) {
    v3_t at = site_trail_point(&valley_of(world)->site, 0.2f);
    const plot_t *herbs =
        &world_plot(world, floori(at.x / PLOT_METRES), floori(at.z / PLOT_METRES))[LAYER_HERB];
    const plant_t *plant = herbs->plants;
    while (world->flora.models[plant->model].species->dead) plant++;
    brush_t brush = {0};
    cover_t *cover = fresh_cover();
    for (int i = 0; i < 90; i++)
        brush_step(&brush, world, cover, v3_add(plant->position, v3(0.2f, 0, 0)), (float)SIM_STEP);
    assert_between(bend_of(&brush, plant->position).x, -1.3, -0.1);
    float overshoot = 0;
    for (int i = 0; i < 240; i++) {
        brush_step(&brush, world, cover, v3(-99, 0, -99), (float)SIM_STEP);
        overshoot = maxf(overshoot, bend_of(&brush, plant->position).x);
    }
    assert_true(overshoot > 0.01f);
    assert_int_equal(brush.count, 0);
}

TEST(gusts_travel_downwind_and_stay_smooth_for_days) {
    v3_t later = v3_scale(WIND_DIRECTION, 3 * GUST_SPEED);
    for (int i = 0; i < 500; i++) {
        double time = 1e6 + i * 0.7;
        assert_between(wind_gust(time, 0, 0), 0, 1);
        assert_between(wind_gust(time + 3, later.x, later.z) - wind_gust(time, 0, 0), -1e-3, 1e-3);
        assert_between(wind_gust(time + SIM_STEP, 0, 0) - wind_gust(time, 0, 0), -0.01, 0.01);
    }
}

TEST(the_sun_rises_in_the_east_and_is_high_at_noon) {
    assert_between(sun_direction(7).x, 0.85, 1);
    assert_between(sun_direction(12).y, 0.99, 1);
    assert_between(sun_direction(17.5f).x, -1, -0.85);
    assert_between(sun_direction(0).y, -1, -0.8);
}

TEST(the_forest_is_rich_and_darker_than_the_clearing) {
    census_t census = world_census(world);
    assert_in_range(census.plants, 150000, 400000);
    assert_in_range(census.species, 24, SPECIES.count);
    float under_trees = 0;
    for (int i = 0; i < 100; i++)
        under_trees += light_volume_sky(&world->volume,
                                        v3_step(site_trail_point(&valley_of(world)->site, 0.007f * (float)i),
                                                V3_UP, 1.6f)) /
                       100;
    assert_between(under_trees, 0.03, 0.35);
    assert_between(
        light_volume_sky(&world->volume, v3_step(valley_of(world)->site.temple.centre, V3_UP, 1.6f)), 0.55,
        1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_the_walker_the_right_way_at_every_heading),
        cmocka_unit_test(a_tap_of_jump_rises_47_cm_and_lands),
        cmocka_unit_test(the_walk_does_not_depend_on_the_frame_rate),
        cmocka_unit_test(a_wanderer_stays_out_of_trunks),
        cmocka_unit_test(the_cliff_blocks_and_the_walker_slides_along_it),
        cmocka_unit_test(a_plant_bends_away_from_the_walker_and_springs_back),
        cmocka_unit_test(gusts_travel_downwind_and_stay_smooth_for_days),
        cmocka_unit_test(the_sun_rises_in_the_east_and_is_high_at_noon),
        cmocka_unit_test(the_forest_is_rich_and_darker_than_the_clearing),
    };
    return cmocka_run_group_tests_name("sim", tests, grow_world, NULL);
}
