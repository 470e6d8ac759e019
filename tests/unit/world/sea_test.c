/* The coast, and the waves as the CPU has them. */
#include "packet/sea.h"
#include "support.h"

#include "dunes.h"

static const spot_t REGIONS[] = {{500, 2400}, {9e5, -9e5}};
static const float WINDS[] = {0, 0.3f, 0.65f, 1};

static world_t *world;

static void begin(uint32_t seed) {
    arena_t arena = test_heap();
    world = world_begin(seed, 0, 0, &arena);
}

/* The first of a spiral of spots that is so far inshore, and away from any river's mouth. */
static spot_t find_coast(spot_t from, range_t inshore, float spacing) {
    for (int i = 0; i < 400000; i++) {
        const v3_t way = v3_scale(v3_heading(2.39996f * (float)i, 0), spacing * sqrtf((float)i));
        const landform_t form = world_landform(world, spot_step(from, way.x, way.z), 0);
        if (form.inshore >= inshore.min && form.inshore <= inshore.max && form.fresh == 0)
            return spot_step(from, way.x, way.z);
    }
    fail_msg("there is no such coast");
    return from;
}

static const range_t OPEN_SEA = {-SHORE_REACH, -900};

TEST(the_significant_height_is_the_spectrums) {
    begin(3);
    const spot_t spot = find_coast(REGIONS[0], OPEN_SEA, 100);
    rng_t rng = rng_make(1);
    for (int i = 0; i < COUNT(WINDS); i++) {
        const sea_t sea = sea_under(world->seed, WINDS[i]);
        double wanted = 0, sum = 0, squares = 0;
        for (int k = 1; k < 4000; k++) wanted += 0.003 * sea_spectrum(WINDS[i], 0.003f * (float)k);
        enum { SAMPLES = 3000 };
        for (int k = 0; k < SAMPLES; k++) {
            const double height = sea_height(&sea, world, spot, 2e4 * rng_unit(&rng));
            sum += height / SAMPLES;
            squares += height * height / SAMPLES;
        }
        assert_between(sqrt((squares - sum * sum) / wanted), 0.9, 1.1);
        if (WINDS[i] == 1) assert_between(4 * sqrt(wanted), 2.5, 4.5);
    }
}

/* It follows each wave in, and takes its height from the surface itself as its white water begins. */
TEST(breakers_begin_at_about_three_quarters_of_the_depth) {
    rng_t rng = rng_make(2);
    for (int i = 0; i < 200; i++) {
        const float usual = sea_under(1, WINDS[i % COUNT(WINDS)]).surf_height;
        const float x = COAST_PERIOD * rng_unit(&rng), z = COAST_PERIOD * rng_unit(&rng),
                    wave = (float)(i + 8);
        float offing = 400;
        while (surf_broken(surf_breaker(surf_travel(offing), 0, usual * surf_size(x, z, wave)).strain) == 0)
            offing -= 0.1f;
        float crest = -9, trough = 9;
        for (int k = 0; k < 1200; k++) {
            const float clock = wave - 6 + 0.005f * (float)k - surf_travel(offing) + 3;
            const float turns = surf_arrival(x, z, clock) + surf_travel(offing) - wave;
            if (turns < -SURF_LEAD || turns > 1 - SURF_LEAD) continue;
            const float level = surf_level(x, z, clock, -offing, -shore_depth(offing), usual);
            crest = maxf(crest, level);
            trough = minf(trough, level);
        }
        assert_between((crest - trough) / shore_depth(offing), 0.6, 1);
    }
}

TEST(waves_come_in_sets_and_run_up_the_beach_and_drain) {
    begin(2);
    const sea_t sea = sea_under(world->seed, 0.3f);
    const spot_t spot = find_coast(REGIONS[0], (range_t){3, 4}, 3);
    const float ground = world_landform(world, spot, 0).ground.height;
    int floods = 0;
    range_t edges = {99, 0};
    bool was_wet = false;
    float edge = 0;
    for (int i = 0; i < (int)(10 * 21 * SURF_SECONDS); i++) {
        const bool wet = sea_height(&sea, world, spot, 0.1 * i) > ground + 0.002f;
        edge = maxf(edge, sea_surf(&sea, spot, 0, 0.1 * i).edge);
        floods += wet && !was_wet;
        if (was_wet && !wet && floods > 1) edges = (range_t){minf(edges.min, edge), maxf(edges.max, edge)};
        if (!wet) edge = 0;
        was_wet = wet;
    }
    assert_in_range(floods, 20, 22);
    assert_between(edges.max / edges.min, 1.25, 2.5);
    assert_between(edges.max, 8, SWASH_REACH);
}

