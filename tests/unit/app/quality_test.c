/* Automatic quality against models of the shapes that frame times take. */
#include "app/quality.h"
#include "core/rng.h"
#include "support.h"

typedef struct {
    float hertz;
    float gpu_ms; /* for a frame on high, at its full scale */
    float cpu_ms; /* a cost that no rung changes */
    bool strict;  /* a late frame waits for a whole refresh, and no frame is queued to make up for it */
} device_t;

typedef struct {
    int changes, lowest;
    float fps;
    float shares[RUNG_COUNT]; /* of the time */
} run_t;

static const int HIGH = (TIER_HIGH + 1) * RUNGS_PER_TIER - 1;

/* Pixels and their taps take two thirds of a frame, and triangles the rest. */
static float cost(const quality_t *quality) {
    const tier_t *high = &TIERS[TIER_HIGH], tier = quality_tier(quality, high);
    float taps = 0.6f + 0.4f * (float)tier.air_steps / (float)high->air_steps;
    return (2 * square(tier.render_scale / high->render_scale) * taps + tier.detail / high->detail) / 3;
}

/* Work varies by 5% from frame to frame, and the page's timer counts whole milliseconds. */
static run_t run(quality_t *quality, device_t device, double seconds) {
    double refresh = 1000 / device.hertz, shortest = refresh * fmax(floor(17.5 / refresh), 1);
    double finished = 0, shown = 0;
    run_t result = {.lowest = quality->rung};
    uint32_t frames = 0;
    for (; shown < seconds * 1000; frames++) {
        float noise = 0.95f + 0.1f * (float)(hash_u32(frames) % 1000) / 1000;
        double work = maxf(device.gpu_ms * cost(quality), device.cpu_ms) * noise;
        finished = fmax(finished, device.strict ? shown : shown - shortest) + work;
        double now = fmax(ceil(finished / refresh) * refresh, shown + shortest);
        int before = quality->rung;
        result.shares[before] += (float)((now - shown) / seconds / 1000);
        quality_count_frame(quality, (float)(round(now) - round(shown)));
        result.changes += quality->rung != before;
        result.lowest = mini(result.lowest, quality->rung);
        shown = now;
    }
    result.fps = (float)(frames / seconds);
    return result;
}

TEST(every_rung_costs_less_than_the_one_above) {
    for (int rung = 1; rung < RUNG_COUNT; rung++)
        assert_true(cost(&(quality_t){rung - 1}) < cost(&(quality_t){rung}));
}

TEST(a_fast_gpu_is_left_alone_on_any_display) {
    static const float HERTZ[] = {59.94f, 60, 75, 90, 120, 144, 165, 240};
    for (int i = 0; i < COUNT(HERTZ); i++) {
        quality_t quality = quality_start(TIER_HIGH);
        assert_int_equal(run(&quality, (device_t){HERTZ[i], 9, .strict = true}, 120).changes, 0);
    }
}

TEST(a_slightly_slow_gpu_loses_scale_and_keeps_its_tier) {
    for (int strict = 0; strict < 2; strict++) {
        quality_t quality = quality_start(TIER_HIGH);
        run_t result = run(&quality, (device_t){60, 20, .strict = strict}, 60);
        assert_int_equal(result.lowest / RUNGS_PER_TIER, TIER_HIGH);
        assert_between(result.fps, 55, 61);
    }
}

TEST(a_slow_gpu_soon_gets_about_60_fps_at_the_best_rung_that_can_and_stays) {
    static const float HERTZ[] = {60, 75, 144};
    for (int shape = 0; shape < 2 * COUNT(HERTZ); shape++) {
        for (int ms = 15; ms <= 50; ms++) {
            const device_t device = {HERTZ[shape / 2], (float)ms, .strict = shape % 2};
            quality_t quality = quality_start(TIER_HIGH);
            run(&quality, device, 8);
            assert_between(run(&quality, device, 100).fps, 54, 76);
            run_t later = run(&quality, device, 1200);
            assert_between(later.changes, 0, 6);
            /* Two rungs higher would not fit a refresh. */
            if (quality.rung + 2 <= HIGH)
                assert_true(device.gpu_ms * cost(&(quality_t){quality.rung + 2}) > 13.3f);
        }
    }
}

TEST(a_hopeless_gpu_ends_at_the_bottom) {
    quality_t quality = quality_start(TIER_HIGH);
    run(&quality, (device_t){60, 900}, 30);
    assert_between(run(&quality, (device_t){60, 900}, 600).shares[0], 0.98, 1.01);
}

