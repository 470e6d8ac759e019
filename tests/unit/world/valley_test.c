/* What every seed must give. Each valley is made once and put through all the checks. */
#include "core/angles.h"
#include "flora/placement/habitat.h"
#include "flora/placement/verge.h"
#include "packet/weather.h"
#include "render/tier.h"
#include "sim/sim.h"
#include "support.h"

static void check_plan(const site_t *site) {
    const path_t *trail = &site->trail, *brook = &site->brook;
    assert_between(trail->points[trail->count - 1].y - trail->points[0].y, 4, 14);
    int crossings = 0;
    for (int i = 1; i < trail->count; i++) {
        assert_between(trail->points[i].x, 70, SITE_WIDTH - 70);
        assert_between(trail->points[i].z, 55, SITE_DEPTH - 70);
        float here = path_nearest(brook, trail->points[i].x, trail->points[i].z).offset;
        float before = path_nearest(brook, trail->points[i - 1].x, trail->points[i - 1].z).offset;
        crossings += (here < 0) != (before < 0);
    }
    assert_int_equal(crossings, 1);
    assert_between(site_ground(site, site->pool.centre.x, site->pool.centre.z).height - site->pool.centre.y,
                   -3, -1);
    v3_t lip = v3_step(site->cliff.centre, site->cliff.axis, 8);
    assert_between(site_ground(site, lip.x, lip.z).height - site->pool.centre.y, 16, 24);
    assert_true(fabsf(path_nearest(trail, site->temple.centre.x, site->temple.centre.z).offset) >
                site->temple.radius);

    v3_t sun = v3_unit(v3_flat(sun_direction(DEFAULT_HOUR)));
    assert_between(v3_dot(site_view(site, STOP_T[1]), sun), 0.6, 1);
    assert_between(v3_dot(site_view(site, STOP_T[3]), sun), -1, -0.1);
    assert_between(v3_dot(site_view(site, STOP_T[4]), sun), -1, -0.1);
}

static void check_plot(const world_t *world, const plot_t *plot) {
    for (const plant_t *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
        const model_t *model = &world->flora.models[plant->model];
        const species_t *species = model->species;
        ground_t ground = world_ground(world, plant->position.x, plant->position.z);
        assert_between(plant->position.y - ground.height, -0.001, 0.001);
        if (model->bounds.max.y * plant->scale > species->tallest) {
            fail_msg("a %s is %g m tall", species->name, model->bounds.max.y * plant->scale);
        }
        if (!species->trodden) assert_between(fabsf(ground.from_path), TREAD_EDGE, 1e4);
        if (!species->dead) assert_between(ground.wetness, 0, UNDER_WATER);
        if (model->host < 0) continue;
        const plant_t *host = plant - 1;
        while (host > plot->plants && world->flora.models[host->model].host >= 0) host--;
        assert_int_equal(host->model, model->host);
        assert_memory_equal(host, plant, offsetof(plant_t, model));
    }
}

/* Living plants for each square metre of dry ground beside the tread, within 12 m of the walker. */
static void check_surroundings(const world_t *world, cover_t *cover, v3_t walker) {
    const float reach = 12, step = 0.25f;
    float area = 0;
    for (int i = 0; i < 96 * 96; i++) {
        int column = i % 96, row = i / 96;
        v3_t at = v3_add(walker, v3((float)column * step - reach, 0, (float)row * step - reach));
        ground_t ground = world_ground(world, at.x, at.z);
        if (v3_distance(at, walker) < reach && fabsf(ground.from_path) > 1 && ground.wetness < UNDER_WATER)
            area += square(step);
    }
    int living = 0;
    for (int i = 0; i < 25; i++) {
        int column = floori(walker.x / PLOT_METRES) + i % 5 - 2,
            row = floori(walker.z / PLOT_METRES) + i / 5 - 2;
        const cover_plot_t *low = cover_plot(cover, world, column, row);
        for (int layer = 0; layer < PLACED_LAYERS + COVER_LAYERS; layer++) {
            const plot_t *plot = layer < PLACED_LAYERS ? &world_plot(world, column, row)[layer]
                                                       : &low->layers[layer - PLACED_LAYERS];
            if (plot->count == 0 || box_distance(plot->bounds, walker) > reach) continue;
            if (level_distance(plot->plants->position, walker) < reach) check_plot(world, plot);
            for (const plant_t *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
                bool near = level_distance(plant->position, walker) < reach;
                living += near && !world->flora.models[plant->model].species->dead;
            }
        }
    }
    assert_between((float)living / area, 6, 30);
}

