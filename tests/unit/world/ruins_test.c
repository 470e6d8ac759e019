#include "building/fig.h"
#include "core/angles.h"
#include "packet/weather.h"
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

static void check_overlaps(const world_t *world, const masonry_t *masonry, float most) {
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        near_blocks_t near;
        masonry_near(masonry, block_bounds(block), &near);
        for (int i = 0; i < near.count; i++) {
            const block_t *other = near.blocks[i];
            if (other <= block || (block->flags | other->flags) & (BLOCK_FALLEN | BLOCK_LOOSE)) continue;
            if (overlap(block, other) > most) {
                fail_msg("seed %u: blocks at %.2f %.2f %.2f and %.2f %.2f %.2f overlap by %.2f", world->seed,
                         block->centre.x, block->centre.y, block->centre.z, other->centre.x, other->centre.y,
                         other->centre.z, overlap(block, other));
            }
        }
    }
}

/* When they were new, the stones fitted. */
static void check_as_built(const world_t *world) {
    static masonry_t masonry;
    const site_t *site = &valley_of(world)->site;
    masonry_begin(&masonry, &site->temple, site_terrain(site));
    mason_t mason = {.masonry = &masonry, .seed = site->seed, .rng = rng_make(site->seed), .scale = 1};
    layout_t layout = temple_build(&mason, site);
    gate_build(&mason, site, &layout);
    check_overlaps(world, &masonry, 0.02f);
}

static bool rests(const world_t *world, const block_t *block) {
    const float widest_gap = 0.05f;
    box_t bounds = block_bounds(block);
    bounds.min.y -= widest_gap;
    near_blocks_t near;
    masonry_near(&valley_of(world)->ruins.masonry, bounds, &near);
    for (int i = 0; i < near.count; i++) {
        /* A fallen block may tilt over a ledge, with one corner below what holds it. */
        const block_t *other = near.blocks[i];
        const float under = block->flags & BLOCK_FALLEN ? block_bounds(other).min.y : other->centre.y + 0.05f;
        if (other != block && under < block->centre.y && overlap(block, other) > -widest_gap) return true;
    }
    return touches_ground(world, block);
}

/* Returns how high the ruin stands over the chamber's floor. */
static float check_blocks(const world_t *world) {
    const masonry_t *masonry = &valley_of(world)->ruins.masonry;
    int fallen = 0, half_buried = 0, out_of_level = 0;
    float top = 0;
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        if (!rests(world, block)) {
            fail_msg("seed %u: the block at %.2f %.2f %.2f floats", world->seed, block->centre.x,
                     block->centre.y, block->centre.z);
        }
        if (block->flags & BLOCK_FALLEN) {
            fallen++;
            half_buried +=
                block->centre.y - 0.5f * block->half.y < masonry_ground(masonry, block->centre).height;
        } else {
            out_of_level += block->axes[1].y < cosine(1.5f * DEGREES);
        }
        top = maxf(top, block_bounds(block).max.y);
    }
    /* Settling presses stones into each other, inside the walls, but never one right through another. */
    check_overlaps(world, masonry, 0.35f);
    assert_in_range(masonry->count, 2000, BLOCK_MAX);
    assert_in_range(fallen, 600, 2500);
    assert_in_range(half_buried, 100, fallen);
    assert_between((float)out_of_level / (float)(masonry->count - fallen), 0.3, 0.9);
    return top - valley_of(world)->ruins.layout.chamber.y;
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
    assert_between(feet.y - chamber.y, -0.25, 0.3);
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

