/* The ways out of the valley, and the views beyond it. */
#include "core/angles.h"
#include "places/footpath/footpath.h"
#include "places/lookout/lookout.h"
#include "places/townsite/townsite.h"
#include "sim/walker/walker.h"
#include "support.h"

#ifndef WALKED_SEEDS
#define WALKED_SEEDS 8
#endif
#ifndef PLANNED_SEEDS
#define PLANNED_SEEDS 25
#endif

static landform_t form_at(const world_t *world, v3_t at) {
    const landform_t form = country_at(world->country, (spot_t){at.x, at.z}, 0);
    return (landform_t){terrain_ground(&world->terrain, at.x, at.z), form.level, form.outside, form.flow,
                        form.foam};
}

static v3_t eye_at(const named_view_t *view) {
    return v3_step(view->position, V3_UP, WALKER_EYE_HEIGHT);
}

/* Whether the land, with trees of this height on what is wooded and far from both, leaves a line clear. */
static bool in_sight(const world_t *world, v3_t eye, v3_t target, float trees) {
    const float length = v3_distance(eye, target);
    for (float metres = 0.5f; metres < 0.97f * length; metres *= 1.04f) {
        const v3_t at = v3_mix(eye, target, metres / length);
        const ground_t ground = terrain_ground(&world->terrain, at.x, at.z);
        if (ground.height + (metres > 110 ? trees * (1 - ground.clearing) : 0) > at.y) return false;
    }
    return true;
}

/* From one end to the other with no jump, heading for the tread a pace ahead. */
static void walk(const world_t *world, const path_t *path, bool back) {
    const float seconds = 1 / 30.0f, sense = back ? -1 : 1, end = back ? 0 : path_length(path);
    float along = path_length(path) - end, reached = along, waited = 0;
    walker_t walker = walker_stand(world, v3_step(path_point(path, along), V3_UP, WALKER_EYE_HEIGHT), 0, 0);
    while (fabsf(along - end) > 0.4f) {
        walker.heading = heading_of(v3_sub(path_point(path, along + sense), walker.feet));
        walker_step(&walker, world, (intent_t){.forward = 1, .sprint = true}, seconds);
        const v3_t feet = walker.feet;
        const path_nearest_t nearest = path_nearest(path, feet.x, feet.z);
        along = nearest.along;
        waited += seconds;
        if (sense * (along - reached) > 1) reached = along, waited = 0;
        const float over = feet.y - path_point(path, along).y;
        const float wading = world_floor(world, feet) - feet.y;
        CHECK(world->seed, waited < 2 && fabsf(nearest.offset) < 0.6f && fabsf(over) < 0.6f && wading < 0.2f,
              "at %.1f of %d (%.1f, %.1f, %.1f): %.2f m aside, %.2f over, %.2f in water, on a slope of %.2f",
              along, path->count, feet.x, feet.y, feet.z, nearest.offset, over, wading,
              v3_length(world_slope(world, feet.x, feet.z)));
    }
}

TEST(both_paths_can_be_walked_from_the_trail_to_their_ends) {
    for (uint32_t seed = 0; seed < WALKED_SEEDS; seed++) {
        world_t *world = ways_world(seed);
        const ways_t *ways = &world->scenery.ways;
        assert_ptr_equal(ways->paths[TRAIL], &valley_of(world)->site.trail);
        assert_int_equal(ways->path_count, 3);
        for (int i = 1; i < ways->path_count; i++) {
            const v3_t start = ways->paths[i]->points[0];
            assert_between(path_nearest(ways->paths[TRAIL], start.x, start.z).offset, -0.1, 0.1);
            make_chunks_along(world, ways->paths[i]);
            walk(world, ways->paths[i], false);
            if (seed % 4 == 0) walk(world, ways->paths[i], true);
        }
    }
}

