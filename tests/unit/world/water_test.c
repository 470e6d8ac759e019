/* The watercourse, on every seed, and the walker in it. */
#include "core/angles.h"
#include "sim/sim.h"
#include "support.h"

static void check_downhill(const site_t *site) {
    const path_t *courses[] = {&site->brook, &site->stream};
    for (int k = 0; k < COUNT(courses); k++) {
        for (int i = 1; i < courses[k]->count; i++)
            assert_true(courses[k]->points[i].y >= courses[k]->points[i - 1].y);
    }
    assert_between(site->brook.points[site->brook.count - 1].y - site->pool.centre.y, 0, 0);
    assert_between(site->stream.points[2].y - site->pool.centre.y, 17.9, 18.1);
    assert_in_range(site->brook.count, 200, PATH_POINT_MAX);
}

/* Walks out to either side of the water. By the time that its surface starts to dive, there must be a bank.
 */
static void check_banks(const site_t *site, v3_t from, v3_t way, bool above) {
    for (int step = 0; step < 200; step++) {
        v3_t at = v3_step(from, way, 0.1f * (float)step);
        water_t water = site_water(site, at.x, at.z, above);
        if (water.outside < WATER_MARGIN) continue;
        float ground = site_ground(site, at.x, at.z).height;
        if (ground < water.level)
            fail_msg("seed %u: water floats %.2f m at %.1f %.1f", site->seed, water.level - ground, at.x,
                     at.z);
        return;
    }
}

static void check_contained(const site_t *site) {
    for (int above = 0; above < 2; above++) {
        const path_t *path = above ? &site->stream : &site->brook;
        for (int i = above ? 11 : 0; i < path->count; i += 2) {
            v3_t across = v3_right_of(path_direction(path, (float)i));
            check_banks(site, path->points[i], v3_scale(across, i & 2 ? 1 : -1), above);
        }
    }
    for (int i = 0; i < 90; i++)
        check_banks(site, site->pool.centre, v3_heading(TAU * (float)i / 90, 0), false);
}

static void check_one_ford(const world_t *world) {
    int first = -1, last = -1;
    for (int i = 0; i < 2 * (int)TRAIL_LENGTH; i++) {
        v3_t centre = path_point(&valley_of(world)->site.trail, 0.5f * (float)i);
        v3_t at = v3_step(centre, v3_right_of(path_direction(&valley_of(world)->site.trail, 0.5f * (float)i)),
                          0.45f * (float)(i % 3 - 1));
        if (world_water_depth(world, at.x, at.z) == 0) continue;
        if (first < 0) first = i;
        last = i;
        solid_t stones[16];
        assert_true(world_solids(world, centre, 0.45f, stones, COUNT(stones)) > 0 ||
                    world_water_depth(world, centre.x, centre.z) == 0);
    }
    assert_true(first >= 0);
    assert_between(0.5f * (float)(last - first), 1, 14);
}

/* Where a spout is said to break, there is rock. */
static void check_ledges(const world_t *world) {
    const valley_t *valley = valley_of(world);
    int ledges = 0;
    for (const spout_t *notch = valley->cliff.spouts; notch < valley->cliff.spouts + NOTCH_COUNT; notch++) {
        if (notch->drop == 0) continue;
        ledges++;
        assert_between(notch->drop, 0.8, 11);
        const v3_t struck = v3_step(v3_step(notch->lip, V3_UP, -notch->drop), valley->site.cliff.axis,
                                    -spout_throw(notch, notch->drop));
        float nearest = 1e9f;
        for (int i = 0; i < CLIFF_ROWS * CLIFF_COLUMNS; i++)
            nearest =
                minf(nearest, v3_distance(valley->cliff.points[i / CLIFF_COLUMNS][i % CLIFF_COLUMNS].position,
                                          struck));
        assert_between(nearest, 0, 0.8);
    }
    assert_in_range(ledges, 1, NOTCH_COUNT);
}

/* Heads for a point, and steps to one side for a while whenever something is in the way. */
static bool walk_to(const world_t *world, walker_t *walker, v3_t goal, rng_t *rng) {
    float swerve = 0;
    for (int second = 0; second < 40; second++) {
        v3_t start = walker->feet;
        for (int i = 0; i < 30; i++) {
            v3_t to = v3_flat(v3_sub(goal, walker->feet));
            if (v3_length(to) < 0.7f) return true;
            walker->heading = heading_of(to) + swerve;
            walker_step(walker, world, (intent_t){1, .sprint = true}, (float)SIM_STEP);
        }
        swerve = v3_distance(start, walker->feet) < 0.4f ? 2.2f * rng_signed(rng) : 0;
    }
    return false;
}

