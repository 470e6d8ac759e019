#include "core/angles.h"
#include "sim/sim.h"
#include "support.h"

enum { SIDE = 10, FAR_CELL = 346 }; /* cells that are searched, and the one that is 900 km out */

static const int CORNERS[][2] = {{-SIDE / 2, -SIDE},
                                 {FAR_CELL, FAR_CELL},
                                 {-FAR_CELL, FAR_CELL},
                                 {FAR_CELL, -FAR_CELL},
                                 {-FAR_CELL, -FAR_CELL}};

static int list_relics(const world_t *world, const int corner[2], relic_t found[SIDE * SIDE]) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const relic_t *relic = relic_in_cell(world->relics, corner[0] + i % SIDE, corner[1] + i / SIDE);
        if (relic) found[count++] = *relic;
    }
    return count;
}

static spot_t spot_in(const relic_t *relic, float x, float z) {
    const v3_t out = v3_step(v3_scale(v3_right_of(relic->axis), x), relic->axis, -z);
    return spot_step(relic->spot, out.x, out.z);
}

static void check_ground(const world_t *world, const relic_t *relic) {
    assert_true(v3_length(spot_offset(HOME_MIDDLE, relic->spot)) > 1790);
    for (int i = 0; i < 25; i++) {
        const int row = i / 5;
        const spot_t spot = spot_in(relic, (relic->half_width + 9) * (float)(i % 5 - 2) / 2,
                                    (relic->half_depth + 9) * (float)(row - 2) / 2);
        assert_between(country_at(world->country, spot, 0).outside, 12, 1e9);
        assert_between(world_sounding(world, spot).depth, 0,
                       relic->kind == RELIC_TANK || relic->kind == RELIC_CAUSEWAY ? 0.8 : 0);
    }
    /* The way out has no step in it that the country lacks. */
    float before = world_landform(world, relic_entrance(relic), 0).ground.height;
    float wild_before = country_at(world->country, relic_entrance(relic), 0).ground.height;
    assert_between(before - relic->level, -0.2, 0.2);
    for (int i = 0; i < 160; i++) {
        const spot_t spot = spot_in(relic, 0, relic->half_depth + 9 + 0.25f * (float)i);
        const float height = world_landform(world, spot, 0).ground.height;
        const float wild = country_at(world->country, spot, 0).ground.height;
        assert_between(fabsf(height - before), 0, fabsf(wild - wild_before) + 0.5f);
        before = height;
        wild_before = wild;
    }
}

TEST(all_kinds_lie_on_dry_ground_a_few_kilometres_apart) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        const world_t *world = ways_world(seed);
        int far = 0;
        for (int corner = 0; corner < COUNT(CORNERS); corner++) {
            relic_t found[SIDE * SIDE];
            const int count = list_relics(world, CORNERS[corner], found);
            unsigned kinds = 0;
            for (int i = 0; i < count; i++) {
                kinds |= 1U << found[i].kind;
                check_ground(world, &found[i]);
                for (int k = 0; k < i; k++)
                    assert_true(v3_length(spot_offset(found[i].spot, found[k].spot)) >= 2 * RELIC_MARGIN - 1);
            }
            if (corner == 0) assert_in_range(count, SIDE * SIDE / 3, SIDE * SIDE);
            if (count >= SIDE * SIDE / 3) assert_int_equal(kinds, (1U << RELIC_KINDS) - 1);
            far += corner ? count : 0;
        }
        assert_in_range(far, SIDE * SIDE / 2, 4 * SIDE * SIDE); /* some of it is sea */
    }
}

static const masonry_t *built(const world_t *world) {
    assert_true(world->has_relic);
    return world->scenery.buildings[world->scenery.building_count - 1].masonry;
}

static const masonry_t *visit(world_t *world, const relic_t *relic) {
    world_move_origin(world, world_origin_for(relic->spot));
    world_drop_shifted(world);
    world_need_relic(world, relic->spot);
    return built(world);
}

/* Some point of its lower half is in the world's ground, or by another block. */
static bool rests(const world_t *world, const masonry_t *masonry, const block_t *block) {
    const float widest_gap = 0.08f;
    for (int i = 0; i < 81; i++) {
        const int row = i / 9;
        const v3_t point = block_point(block, v3((float)(i % 9 - 4) / 4, -1, (float)(row - 4) / 4));
        near_blocks_t near;
        masonry_near(masonry, box_with(BOX_EMPTY, point, widest_gap), &near);
        for (int k = 0; k < near.count; k++) {
            if (near.blocks[k] != block &&
                v3_distance(block_nearest(near.blocks[k], point), point) < widest_gap)
                return true;
        }
        const v3_t at = masonry_to_world(masonry, point);
        if (at.y < terrain_ground(&world->terrain, at.x, at.z).height + widest_gap) return true;
    }
    return false;
}