static void check_valley(const world_t *world) {
    const site_t *site = &valley_of(world)->site;
    const ways_t *ways = &world->scenery.ways;
    rng_t rng = rng_make(world->seed);
    for (int i = 0; i < 3000; i++) {
        /* Anywhere, along the rim, and most of all by the new paths. */
        v3_t at = v3(SITE_WIDTH * rng_unit(&rng), 0, 0);
        if (i % 8 == 1) at.z = SITE_DEPTH * rng_unit(&rng);
        if (i % 8 > 1) at = v3_jitter(path_point(ways->paths[1 + i % 2], 130 * rng_unit(&rng)), 3, &rng);
        if (at.z < 0 || at.z > SITE_DEPTH) continue;
        const float moved =
            terrain_ground(&world->terrain, at.x, at.z).height - site_ground(site, at.x, at.z).height;
        CHECK(world->seed, fabsf(moved) < 1, "the ground at %.1f, %.1f has moved by %.2f m", at.x, at.z,
              moved);
    }
    for (int i = 0; i < STOP_COUNT; i++) {
        const v3_t at = site_trail_point(site, STOP_T[i]);
        assert_true(terrain_ground(&world->terrain, at.x, at.z).height ==
                    site_ground(site, at.x, at.z).height);
    }
}

static void check_footing(const world_t *world) {
    static const char *const NAMES[] = {"lookout", "river", "range"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        const v3_t feet = ways_view_named(&world->scenery.ways, NAMES[i])->position;
        const landform_t form = form_at(world, feet);
        const float slope = v3_length(terrain_slope(&world->terrain, feet.x, feet.z));
        CHECK(world->seed,
              fabsf(form.ground.height - feet.y) < 0.2f && feet.y > landform_surface(&form) &&
                  form.ground.wetness < UNDER_WATER && slope < STEEPEST_SLOPE,
              "%s is %.2f m over ground of slope %.2f and wetness %.2f", NAMES[i],
              feet.y - form.ground.height, slope, form.ground.wetness);
    }
    const v3_t air = ways_view_named(&world->scenery.ways, "air")->position;
    assert_between(air.y - form_at(world, air).ground.height, 299, 301);
}

static void check_lookout(const world_t *world) {
    const named_view_t *view = ways_view_named(&world->scenery.ways, "lookout");
    const v3_t eye = eye_at(view), temple = valley_of(world)->site.temple.centre;
    assert_between(view->position.y - temple.y, 150, 250);
    assert_between(path_length(world->scenery.ways.paths[view->path]) / WALK_SPEED / 60, 3, 8);
    CHECK(world->seed, in_sight(world, eye, v3_step(temple, V3_UP, 5), 0), "the temple is hidden");
    int sea = 0;
    for (int i = -10; i <= 10; i++) {
        const v3_t at =
            v3_flat(v3_step(eye, v3_heading(heading_of(view->direction) + 3 * DEGREES * (float)i, 0), 7000));
        sea += form_at(world, at).ground.height < 0 && in_sight(world, eye, at, 30);
    }
    CHECK(world->seed, sea >= 3, "the sea is seen on only %d bearings", sea);
    /* The line to the island's hills is followed only as far as the sea, as they hide one another. */
    const v3_t island = v3_step(spot_offset((spot_t){0}, world->country->island), V3_UP, 60);
    CHECK(world->seed, in_sight(world, eye, v3_mix(eye, island, 0.6f), 20), "the island is hidden");
}