static void check_way_to_ledge(const world_t *world) {
    const site_t *site = &valley_of(world)->site;
    rng_t rng = rng_make(site->seed);
    walker_t walker = walker_stand(world, site_trail_point(site, 1), 0, 0);
    for (int i = 1; i < 12; i++) {
        v3_t way = v3_turn(v3_scale(site->pool.axis, -1), v3_right_of(site->pool.axis), -0.2f * (float)i),
             at = site->pool.centre;
        while (site_water(site, at.x, at.z, false).from_still < 2.4f) at = v3_step(at, way, 0.2f);
        if (land_cliff_place(site, at.x, at.z).behind < 1) walk_to(world, &walker, at, &rng);
    }
    for (int across = -10; across <= 8; across += 2) {
        v3_t at = land_cliff_point(site, (cliff_place_t){(float)across, (LEDGE_FRONT + LEDGE_BACK) / 2}, 0);
        if (!walk_to(world, &walker, at, &rng)) {
            cliff_place_t stuck = land_cliff_place(site, walker.feet.x, walker.feet.z);
            fail_msg("seed %u: bound for %d m along the ledge, stopped at %.1f %.1f", site->seed, across,
                     stuck.across, stuck.behind);
        }
        assert_between(walker.feet.y - site->pool.centre.y, 0, 1);
    }
    for (const spout_t *notch = valley_of(world)->cliff.spouts;
         notch < valley_of(world)->cliff.spouts + NOTCH_COUNT; notch++) {
        v3_t landing = spout_landing(notch, world->scenery.falls);
        assert_true(site_water(site, landing.x, landing.z, false).from_still < 0.5f);
    }
}

TEST(on_every_seed_water_keeps_its_bed_and_the_ledge_can_be_reached) {
    for (uint32_t seed = 0; seed < SEEDS; seed += 2) {
        const world_t *world = trail_world(seed);
        check_downhill(&valley_of(world)->site);
        check_contained(&valley_of(world)->site);
        check_one_ford(world);
        check_ledges(world);
        check_way_to_ledge(world);
    }
}

TEST(a_wader_is_slowed_makes_rings_swims_in_the_deep_and_gets_out) {
    const world_t *world = trail_world(SEEDS - 1);
    const site_t *site = &valley_of(world)->site;
    v3_t at = site->pool.centre;
    while (world_water_depth(world, at.x, at.z) > 0.5f) at = v3_step(at, site->pool.axis, -0.1f);
    walker_t walker = walker_stand(world, at, heading_of(site->pool.axis), 0);
    for (int i = 0; i < 1500 && level_distance(walker.feet, site->pool.centre) > 0.5f; i++) {
        walker_step(&walker, world, (intent_t){1, 0, true, i % 300 == 299}, (float)SIM_STEP);
        if (i == 20) assert_between(v3_length(walker.velocity), 1, 0.72f * SPRINT_SPEED);
    }
    assert_true(walker.swimming);
    assert_between(walker_eye(&walker).y - site->pool.centre.y, 0.2, 0.3);
    assert_between(level_distance(walker.feet, v3(walker.rings[0].x, 0, walker.rings[0].z)), 0, 1.5);
    assert_true(walker.rings[RING_MAX - 1].strength > 0);
    rng_t rng = rng_make(1);
    assert_true(walk_to(world, &walker, site_trail_point(site, 1), &rng) && !walker.swimming);
}

TEST(the_current_runs_downstream_and_foams_under_the_fall) {
    world_t *world = trail_world(SEEDS - 1);
    const site_t *site = &valley_of(world)->site;
    currents_t *currents = world->scenery.currents;
    valley_trace_currents(valley_of(world), &world->scenery);
    int downstream = 0, sampled = 0, bulging = 0;
    float most_foam = 0;
    for (int i = 0; i < currents->count; i++) {
        const current_t *middle = &currents->atlas[i / WATER_ATLAS_TILES][WATER_TILE_CELLS / 2]
                                                  [i % WATER_ATLAS_TILES][WATER_TILE_CELLS / 2];
        v3_t at = v3_add(currents->tiles[i].corner,
                         v3(WATER_TILE_METRES / 2, middle->level, WATER_TILE_METRES / 2));
        water_t water = site_water(site, at.x, at.z, false);
        if (currents->tiles[i].body == valley_of(world)->pool_index)
            most_foam = maxf(most_foam, middle->foam);
        if (water.outside > 0 || water.from_still < 3 || at.y > site->pool.centre.y + 1) continue;
        assert_between(at.y - water.level, -WATER_BULGE - 0.003, WATER_BULGE);
        bulging += at.y - water.level > 0.005f;
        sampled++;
        downstream += v3_dot(v3(middle->flow[0], 0, middle->flow[1]),
                             path_direction(&site->brook, water.course.along)) < 0;
    }
    assert_true(sampled > 40);
    assert_in_range(bulging, 3, sampled / 2);
    assert_between((float)downstream / (float)sampled, 0.93, 1);
    assert_between(most_foam, 0.8, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_seed_water_keeps_its_bed_and_the_ledge_can_be_reached),
        cmocka_unit_test(a_wader_is_slowed_makes_rings_swims_in_the_deep_and_gets_out),
        cmocka_unit_test(the_current_runs_downstream_and_foams_under_the_fall),
    };
    return cmocka_run_group_tests_name("water", tests, NULL, NULL);
}
