/* Wherever a walker can get in, walking and jumping lead back to the trail. */
#include "app/options.h"
#include "core/angles.h"
#include "sim/sim.h"
#include "support.h"
#include "trap_search.h"

static const world_t *grown_world(uint32_t seed) {
    static const world_t *world;
    if (world && world->seed == seed) return world;
    arena_t arena = test_heap();
    return world = whole_world(seed, &arena);
}

static const world_t *world_of(const char *seed_text) {
    uint32_t seed;
    assert_true(read_seed(text_trimmed(seed_text), &seed));
    return grown_world(seed);
}

static void hold(const world_t *world, walker_t *walker, intent_t intent, float seconds) {
    for (int i = 0; i < (int)(seconds / SIM_STEP); i++) walker_step(walker, world, intent, (float)SIM_STEP);
}

/* Opens a link and holds W. */
static walker_t walk_from(const world_t *world, v3_t eye, float degrees, float seconds) {
    walker_t walker = walker_stand(world, eye, degrees * DEGREES, 0);
    hold(world, &walker, (intent_t){1}, seconds);
    return walker;
}

TEST(a_crack_in_the_temple_can_be_left) {
    const world_t *world = world_of("");
    assert_true(finds_way_back(world, walk_from(world, v3(140.79f, 42.66f, 89.49f), 45, 1.5f)));
}

TEST(a_link_on_fallen_stones_opens_on_them_and_not_in_them) {
    const world_t *world = world_of("42");
    const masonry_t *masonry = &valley_of(world)->ruins.masonry;
    int on_stones = 0;
    for (int i = masonry->count - 1; masonry->blocks[i].flags & BLOCK_FALLEN && on_stones < 12; i -= 7) {
        const v3_t stone = masonry_to_world(masonry, masonry->blocks[i].centre);
        walker_t walker = walker_stand(world, v3_step(stone, V3_UP, 3), 0, 0);
        hold(world, &walker, (intent_t){0}, 1);
        if (walker.feet.y < stone.y || level_distance(walker.feet, stone) > 0.3f) continue;
        on_stones++;
        const walker_t again = walk_from(world, v3_step(walker.feet, V3_UP, WALKER_EYE_HEIGHT), 0, 0);
        assert_between(v3_distance(again.feet, walker.feet), 0, 0.05);
        assert_true(finds_way_back(world, again));
    }
    assert_int_equal(on_stones, 12);
}

TEST(roots_that_lie_on_the_terrace_are_no_cage) {
    const world_t *world = grown_world(5);
    assert_true(finds_way_back(world, walk_from(world, v3(143.49f, 42.76f, 80.13f), 0, 0)));
}

TEST(deep_water_can_be_left) {
    const world_t *world = world_of("");
    assert_true(finds_way_back(world, walk_from(world, v3(182.45f, 39.21f, 74.08f), 0, 0)));
    assert_true(finds_way_back(world, walk_from(world, valley_of(world)->site.pool.centre, 0, 0)));
}

TEST(there_is_a_way_back_from_beyond_the_rim) {
    const world_t *world = world_of("");
    for (int i = 0; i < 8; i += 4) {
        v3_t corner = v3(i & 1 ? SITE_WIDTH - 5 : 5, 0, i & 2 ? SITE_DEPTH - 5 : 5);
        walker_t walker = walk_from(world, corner, i & 4 ? (i & 1 ? 90 : 270) : (i & 2 ? 180 : 0), 20);
        assert_true(minf(walker.feet.x, walker.feet.z) < 0);
        assert_true(finds_way_back(world, walker));
    }
}

TEST(no_fence_keeps_a_walker_in_the_valley) {
    const world_t *world = world_of("");
    walker_t walker = walker_stand(world, v3(40, 0, 300), 0, 0);
    rng_t rng = rng_make(1);
    for (int i = 0; i < 60; i++) {
        walker.heading = -PI / 2 + 1.2f * rng_signed(&rng);
        hold(world, &walker, (intent_t){1, .sprint = true}, 1);
    }
    assert_between(walker.feet.x, -150, -20);
}

TEST(a_link_into_a_trunk_opens_beside_it) {
    const world_t *world = world_of("");
    solid_t solids[48];
    int trunks = 0;
    for (int i = 0; i < 40; i++) {
        v3_t about = site_trail_point(&valley_of(world)->site, (float)i / 50);
        const solid_t *trunk = solids, *end = solids + world_solids(world, about, 6, solids, COUNT(solids));
        while (trunk < end && trunk->top < about.y + 6) trunk++;
        if (trunk == end) continue;
        v3_t inside = v3(trunk->x, about.y + WALKER_EYE_HEIGHT, trunk->z);
        walker_t walker = walker_stand(world, inside, 0, 0);
        assert_between(level_distance(walker.feet, inside) - trunk->radius, WALKER_RADIUS - 0.06f, 3);
        assert_true(finds_way_back(world, walker));
        trunks++;
    }
    assert_true(trunks > 20);
}