static void check_footpath(const world_t *world) {
    const footpath_t *footpath = state_of(world, &FOOTPATH);
    const path_t *path = &footpath->tread.path;
    const area_t *town = state_of(world, &TOWNSITE);
    int by_water = 0;
    for (int i = 0; i < path->count; i += 10) {
        by_water += 10 * (form_at(world, path->points[i]).outside < 15);
        assert_true(area_distance(town, path->points[i]) > 0);
    }
    CHECK(world->seed, (float)by_water > 0.7f * path_length(path), "only %d m are by the water", by_water);
    assert_in_range(footpath->course.bridge_count, 2, COURSE_BRIDGE_MAX);
    for (int i = 0; i < footpath->course.bridge_count; i++) {
        const bridge_t *bridge = &footpath->course.bridges[i];
        assert_true(form_at(world, v3_mix(bridge->from, bridge->to, 0.5f)).outside < 0);
    }
    const v3_t end = path->points[path->count - 1];
    CHECK(world->seed, form_at(world, end).ground.biome == BIOME_BEACH, "the footpath ends in %s",
          biome_name(form_at(world, end).ground.biome));
    assert_between(area_distance(town, end), 0, 450);

    const named_view_t *view = ways_view_named(&world->scenery.ways, "river");
    float foam = 0;
    for (int metres = 5; metres < 76; metres += 2) {
        const landform_t form = form_at(world, v3_step(view->position, view->direction, (float)metres));
        if (form.ground.height < form.level) foam = maxf(foam, form.foam);
    }
    CHECK(world->seed, foam > 0.05f && view->direction.x > -0.7f, "the river's view has %.2f of foam", foam);
}

static void check_townsite(const world_t *world) {
    const area_t *town = state_of(world, &TOWNSITE);
    for (int i = 0; i < 60; i++) {
        const v3_t at =
            v3_step(town->centre, v3_heading(2.4f * (float)i, 0), town->radius * sqrtf((float)i / 60));
        const landform_t form = form_at(world, at);
        CHECK(world->seed, form.ground.height > form.level && form.ground.height < form.level + 12,
              "the town's site is %.1f m over the water", form.ground.height - form.level);
    }
}

static void check_range(const world_t *world) {
    const named_view_t *view = ways_view_named(&world->scenery.ways, "range");
    const v3_t eye = eye_at(view), ahead = v3_unit(v3_flat(view->direction));
    assert_between(view->position.y - SNOW_LINE, -500, 300);
    v3_t peak = v3_step(eye, ahead, 1);
    for (int metres = 300; metres < 5000; metres += 50) {
        v3_t at = v3_step(eye, ahead, (float)metres);
        at.y = form_at(world, at).ground.height;
        if (v3_unit(v3_sub(at, eye)).y > v3_unit(v3_sub(peak, eye)).y) peak = at;
    }
    CHECK(world->seed, peak.y > eye.y + 150 && in_sight(world, eye, v3_step(peak, V3_UP, 30), 0),
          "the skyline is %.0f m up and %.0f m off", peak.y - eye.y, level_distance(peak, eye));
}

TEST(every_seed_has_its_ways_and_views) {
    for (uint32_t seed = 0; seed < PLANNED_SEEDS; seed++) {
        const world_t *world = ways_world(seed);
        check_valley(world);
        check_footing(world);
        check_lookout(world);
        check_footpath(world);
        check_townsite(world);
        check_range(world);
    }
}

TEST(the_nearest_point_of_a_path_that_doubles_back_is_exact) {
    static path_t path;
    v3_t corners[40];
    for (int i = 0; i < COUNT(corners); i++) corners[i] = v3(i % 4 < 2 ? 0 : 23, 0, 2.5f * (float)i);
    path_through(&path, corners, COUNT(corners), 1);
    rng_t rng = rng_make(1);
    for (int i = 0; i < 2000; i++) {
        const v3_t at = v3_jitter(v3(11, 0, 50), i % 2 ? 30 : 300, &rng);
        float least = 1e9f;
        for (int k = 0; k < path.count; k++) least = minf(least, level_distance(path.points[k], at));
        assert_between(fabsf(path_nearest(&path, at.x, at.z).offset) - least, -0.51, 0.51);
        assert_between(fabsf(path_nearest_within(&path, at.x, at.z, 5).offset), minf(least - 0.51f, 5),
                       least + 0.51f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_point_of_a_path_that_doubles_back_is_exact),
        cmocka_unit_test(every_seed_has_its_ways_and_views),
        cmocka_unit_test(both_paths_can_be_walked_from_the_trail_to_their_ends),
    };
    return cmocka_run_group_tests_name("ways", tests, NULL, NULL);
}