static void check_sun_finds_image(const world_t *world) {
    const ruins_t *ruins = &valley_of(world)->ruins;
    const v3_t sun =
        masonry_from_world(&ruins->masonry, v3_add(ruins->masonry.origin, sun_direction(DEFAULT_HOUR)));
    int lit = 0;
    for (int i = 0; i < 25; i++) {
        const int row = i / 5;
        const v3_t on_image =
            v3_add(ruins->layout.image, v3(0.25f * (float)(i % 5 - 2), 0.3f * (float)(row + 1), 0.3f));
        lit += is_clear(&ruins->masonry, on_image, v3_step(on_image, sun, 14));
    }
    if (lit == 0) fail_msg("seed %u: no sun reaches the image", world->seed);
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
    range_t heights = {99, 0};
    for (uint32_t seed = 0; seed < SEEDS / 2; seed++) {
        const world_t *world = trail_world(seed);
        check_as_built(world);
        const float height = check_blocks(world);
        assert_between(height, 10, 22);
        heights = (range_t){minf(heights.min, height), maxf(heights.max, height)};
        check_sun_finds_image(world);
        check_way_in(world);
        check_gate_frames_tower(world);
        shapes[seed] = hash_bytes(0, &valley_of(world)->ruins.layout, sizeof valley_of(world)->ruins.layout);
        for (uint32_t other = 0; other < seed; other++) assert_int_not_equal(shapes[other], shapes[seed]);
    }
    assert_between(heights.max - heights.min, 4, 12);
}

static void check_light(const world_t *world) {
    const ruins_t *ruins = &valley_of(world)->ruins;
    v3_t chamber = v3_step(ruins->layout.chamber, V3_UP, 1.5f);
    assert_between(shelter_light(&ruins->shelter, v3_add(chamber, v3(1.2f, 0, -1.2f))), 0.002, 0.12);
    assert_between(shelter_light(&ruins->shelter, v3(0, 3, 20)), 0.9, 1);
}

static void check_overgrowth(const world_t *world) {
    const ruins_t *ruins = &valley_of(world)->ruins;
    const float floor = masonry_to_world(&ruins->masonry, ruins->layout.chamber).y;
    assert_int_equal(ruins->overgrowth.figs.count, 2);
    for (int i = 0; i < ruins->overgrowth.figs.count; i++) {
        /* Its roots have come all the way down from the roof: the temple's to the terrace, and the gate's to
         * the soil. */
        const plant_t *fig = &ruins->overgrowth.figs.plants[i];
        const model_t *model = &world->flora.models[fig->model];
        const mesh_t *mesh = &model->whole[0];
        float lowest = 1e9f;
        for (uint32_t k = 0; k < mesh->counts[BATCH_LIMB] + mesh->counts[BATCH_TWIG]; k++) {
            v3_t at =
                plant_point(fig, vertex_position(world->flora.pool.vertices[mesh->first + k], model->extent));
            lowest = minf(lowest, at.y - (i == 0 ? floor : world_ground(world, at.x, at.z).height));
        }
        assert_between(lowest, i == 0 ? -4 : -1, 0.05);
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

/* A fig's roots divide into hundreds, and most of what touches stone is flattened on it. */
static void check_fig_roots(const world_t *world, arena_t scratch) {
    const ruins_t *ruins = &valley_of(world)->ruins;
    for (const socket_t *socket = ruins->sockets; socket < ruins->sockets + ruins->socket_count; socket++) {
        if (socket->kind != SOCKET_FIG) continue;
        skeleton_t skeleton = skeleton_make(&scratch);
        rng_t rng = rng_make(1);
        const species_t *fig = &world->flora.species[flora_find(&world->flora, "temple-fig")];
        const v3_t foot = fig_grow(&(growth_t){&skeleton, fig, 1, .rng = &rng}, &ruins->masonry,
                                   &valley_of(world)->site.trail, *socket, scratch);
        int on_stone = 0, touching = 0, flattened = 0;
        for (const stem_t *stem = skeleton.stems; stem < skeleton.stems + skeleton.stem_count; stem++) {
            const int before = touching;
            for (const node_t *node = stem->nodes; node < stem->nodes + stem->count; node++) {
                v3_t nearest;
                if (!masonry_nearest(&ruins->masonry, v3_add(node->position, foot), node->radius, &nearest))
                    continue;
                touching++;
                flattened += v3_length(node->press) > 0.2f;
            }
            on_stone += touching > before;
        }
        assert_in_range(on_stone, 60, 320);
        assert_between((float)flattened / (float)touching, 0.85, 1);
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
    arena_t arena = test_heap();
    const world_t *world = whole_world(77, &arena);
    check_fig_roots(world, arena);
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