TEST(a_link_into_the_cliff_opens_in_front_of_it) {
    const world_t *world = world_of("");
    int inside = 0;
    for (int across = -26; across <= 26; across += 2) {
        v3_t feet = land_cliff_point(&valley_of(world)->site, (cliff_place_t){(float)across, 1}, 0);
        feet.y = world_ground(world, feet.x, feet.z).height;
        inside += world_rock_overlap(world, feet, WALKER_HEIGHT - STEP_HEIGHT, WALKER_RADIUS).depth > 1;
        feet = walker_stand(world, v3_step(feet, V3_UP, WALKER_EYE_HEIGHT), 0, 0).feet;
        assert_between(world_rock_overlap(world, feet, WALKER_HEIGHT - STEP_HEIGHT, WALKER_RADIUS).depth, -1,
                       WALKER_RADIUS);
    }
    assert_in_range(inside, 3, 27);
}

TEST(a_link_into_the_terrace_opens_on_top_of_it) {
    const world_t *world = world_of("");
    const masonry_t *masonry = &valley_of(world)->ruins.masonry;
    const terrace_t *terrace = &valley_of(world)->site.terrace;
    v3_t buried = masonry_to_world(masonry, v3(0, -5, terrace->half_depth - 2 * TERRACE_SETBACK - 0.5f));
    walker_t walker = walker_stand(world, buried, 0, 0);
    assert_between(level_distance(walker.feet, buried), 0, 0.2);
    assert_between(walker.feet.y - masonry->origin.y - TERRACE_RISE * (float)terrace->steps, -0.3, 0.3);
}

TEST(random_walks_end_in_no_trap_and_their_links_reopen_in_place) {
    static const char *const SEED_TEXTS[] = {"", "42"};
    trap_tally_t tally = {0};
    for (int i = 0; i < COUNT(SEED_TEXTS); i++) {
        for (int number = 0; number < 32; number++) trap_walk(world_of(SEED_TEXTS[i]), number, &tally);
    }
    assert_int_equal(tally.trapped, 0);
    assert_int_equal(tally.strayed, 0);
    assert_true(tally.links > 400);
    /* A few are made in the instant of sliding off something. */
    assert_in_range(tally.links_moved, 0, tally.links / 100);
    assert_between(tally.furthest_moved, 0, 0.25);
}

/* Level ground with a square well of stone on it, in place of the ruins. Returns the middle of its floor. */
static v3_t build_well(world_t *world, float depth) {
    masonry_t *masonry = &valley_of(world)->ruins.masonry;
    const v3_t centre = v3(0, 0, 26);
    const float floor = masonry_ground(masonry, centre).height;
    masonry->count = 0;
    masonry_tidy(masonry);
    for (int i = 0; i < 4; i++) {
        v3_t out = v3_heading(TAU * (float)i / 4, 0);
        masonry_add(masonry, (block_t){v3_step(v3_step(centre, V3_UP, floor), out, 1.5f),
                                       v3(2, depth, 0.5f),
                                       {v3_right_of(out), V3_UP, v3_scale(out, -1)}});
    }
    return masonry_to_world(masonry, v3_step(centre, V3_UP, floor));
}

TEST(a_jump_climbs_out_of_a_low_well_and_the_search_knows_a_deep_one) {
    world_t *world = trail_world(1);
    v3_t floor = build_well(world, 1.2f);
    walker_t walker = walk_from(world, floor, heading_of(valley_of(world)->ruins.masonry.right) / DEGREES, 2);
    assert_between(walker.feet.y - floor.y, -0.3, 0.3);
    walker_step(&walker, world, (intent_t){1, .jump = true}, (float)SIM_STEP);
    for (int i = 0; i < 120 && !walker.grounded; i++)
        walker_step(&walker, world, (intent_t){1}, (float)SIM_STEP);
    assert_between(walker.feet.y - floor.y, 1.19, 1.21);
    assert_true(finds_way_back(world, walk_from(world, floor, 0, 0)));
    assert_false(finds_way_back(world, walk_from(world, build_well(world, 4), 0, 0)));
}

int main(void) {
    /* In an order that grows each world once. The last takes over their heap. */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crack_in_the_temple_can_be_left),
        cmocka_unit_test(deep_water_can_be_left),
        cmocka_unit_test(there_is_a_way_back_from_beyond_the_rim),
        cmocka_unit_test(no_fence_keeps_a_walker_in_the_valley),
        cmocka_unit_test(a_link_into_a_trunk_opens_beside_it),
        cmocka_unit_test(a_link_into_the_cliff_opens_in_front_of_it),
        cmocka_unit_test(a_link_into_the_terrace_opens_on_top_of_it),
        cmocka_unit_test(random_walks_end_in_no_trap_and_their_links_reopen_in_place),
        cmocka_unit_test(a_link_on_fallen_stones_opens_on_them_and_not_in_them),
        cmocka_unit_test(roots_that_lie_on_the_terrace_are_no_cage),
        cmocka_unit_test(a_jump_climbs_out_of_a_low_well_and_the_search_knows_a_deep_one),
    };
    return cmocka_run_group_tests_name("traps", tests, NULL, NULL);
}
