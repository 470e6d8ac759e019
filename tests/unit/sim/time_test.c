/* The clock, the rain, the light that follows them, and the tour. */
#include "packet/weather.h"
#include "render/light/daylight.h"
#include "sim/camera/tour.h"
#include "sim/climate.h"
#include "support.h"

TEST(a_day_lasts_forty_minutes_once_the_clock_runs) {
    climate_t climate = climate_start();
    climate_advance(&climate, 1, 600);
    assert_between(climate.hour, DEFAULT_HOUR, DEFAULT_HOUR);
    climate.running = true;
    climate_advance(&climate, 1, 1200);
    assert_between(climate.hour - (DEFAULT_HOUR - 12), -1e-4, 1e-4);
    climate.speed = 10;
    climate_advance(&climate, 1, 120);
    assert_between(climate.hour - DEFAULT_HOUR, -1e-4, 1e-4);
}

TEST(showers_come_and_go_gradually_and_the_ground_dries_after_them) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        climate_t climate = climate_start();
        climate.running = true;
        int wet = 0, drying = 0;
        const int seconds = 8 * (int)DAY_SECONDS;
        for (int i = 0; i < seconds; i++) {
            float before = climate.rain;
            climate_advance(&climate, seed, 1);
            assert_between(climate.rain - before, -0.08, 0.08);
            wet += climate.rain > DRIZZLE;
            drying += climate.rain == 0 && climate.soak > 0;
        }
        assert_between((float)wet / (float)seconds, 0.1, 0.45);
        assert_true(drying > 100);
    }
    climate_t held = climate_start();
    held.running = true;
    climate_hold_rain(&held, 0.9f);
    climate_advance(&held, 1, DAY_SECONDS);
    assert_between(held.rain, 0.9f, 0.9f);
    assert_between(held.soak, 1, 1);
}

TEST(daylight_never_jumps) {
    const int frames = 60 * (int)DAY_SECONDS;
    daylight_t before = daylight_at(0, 0);
    for (int i = 1; i <= frames; i++) {
        daylight_t light = daylight_at(24 * (float)(i % frames) / (float)frames, 0);
        /* Against what it is already, or the night sky's glow. */
        assert_between(fabsf(light.colour.y - before.colour.y) / (before.colour.y + 0.02f), 0, 0.01);
        assert_between(fabsf(light.sun_strength - before.sun_strength) / (before.sun_strength + 0.02f), 0,
                       0.01);
        assert_between(fabsf(light.mist - before.mist) / before.mist, 0, 0.001);
        if (v3_distance(light.direction, before.direction) > 0.001f) assert_between(light.colour.y, 0, 0);
        before = light;
    }
}

TEST(pre_exposure_never_jumps_and_keeps_the_sky_near_one_brightness) {
    const int frames = 60 * (int)DAY_SECONDS;
    for (int tenths = 0; tenths <= 10; tenths += 2) {
        frame_block_t before = {0};
        for (int i = 0; i <= frames; i++) {
            const daylight_t light =
                daylight_at(24 * (float)(i % frames) / (float)frames, (float)tenths / 10);
            frame_block_t frame = {0};
            daylight_describe(&light, &frame);
            const float pre_exposure = frame.pre_exposure, sky = frame.sky_unit;
            assert_between(sky, 8, 128);
            if (i > 0) {
                assert_between(pre_exposure / before.pre_exposure, 0.995, 1.005);
                assert_between(light.dimming - before.dimming_stops, -0.002, 0.002);
            }
            before = frame;
        }
    }
}

TEST(the_tour_lingers_at_every_stop_turns_gently_and_begins_again) {
    static sim_t sim;
    sim = (sim_t){trail_world(7), fresh_cover()};
    sim_go_to(&sim, TRAIL, STOP_T[0]);
    tour_t tour = tour_start(&sim, TRAIL);
    float stood[STOP_COUNT] = {0}, heading = sim.walker.heading;
    while (!tour_advance(&tour, &sim, 0.1)) {
        assert_between(sim.time, 0, 520);
        assert_between(fabsf(remainderf(sim.walker.heading - heading, TAU)) / 0.1f, 0, 30 * DEGREES);
        heading = sim.walker.heading;
        for (int i = 0; i < STOP_COUNT; i++)
            stood[i] += fabsf(sim_progress(&sim, TRAIL) - STOP_T[i]) < 0.5f / TRAIL_LENGTH ? 0.1f : 0;
    }
    for (int i = 0; i < STOP_COUNT; i++) assert_between(stood[i], 10, 18);
    assert_between(sim_progress(&sim, TRAIL) - STOP_T[0], -0.002, 0.002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_day_lasts_forty_minutes_once_the_clock_runs),
        cmocka_unit_test(showers_come_and_go_gradually_and_the_ground_dries_after_them),
        cmocka_unit_test(daylight_never_jumps),
        cmocka_unit_test(pre_exposure_never_jumps_and_keeps_the_sky_near_one_brightness),
        cmocka_unit_test(the_tour_lingers_at_every_stop_turns_gently_and_begins_again),
    };
    return cmocka_run_group_tests_name("time", tests, NULL, NULL);
}
