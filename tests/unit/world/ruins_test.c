#include "core/angles.h"
#include "sim/sim.h"
#include "sim/walker/depenetration.h"
#include "support.h"

/* The least that two blocks would have to move apart along one of their own axes; negative if they are apart.
 */
static float overlap(const block_t *a, const block_t *b) {
    float least = 1e9f;
    for (int i = 0; i < 6; i++) {
        v3_t axis = i < 3 ? a->axes[i] : b->axes[i - 3];
        float reach = 0;
        for (int k = 0; k < 3; k++) {
            reach += a->half.raw[k] * fabsf(v3_dot(a->axes[k], axis)) +
                     b->half.raw[k] * fabsf(v3_dot(b->axes[k], axis));
        }
        least = minf(least, reach - fabsf(v3_dot(v3_sub(a->centre, b->centre), axis)));
    }
    return least;
}

static bool touches_ground(const world_t *world, const block_t *block) {
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        v3_t point = block_point(block, v3(0.9f * (float)(i % 3 - 1), -1, 0.9f * (float)(row - 1)));
        if (point.y < masonry_ground(&valley_of(world)->ruins.masonry, point).height + 0.05f) return true;
    }
    return false;
}

static void check_blocks(const world_t *world) {
    const masonry_t *masonry = &valley_of(world)->ruins.masonry;
    int fallen = 0;
    float top = 0;
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        box_t bounds = block_bounds(block);
        bounds.min.y -= 0.03f;
        near_blocks_t near;
        masonry_near(masonry, bounds, &near);
        bool rests = false;
        for (int i = 0; i < near.count; i++) {
            const block_t *other = near.blocks[i];
            if (other == block) continue;
            float depth = overlap(block, other);
            /* A fallen block may tilt over a ledge, with one corner below what holds it. */
            float under = block->flags & BLOCK_FALLEN ? block->centre.y : bounds.min.y + 0.02f;
            rests |= depth > -0.02f && block_bounds(other).min.y < under;
            if (depth > 0.02f && !((block->flags | other->flags) & BLOCK_FALLEN)) {
                fail_msg("seed %u: blocks at %.2f %.2f %.2f and %.2f %.2f %.2f overlap by %.2f", world->seed,
                         block->centre.x, block->centre.y, block->centre.z, other->centre.x, other->centre.y,
                         other->centre.z, depth);
            }
        }
        if (!rests && !touches_ground(world, block)) {
            fail_msg("seed %u: the block at %.2f %.2f %.2f floats", world->seed, block->centre.x,
                     block->centre.y, block->centre.z);
        }
        fallen += !!(block->flags & BLOCK_FALLEN);
        top = maxf(top, bounds.max.y);
    }
    assert_in_range(masonry->count, 2000, BLOCK_MAX);
    assert_in_range(fallen, 60, 1500);
    assert_between(top - valley_of(world)->ruins.layout.chamber.y, 12, 22);
}

static v3_t local_feet(const world_t *world, const walker_t *walker) {
    return masonry_from_world(&valley_of(world)->ruins.masonry, walker->feet);
}

/* Walks towards a point of the ruins' frame for at most so long. Returns whether it got there. */
static bool walk_to(const world_t *world, walker_t *walker, v3_t goal, float seconds) {
    goal = masonry_to_world(&valley_of(world)->ruins.masonry, goal);
    for (int i = 0; i < (int)(seconds / SIM_STEP); i++) {
        v3_t to = v3_flat(v3_sub(goal, walker->feet));
        if (v3_length(to) < 0.3f) return true;
        walker->heading = heading_of(to);
        walker_step(walker, world, (intent_t){1, .sprint = true}, (float)SIM_STEP);
    }
    return false;
}

static walker_t stand_at_stop(const world_t *world, int stop) {
    return walker_stand(world, v3_step(site_trail_point(&valley_of(world)->site, STOP_T[stop]), V3_UP, 1), 0,
                        0);
}

static void check_way_in(const world_t *world) {
    v3_t chamber = valley_of(world)->ruins.layout.chamber;
    walker_t walker = stand_at_stop(world, 3);
    bool there = walk_to(world, &walker, v3(0, 0, 24), 4) &&
                 walk_to(world, &walker, v3_add(chamber, v3(0, 0, 0.6f)), 14);
    v3_t feet = local_feet(world, &walker);
    if (!there) fail_msg("seed %u: stopped at %.2f %.2f %.2f", world->seed, feet.x, feet.y, feet.z);
    assert_between(feet.y - chamber.y, -0.1, 0.3);
    assert_true(walk_to(world, &walker, v3(0, 0, 24), 14));
}

static bool is_clear(const masonry_t *masonry, v3_t from, v3_t to) {
    v3_t nearest;
    for (int i = 0; i <= 300; i++) {
        if (masonry_distance(masonry, v3_mix(from, to, (float)i / 300), 0.05f, &nearest) < 0.05f)
            return false;
    }
    return true;
}

static void check_gate_frames_tower(const world_t *world) {
    const masonry_t *masonry = &valley_of(world)->ruins.masonry;
    walker_t walker = stand_at_stop(world, 2);
    v3_t eye = v3_step(local_feet(world, &walker), V3_UP, WALKER_EYE_HEIGHT);
    assert_true(
        is_clear(masonry, eye, v3_mix(eye, v3_step(valley_of(world)->ruins.layout.chamber, V3_UP, 8), 0.6f)));
}