static void check_blocks(const world_t *world, const relic_t *relic, const masonry_t *masonry) {
    int fallen = 0;
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        assert_true(minf(block->half.x, minf(block->half.y, block->half.z)) > 0);
        fallen += (block->flags & BLOCK_FALLEN) != 0;
        if (!rests(world, masonry, block))
            fail_msg("%s at %.0f %.0f: the block at %.2f %.2f %.2f floats", relic_kind_name(relic->kind),
                     relic->spot.x, relic->spot.z, block->centre.x, block->centre.y, block->centre.z);
    }
    assert_in_range(masonry->count, 1000, BLOCK_MAX - 100);
    assert_in_range(fallen, 10, masonry->count / 2);
}

/* From the entrance straight on, to the pyramid's top, the tank's island or the door of a tomb. */
static void check_way_in(const world_t *world, const relic_t *relic, const masonry_t *masonry) {
    static const float LEAST_HEIGHT[RELIC_KINDS] = {1.5f, 6, 0.6f, -3, 0.6f};
    const v3_t goal = masonry_to_world(masonry, v3(0, 0, 0.5f));
    walker_t walker = walker_stand(world, world_point(world, relic_entrance(relic), relic->level + 1), 0, 0);
    for (int i = 0; i < (int)(30 / SIM_STEP) && level_distance(walker.feet, goal) > 0.5f; i++) {
        walker.heading = heading_of(v3_sub(goal, walker.feet));
        walker_step(&walker, world, (intent_t){1, .sprint = true}, (float)SIM_STEP);
    }
    const v3_t feet = masonry_from_world(masonry, walker.feet);
    if (level_distance(walker.feet, goal) > 0.5f || feet.y < LEAST_HEIGHT[relic->kind])
        fail_msg("%s at %.0f %.0f: stopped at %.2f %.2f %.2f", relic_kind_name(relic->kind), relic->spot.x,
                 relic->spot.z, feet.x, feet.y, feet.z);
}

TEST(no_block_floats_and_each_kind_can_be_walked_into) {
    world_t *world = ways_world(3);
    int seen[2][RELIC_KINDS] = {0};
    for (int corner = 0; corner < COUNT(CORNERS); corner++) {
        relic_t found[SIDE * SIDE];
        const int count = list_relics(world, CORNERS[corner], found);
        for (const relic_t *relic = found; relic < found + count; relic++) {
            if (seen[corner > 0][relic->kind]++) continue;
            const masonry_t *masonry = visit(world, relic);
            check_blocks(world, relic, masonry);
            check_way_in(world, relic, masonry);
        }
    }
    for (int i = 0; i < 2 * RELIC_KINDS; i++) assert_true(seen[i / RELIC_KINDS][i % RELIC_KINDS]);
    world_build_relic(world, NULL, 0);
    world_move_origin(world, (spot_t){0});
}

static uint32_t digest(const world_t *world) {
    const masonry_t *masonry = built(world);
    const plot_t *plot = world->scenery.plantings[world->scenery.planting_count - 1].plot;
    const uint32_t stone = hash_bytes(hash_bytes(0, &masonry->origin, sizeof masonry->origin),
                                      masonry->blocks, sizeof(block_t) * (size_t)masonry->count);
    return hash_bytes(stone, plot->plants, sizeof(plant_t) * (size_t)plot->count);
}

TEST(a_relic_is_the_same_by_any_route_and_leaves_nothing_behind) {
    world_t *world = ways_world(3);
    const scenery_t home = world->scenery;
    const int corners[][2] = {{-2, -2}, {CORNERS[1][0], CORNERS[1][1]}};
    for (int corner = 0; corner < COUNT(corners); corner++) {
        relic_t found[SIDE * SIDE];
        assert_in_range(list_relics(world, corners[corner], found), 2, SIDE * SIDE);
        visit(world, &found[0]);
        const uint32_t at_once = digest(world);
        /* Step by step, after half of another, and from another origin. */
        world_build_relic(world, &found[1], 12);
        assert_false(world->has_relic);
        world_move_origin(world, world_origin_for(spot_step(found[0].spot, 20000, 0)));
        while (!world->has_relic) assert_int_equal(world_build_relic(world, &found[0], 1), 1);
        world_move_origin(world, world_origin_for(found[0].spot));
        assert_int_equal(digest(world), at_once);
    }
    world_move_origin(world, (spot_t){0});
    world_build_relic(world, NULL, 0);
    assert_int_equal(world->scenery.building_count, home.building_count);
    assert_int_equal(world->scenery.planting_count, home.planting_count);
    assert_int_equal(world->scenery.ambience_count, home.ambience_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_kinds_lie_on_dry_ground_a_few_kilometres_apart),
        cmocka_unit_test(no_block_floats_and_each_kind_can_be_walked_into),
        cmocka_unit_test(a_relic_is_the_same_by_any_route_and_leaves_nothing_behind),
    };
    return cmocka_run_group_tests_name("relics", tests, NULL, NULL);
}
