/* Properties of the endless land, near the origin and 900 km out in each quadrant. */
#include "land/country/rivers.h"
#include "land/country/skies.h"
#include "support.h"
#include "world/vicinity/relief.h"

enum { COUNTRY_SEEDS = 6 };

static const spot_t REGIONS[] = {{0, -5000}, {9e5, 9e5}, {-9e5, 9e5}, {9e5, -9e5}, {-9e5, -9e5}};

static country_t country;

static spot_t spot_near(spot_t middle, float reach, rng_t *rng) {
    const float x = reach * rng_signed(rng);
    return spot_step(middle, x, reach * rng_signed(rng));
}

static float height_at(spot_t spot, float cell) {
    return country_at(&country, spot, cell).ground.height;
}

typedef void check_t(spot_t region, rng_t *rng);

static void in_every_region(check_t *check) {
    for (uint32_t seed = 0; seed < COUNTRY_SEEDS; seed++) {
        country_begin(&country, seed);
        rng_t rng = rng_make(seed);
        for (int i = 0; i < COUNT(REGIONS); i++) check(REGIONS[i], &rng);
    }
}

/* A step of 5 cm rises as a cliff would, at most. Half of them cross an edge of the drainage's blocks. */
static void check_continuity(spot_t region, rng_t *rng) {
    for (int i = 0; i < 2000; i++) {
        spot_t spot = spot_near(region, 12000, rng);
        if (i % 2) spot.x = round(spot.x / (DRAINAGE_CELL / 2)) * (DRAINAGE_CELL / 2) - 0.025;
        spot = i % 2 ? rivers_bend(country.seed, spot) : spot;
        assert_between(height_at(spot_step(spot, 0.1f, 0), 0) - height_at(spot_step(spot, -0.1f, 0), 0), -4,
                       4);
    }
}

TEST(the_ground_has_no_steps) {
    in_every_region(check_continuity);
}

static void check_coarse_heights(spot_t region, rng_t *rng) {
    for (int i = 0; i < 1000; i++) {
        const spot_t spot = spot_near(region, 20000, rng);
        const float cell = relief_cell(i % RELIEF_LEVELS);
        assert_between(height_at(spot, cell) - height_at(spot, 0), -1.2f * cell - 1, 1.2f * cell + 1);
    }
}

TEST(coarse_heights_stay_near_fine_ones) {
    in_every_region(check_coarse_heights);
}

static landform_t landform_of(const void *owner, spot_t spot, float cell) {
    (void)owner;
    return country_at(&country, spot, cell);
}

static void check_tile_edges(spot_t region, rng_t *rng) {
    static relief_t relief;
    const int level = rng_below(rng, RELIEF_LEVELS);
    const lattice_t at = lattice_at(region, RELIEF_TILE * relief_cell(level));
    for (int i = 0; i < 3; i++)
        relief_make_tile(&relief, (landscape_t){.at = landform_of}, level, at.column - (i == 1),
                         at.row - (i == 2));
    const relief_tile_t *own = relief_tile(&relief, level, at.column, at.row),
                        *west = relief_tile(&relief, level, at.column - 1, at.row),
                        *north = relief_tile(&relief, level, at.column, at.row - 1);
    for (int i = 0; i < RELIEF_TILE; i++) {
        assert_int_equal(west->corners[i][RELIEF_TILE - 1][1], own->corners[i][0][0]);
        assert_int_equal(north->corners[RELIEF_TILE - 1][i][2], own->corners[0][i][0]);
    }
    assert_null(relief_tile(&relief, level, at.column + RELIEF_TILES, at.row));
}

TEST(tiles_agree_at_their_edges) {
    in_every_region(check_tile_edges);
}

static int stretches_followed;