TEST(a_cap_of_30_fps_or_a_slow_cpu_gets_its_quality_back) {
    static const device_t HELD[] = {{30, 9}, {50, 9}, {60, 9, .cpu_ms = 24}};
    for (int i = 0; i < COUNT(HELD); i++) {
        quality_t quality = quality_start(TIER_HIGH);
        assert_int_equal(run(&quality, HELD[i], 6).lowest, 0);
        assert_int_equal(quality.rung, HIGH);
        assert_int_equal(run(&quality, HELD[i], 600).changes, 0);
    }
}

TEST(a_slow_gpu_under_a_cap_keeps_only_the_steps_that_gained) {
    quality_t quality = quality_start(TIER_HIGH);
    const device_t device = {30, 50, .strict = true};
    run(&quality, device, 60);
    assert_between(run(&quality, device, 60).fps, 29, 31);
    assert_int_equal(quality.rung / RUNGS_PER_TIER, TIER_MEDIUM);
}

TEST(when_a_cap_is_lifted_it_aims_for_60_fps_again) {
    quality_t quality = quality_start(TIER_HIGH);
    run(&quality, (device_t){30, 22}, 30);
    run(&quality, (device_t){60, 22}, 10);
    assert_between(run(&quality, (device_t){60, 22}, 30).fps, 55, 61);
}

TEST(a_hitch_changes_nothing) {
    static const float HITCHES[][5] = {{100}, {5000}, {300, 250}, {90, 120, 80, 70, 60}};
    for (int i = 0; i < COUNT(HITCHES); i++) {
        quality_t quality = quality_start(TIER_HIGH);
        for (int round = 0; round < 20; round++) {
            for (int j = 0; j < 5 && HITCHES[i][j] > 0; j++) quality_count_frame(&quality, HITCHES[i][j]);
            assert_int_equal(run(&quality, (device_t){60, 9}, 3.1).lowest, HIGH);
        }
    }
}

TEST(it_climbs_back_when_a_load_has_passed) {
    quality_t quality = quality_start(TIER_HIGH);
    assert_between(run(&quality, (device_t){60, 45}, 15).lowest, 0, RUNGS_PER_TIER);
    run(&quality, (device_t){60, 9}, 180);
    assert_int_equal(quality.rung, HIGH);
}

TEST(a_load_that_comes_and_goes_does_not_make_it_oscillate) {
    static const device_t HEAVY[] = {{60, 21}, {60, 9, .cpu_ms = 24}};
    for (int i = 0; i < COUNT(HEAVY); i++) {
        quality_t quality = quality_start(TIER_HIGH);
        int late_changes = 0;
        for (int round = 0; round < 30; round++) {
            int changes = run(&quality, (device_t){60, 12}, 10).changes + run(&quality, HEAVY[i], 10).changes;
            if (round >= 10) late_changes += changes;
        }
        assert_between(late_changes, 0, 2);
        assert_between(quality.rung, HIGH - 1, HIGH);
    }
}

TEST(it_climbs_one_tier_above_its_start_and_keeps_what_was_baked) {
    quality_t quality = quality_start(TIER_LOW);
    run(&quality, (device_t){60, 2}, 120);
    tier_t tier = quality_tier(&quality, &TIERS[TIER_LOW]);
    assert_string_equal(tier.name, "medium");
    assert_true(tier.render_scale == TIERS[TIER_MEDIUM].render_scale);
    assert_int_equal(tier.cached_shadow_size, TIERS[TIER_LOW].cached_shadow_size);
    assert_int_equal(tier.finest_level, TIERS[TIER_LOW].finest_level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rung_costs_less_than_the_one_above),
        cmocka_unit_test(a_fast_gpu_is_left_alone_on_any_display),
        cmocka_unit_test(a_slightly_slow_gpu_loses_scale_and_keeps_its_tier),
        cmocka_unit_test(a_slow_gpu_soon_gets_about_60_fps_at_the_best_rung_that_can_and_stays),
        cmocka_unit_test(a_hopeless_gpu_ends_at_the_bottom),
        cmocka_unit_test(a_cap_of_30_fps_or_a_slow_cpu_gets_its_quality_back),
        cmocka_unit_test(a_slow_gpu_under_a_cap_keeps_only_the_steps_that_gained),
        cmocka_unit_test(when_a_cap_is_lifted_it_aims_for_60_fps_again),
        cmocka_unit_test(a_hitch_changes_nothing),
        cmocka_unit_test(it_climbs_back_when_a_load_has_passed),
        cmocka_unit_test(a_load_that_comes_and_goes_does_not_make_it_oscillate),
        cmocka_unit_test(it_climbs_one_tier_above_its_start_and_keeps_what_was_baked),
    };
    return cmocka_run_group_tests_name("quality", tests, NULL, NULL);
}