/* Even in a gale. Ground under sea level is always the sea's bed or a river's. */
TEST(there_is_no_sea_inland_or_under_a_dry_hollow) {
    rng_t rng = rng_make(3);
    for (uint32_t seed = 1; seed <= 6; seed++) {
        begin(seed);
        const sea_t sea = sea_under(seed, 1);
        const spot_t middle = find_coast(REGIONS[seed % 2], (range_t){0, 60}, 150);
        for (int i = 0; i < 20000; i++) {
            const float x = 2500 * rng_signed(&rng);
            const spot_t spot = spot_step(middle, x, 2500 * rng_signed(&rng));
            const landform_t form = world_landform(world, spot, 0);
            const float over = sea_height(&sea, world, spot, i) - maxf(form.ground.height, form.level);
            if (form.inshore >= SWASH_REACH || form.ground.height > HIGHEST_WAVE)
                assert_between(over, -1e4, 1e-4);
            const sounding_t sounding = world_sounding(world, spot);
            if (sounding.ground.height < -0.05f && sounding.depth == 0)
                fail_msg("seed %u: a dry hollow at %.1f %.1f", seed, spot.x, spot.z);
            if (form.inshore > 2 && form.outside > 3) assert_between(form.ground.height, 0, 1e4);
        }
    }
}

/* The mean size of the second difference in height, along a line in space or in time. Rounding would raise
 * it. */
static double roughness(const sea_t *sea, spot_t spot, double time, float metres, double seconds) {
    double sum = 0;
    for (int i = 0; i < 400; i++) {
        float heights[3];
        for (int k = 0; k < 3; k++)
            heights[k] =
                sea_height(sea, world, spot_step(spot, metres * (float)k, 0), time + 0.37 * i + seconds * k);
        sum += fabsf(heights[0] - 2 * heights[1] + heights[2]);
    }
    return sum / 400;
}

TEST(after_eight_hours_and_900_km_out_the_waves_are_as_smooth) {
    begin(1);
    const sea_t sea = sea_under(1, 0.3f);
    const range_t PLACES_AT[] = {OPEN_SEA, {-72, -68}};
    for (int i = 0; i < 2 * COUNT(PLACES_AT); i++) {
        const float metres = i & 1 ? 0.1f : 0;
        const double seconds = i & 1 ? 0 : 1.0 / 30;
        const double first =
            roughness(&sea, find_coast(REGIONS[0], PLACES_AT[i / 2], 20), 0, metres, seconds);
        const spot_t far =
            find_coast(find_coast(REGIONS[1], (range_t){-1400, -20}, 300), PLACES_AT[i / 2], 20);
        assert_between(roughness(&sea, far, 8 * 3600, metres, seconds) / first, 0.5, 1.5);
    }
}

TEST(dunes_have_gentle_backs_and_slip_faces_and_move_downwind) {
    rng_t rng = rng_make(4);
    double backs = 0, back_count = 0, faces = 0, face_count = 0;
    for (int i = 0; i < 4000; i++) {
        const float along = COAST_PERIOD * rng_unit(&rng), across = COAST_PERIOD * rng_unit(&rng),
                    step = 0.05f;
        const Dune dune = dune_at(along, across, 1, 0.01f);
        const float slope = hypotf(dune_at(along + step, across, 1, 0.01f).height - dune.height,
                                   dune_at(along, across + step, 1, 0.01f).height - dune.height) /
                            step;
        /* The lowest 3 m of a face are its apron. Dry sand rests at 30 to 34 degrees. */
        if (dune.past_brink > 0.3f && dune.height > 3) faces += atanf(slope) / DEGREES, face_count++;
        if (dune.past_brink < 0) backs += atanf(slope) / DEGREES, back_count++;
    }
    assert_between(faces / face_count, 30, 34);
    assert_between(backs / back_count, 6, 15);

    begin(1);
    spot_t spot = {2000, 1200};
    while (world_landform(world, spot, 0).dunes < 1) spot = spot_step(spot, 3, 20);
    const float metres = 6;
    float highest = 0;
    for (int i = 0; i < 20; i++, spot = spot_step(spot, 1.1f, 0)) {
        const spot_t downwind = spot_step(spot, metres * WIND_X, metres * WIND_Z);
        if (world_landform(world, spot, 0).dunes < 1 || world_landform(world, downwind, 0).dunes < 1)
            continue;
        world->clock = 0;
        const float before =
            world_sounding(world, spot).ground.height - world_landform(world, spot, 0).ground.height;
        world->clock = metres / DUNE_SPEED;
        const float after =
            world_sounding(world, downwind).ground.height - world_landform(world, downwind, 0).ground.height;
        assert_between(after - before, -0.02, 0.02);
        highest = maxf(highest, before);
    }
    assert_between(highest, 0.3, DUNE_HEIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_significant_height_is_the_spectrums),
        cmocka_unit_test(breakers_begin_at_about_three_quarters_of_the_depth),
        cmocka_unit_test(waves_come_in_sets_and_run_up_the_beach_and_drain),
        cmocka_unit_test(there_is_no_sea_inland_or_under_a_dry_hollow),
        cmocka_unit_test(after_eight_hours_and_900_km_out_the_waves_are_as_smooth),
        cmocka_unit_test(dunes_have_gentle_backs_and_slip_faces_and_move_downwind),
    };
    return cmocka_run_group_tests_name("sea", tests, NULL, NULL);
}