/* Down the middle of every river that comes near. */
static void check_rivers(spot_t region, rng_t *rng) {
    const drainage_block_t block = *drainage_block(&country.drainage, spot_near(region, 9000, rng));
    for (const stretch_t *stretch = block.stretches; stretch < block.stretches + block.count; stretch++) {
        assert_true(stretch->levels[1] <= stretch->levels[0]);
        assert_true(stretch->half_widths[1] >= stretch->half_widths[0] || stretch->levels[1] < 0);
        float lowest = INFINITY;
        for (int metres = 0; (float)metres < stretch->length; metres += 17) {
            const v3_t at = v3_step(stretch->from, stretch->direction, (float)metres);
            const landform_t form =
                country_at(&country, rivers_bend(country.seed, spot_step(block.corner, at.x, at.z)), 0);
            assert_between(form.level, 0, lowest + 0.05f);
            lowest = minf(lowest, form.level);
            /* Only a bar of gravel stands out of its bed, but a rill may sink into the beach. */
            if (form.level > 0.15f) assert_between(form.ground.height - form.level, -10, 0.9f);
        }
        stretches_followed += stretch->levels[0] > 0;
    }
}

TEST(rivers_never_climb_and_lie_in_their_beds) {
    in_every_region(check_rivers);
    assert_true(stretches_followed > 100);
}

static void check_any_order(spot_t region, rng_t *rng) {
    static country_t fresh;
    const spot_t spot = spot_near(region, 9000, rng);
    /* This one takes the same slots of the caches. */
    height_at(spot_step(spot, NODE_SIDE * DRAINAGE_CELL, 0), 0);
    country_begin(&fresh, country.seed);
    assert_between(height_at(spot, 0) - country_at(&fresh, spot, 0).ground.height, 0, 0);
}

TEST(a_spot_does_not_depend_on_what_was_asked_before) {
    in_every_region(check_any_order);
}

TEST(every_seed_has_sea_and_an_island_to_the_south_and_snow_to_the_north) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        country_begin(&country, seed);
        rng_t rng = rng_make(seed);
        float peak = 0, shower = 0;
        for (int i = 0; i < 1500; i++) {
            const spot_t spot = spot_near((spot_t){0, -13000}, 7000, &rng);
            peak = maxf(peak, height_at(spot, 64));
            shower = maxf(shower, skies_at(seed, spot).shower);
        }
        assert_between(peak, SNOW_LINE + 200, 4700);
        assert_between(shower, 0.5, 1);
        assert_between(skies_at(seed, HOME_MIDDLE).shower, 0, 0);
        float summit = 0;
        for (int i = 0; i < 40; i++)
            summit = maxf(summit, height_at(spot_near(country.island, 500, &rng), 0));
        assert_between(summit, 50, 400);
        /* No bridge of land leads out to it. */
        for (int i = 0; i < 24; i++) {
            float deepest = INFINITY;
            const v3_t way = v3_heading(TAU * (float)i / 24, 0);
            for (int metres = 600; metres < 2000; metres += 50)
                deepest = minf(
                    deepest,
                    height_at(spot_step(country.island, way.x * (float)metres, way.z * (float)metres), 8));
            assert_between(deepest, -99, -2);
        }
    }
}

static void check_open_water(spot_t region, rng_t *rng) {
    for (int i = 0; i < 4000; i++) {
        const landform_t form = country_at(&country, spot_near(region, 9000, rng), 16);
        if (form.outside < -12) assert_between(form.ground.clearing, 1, 1);
    }
}

TEST(no_forest_stands_in_a_lake_or_a_wide_river) {
    in_every_region(check_open_water);
}

TEST(every_biome_is_found_far_out_too) {
    country_begin(&country, 1);
    rng_t rng = rng_make(1);
    int found[BIOME_COUNT] = {0};
    for (int i = 0; i < 600; i++) {
        const spot_t middle = spot_near(REGIONS[1], 90000, &rng);
        for (int k = 0; k < 100; k++)
            found[country_at(&country, spot_near(middle, 800, &rng), 0).ground.biome]++;
    }
    for (biome_t biome = 0; biome < BIOME_COUNT; biome++) {
        if (found[biome] == 0) fail_msg("no %s", biome_name(biome));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_has_no_steps),
        cmocka_unit_test(coarse_heights_stay_near_fine_ones),
        cmocka_unit_test(tiles_agree_at_their_edges),
        cmocka_unit_test(rivers_never_climb_and_lie_in_their_beds),
        cmocka_unit_test(a_spot_does_not_depend_on_what_was_asked_before),
        cmocka_unit_test(every_seed_has_sea_and_an_island_to_the_south_and_snow_to_the_north),
        cmocka_unit_test(no_forest_stands_in_a_lake_or_a_wide_river),
        cmocka_unit_test(every_biome_is_found_far_out_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
