/* When lightning flashes, and when its thunder comes. */
#include "sim/storm.h"
#include "support.h"

enum { HERTZ = 120, SECONDS = 600 };

TEST(thunder_follows_every_stroke_and_no_stroke_has_over_three_flashes) {
    for (uint32_t seed = 0; seed < 5; seed++) {
        storm_t before = {0};
        bool rising = false;
        int flashes = 0, rolls = 0;
        double first_flash = -100, last_flash = -100;
        for (int tick = 0; tick < SECONDS * HERTZ; tick++) {
            const double now = (double)tick / HERTZ;
            const storm_t storm = storm_at(seed, now, 1);
            if (storm.flash > before.flash && !rising) {
                if (flashes++ == 0) {
                    /* Photo mode can make a second of four. */
                    assert_true(now - last_flash > 4);
                    first_flash = now;
                }
                last_flash = now;
            }
            if (storm.thunder && !before.thunder) {
                assert_between(flashes, 1, 3);
                assert_between(now - first_flash, 1.4, 4.6);
                flashes = 0;
                rolls++;
            }
            assert_between(storm_at(seed, now, 0.3f).flash, 0, 0);
            rising = storm.flash > before.flash;
            before = storm;
        }
        assert_between(rolls, 15, 25);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thunder_follows_every_stroke_and_no_stroke_has_over_three_flashes),
    };
    return cmocka_run_group_tests_name("storm", tests, NULL, NULL);
}