TEST(every_seed_gives_sound_ruins_that_can_be_entered) {
    uint32_t shapes[SEEDS / 2];
    for (uint32_t seed = 0; seed < SEEDS / 2; seed++) {
        const world_t *world = trail_world(seed);
        check_blocks(world);
        check_way_in(world);
        check_gate_frames_tower(world);
        shapes[seed] = hash_bytes(0, &valley_of(world)->ruins.layout, sizeof valley_of(world)->ruins.layout);
        for (uint32_t other = 0; other < seed; other++) assert_int_not_equal(shapes[other], shapes[seed]);
    }
}

static world_t *overgrown_world(uint32_t seed) {
    arena_t arena = test_heap();
    world_t *world = whole_world(seed, &arena);
    return world;
}

static void check_light(const world_t *world) {
    const ruins_t *ruins = &valley_of(world)->ruins;
    v3_t chamber = v3_step(ruins->layout.chamber, V3_UP, 1.5f);
    assert_between(shelter_light(&ruins->shelter, v3_add(chamber, v3(1.2f, 0, -1.2f))), 0.002, 0.12);
    assert_between(shelter_light(&ruins->shelter, v3(0, 3, 20)), 0.9, 1);
}

static void check_overgrowth(const world_t *world) {
    const ruins_t *ruins = &valley_of(world)->ruins;
    assert_int_equal(ruins->overgrowth.figs.count, 2);
    for (int i = 0; i < ruins->overgrowth.figs.count; i++) {
        /* Its roots have come all the way down from the roof. */
        const plant_t *fig = &ruins->overgrowth.figs.plants[i];
        const model_t *model = &world->flora.models[fig->model];
        const mesh_t *mesh = &model->whole[0];
        float lowest = 1e9f;
        for (uint32_t k = 0; k < mesh->counts[BATCH_LIMB]; k++) {
            v3_t at =
                plant_point(fig, vertex_position(world->flora.pool.vertices[mesh->first + k], model->extent));
            lowest = minf(lowest, at.y - world_ground(world, at.x, at.z).height);
        }
        assert_between(lowest, -1, 0.05);
    }
    assert_true(ruins->overgrowth.growth.count > 100);
    for (const plant_t *plant = ruins->overgrowth.growth.plants;
         plant < ruins->overgrowth.growth.plants + ruins->overgrowth.growth.count; plant++) {
        v3_t nearest;
        assert_between(masonry_distance(&ruins->masonry, masonry_from_world(&ruins->masonry, plant->position),
                                        1, &nearest),
                       0, 0.05);
    }
}

/* Runs and jumps at random among the stones. */
static void check_scrambling(const world_t *world) {
    const masonry_t *masonry = &valley_of(world)->ruins.masonry;
    rng_t rng = rng_make(5);
    int on_stone = 0;
    for (int run = 0; run < 16; run++) {
        v3_t start = run % 4 ? valley_of(world)->ruins.layout.chamber : valley_of(world)->ruins.layout.gate;
        walker_t walker =
            walker_stand(world, masonry_to_world(masonry, v3_step(start, v3(0, 1, 0.6f), 1)), 0, 0);
        v3_t before = walker.feet;
        float travelled = 0;
        for (int i = 1; i <= 1500; i++) {
            if (i % 50 == 1) walker.heading += 2.2f * rng_signed(&rng);
            walker_step(&walker, world, (intent_t){1, 0, true, i % 70 < 8}, (float)SIM_STEP);
            v3_t feet = local_feet(world, &walker), nearest;
            for (int k = 0; k < 3; k++) {
                assert_between(
                    masonry_distance(masonry, v3_step(feet, V3_UP, 0.7f + 0.4f * (float)k), 0.3f, &nearest),
                    0.2, 0.31);
            }
            on_stone += walker.grounded &&
                        walker.feet.y > world_ground(world, walker.feet.x, walker.feet.z).height + 0.2f;
            travelled += level_distance(walker.feet, before);
            before = walker.feet;
            if (i % 750) continue;
            assert_between(travelled, 3, 40); /* never trapped */
            travelled = 0;
        }
    }
    assert_true(on_stone > 2000);
}

TEST(a_low_lintel_stops_a_jump) {
    static masonry_t masonry = {.right = {{1, 0, 0}}, .front = {{0, 0, 1}}};
    masonry_add(&masonry, (block_t){v3(0, 2.2f, 0), v3(1, 0.2f, 1), {v3(1, 0, 0), V3_UP, v3(0, 0, 1)}});
    assert_false(depenetrate_masonry(&masonry, v3(0, 0.1f, 0)).bumped);
    depenetration_t freed = depenetrate_masonry(&masonry, v3(0, 0.26f, 0));
    assert_true(freed.bumped);
    assert_between(freed.feet.y + WALKER_HEIGHT, 1.99, 2.001);
    assert_between(depenetrate_masonry(&masonry, v3(0.5f, 2.3f, 0)).support, 2.399, 2.401);
}

TEST(a_whole_temple_is_dark_inside_overgrown_and_solid) {
    const world_t *world = overgrown_world(77);
    check_light(world);
    check_overgrowth(world);
    check_scrambling(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_gives_sound_ruins_that_can_be_entered),
        cmocka_unit_test(a_low_lintel_stops_a_jump),
        cmocka_unit_test(a_whole_temple_is_dark_inside_overgrown_and_solid),
    };
    return cmocka_run_group_tests_name("ruins", tests, NULL, NULL);
}