static void check_walk(world_t *world, cover_t *cover) {
    static sim_t sim;
    sim = (sim_t){world, cover};
    sim_go_to(&sim, TRAIL, 0);
    sim_intend(&sim, (intent_t){.forward = 1, .sprint = true});
    /* Anything in the way would make the walk take longer than the trail is. */
    while (sim.time < 1.03 * TRAIL_LENGTH / SPRINT_SPEED && sim_progress(&sim, TRAIL) < 0.998f) {
        v3_t to =
            v3_sub(site_trail_point(&valley_of(world)->site, sim_progress(&sim, TRAIL) + 1.5f / TRAIL_LENGTH),
                   sim.walker.feet);
        sim.walker.heading = heading_of(to);
        sim.time += 0.1;
        for (int i = 0; i < 6; i++) walker_step(&sim.walker, world, sim.intent, (float)SIM_STEP);
    }
    assert_between(sim_progress(&sim, TRAIL), 0.998, 1);
}

static void check_giant_at_trailhead(const world_t *world) {
    v3_t stop = site_trail_point(&valley_of(world)->site, STOP_T[0]),
         ahead = site_view(&valley_of(world)->site, STOP_T[0]);
    int giants = 0;
    for (const chunk_t *chunk = world->chunks; chunk < world->chunks + WORLD_COLUMNS * WORLD_ROWS; chunk++) {
        for (const plant_t *plant = chunk->plants; plant < chunk->plants + chunk->plant_count; plant++) {
            v3_t to = v3_sub(plant->position, stop);
            giants += !strcmp(world->flora.models[plant->model].species->name, "buttressed-giant") &&
                      v3_length(to) < 12 && v3_dot(v3_unit(to), ahead) > 0.7f;
        }
    }
    assert_true(giants > 0);
}

TEST(every_seed_gives_a_dense_valley_that_can_be_walked) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        world_t *world = trail_world(seed);
        cover_t *cover = fresh_cover();
        check_plan(&valley_of(world)->site);
        check_giant_at_trailhead(world);
        check_surroundings(world, cover,
                           site_trail_point(&valley_of(world)->site, 0.9f * (float)seed / SEEDS));
        check_walk(world, cover);
    }
    /* Cover fades out over the last 15% of its reach. */
    for (int tier = 0; tier < TIER_COUNT; tier++)
        assert_between(0.85f * TIERS[tier].cover_reach, 12, COVER_REACH_MAX);
}

TEST(land_and_cover_come_back_the_same) {
    world_t *world = trail_world(SEEDS - 1);
    v3_t at = site_trail_point(&valley_of(world)->site, 0.3f);
    const chunk_t *chunk = world_chunk(world, at.x, at.z);
    static chunk_t again, east;
    chunk_shape(&again, &world->terrain, chunk->column, chunk->row);
    chunk_plant(&again, world_placement(world));
    assert_memory_equal(again.plants, chunk->plants, sizeof again.plants);
    chunk_shape(&east, &world->terrain, chunk->column + 1, chunk->row);
    for (int z = 0; z <= CHUNK_CELLS; z++)
        assert_memory_equal(&east.ground[z][0], &chunk->ground[z][CHUNK_CELLS], sizeof(ground_t));

    cover_t *cover = fresh_cover();
    int column = floori(at.x / PLOT_METRES), row = floori(at.z / PLOT_METRES);
    static cover_plot_t first;
    first = *cover_plot(cover, world, column, row);
    const cover_plot_t *slot = cover_plot(cover, world, column, row - COVER_SPAN);
    assert_ptr_equal(cover_plot(cover, world, column, row), slot);
    assert_true(first.layers[0].count > 100);
    assert_memory_equal(slot->plants, first.plants,
                        sizeof(plant_t) * (size_t)(first.layers[0].count + first.layers[1].count));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_gives_a_dense_valley_that_can_be_walked),
        cmocka_unit_test(land_and_cover_come_back_the_same),
    };
    return cmocka_run_group_tests_name("valley", tests, NULL, NULL);
}
