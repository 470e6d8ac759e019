/* The binning of lamps, against brute force. */
#include "render/light/clusters.h"
#include "support.h"

static const v3_t EYE = {{100, 40, 200}};
static lamps_t lamps;
static clusters_t clusters;

static frame_block_t fill(void) {
    const camera_t camera = {EYE, v3(0, 0, -1), WALKER_FOV};
    const view_t view = view_perspective(EYE, view_axes(camera, 16.0f / 9), 0, 0);
    frame_block_t frame = {.lamp_exposure = NIGHT_LAMP_EXPOSURE};
    clusters_fill(&clusters, &lamps, &view, &frame);
    return frame;
}

/* Relative to the eye, from 0.5 to 600 m ahead. */
static v3_t point_in_view(rng_t *rng) {
    const float ahead = 0.5f * exponential(7.1f * rng_unit(rng));
    v3_t point = v3_jitter(v3(0, 0, 0), 0.5f * ahead, rng);
    point.z = -ahead;
    return point;
}

static bool in_cluster(int index, v3_t point) {
    const int member = index % LAMP_GROUP;
    uint32_t bits = 1U << member % 32;
    for (int axis = 0; axis < 3; axis++)
        bits &= clusters.groups[index / LAMP_GROUP].slabs[axis][clusters_slab(point.raw[axis])][member / 32];
    return bits;
}

TEST(a_cluster_has_every_lamp_that_reaches_its_points_and_few_others) {
    for (uint32_t seed = 0; seed < 8; seed++) {
        rng_t rng = rng_make(seed);
        lamps.count = 0;
        for (int i = seed ? 256 + rng_below(&rng, 300) : LAMP_MAX; i > 0; i--) {
            const v3_t place = v3_add(EYE, v3_jitter(point_in_view(&rng), 12, &rng));
            lamps_add(&lamps, (lamp_t){place, v3(1, 1, 1), rng_between(&rng, 0.3f, 9), 0.2f});
        }
        fill();
        int reaching = 0, visited = 0;
        for (int probe = 0; probe < 200; probe++) {
            const v3_t point = point_in_view(&rng);
            int expected = 0, found = 0;
            for (int i = 0; i < lamps.count; i++)
                expected += v3_distance(v3_sub(lamps.all[i].position, EYE), point) < lamps.all[i].reach;
            for (int i = 0; i < clusters.count; i++) {
                if (!in_cluster(i, point)) continue;
                const float *place = clusters.groups[i / LAMP_GROUP].places[i % LAMP_GROUP];
                found += v3_distance(v3(place[0], place[1], place[2]), point) < place[3];
                visited++;
            }
            assert_int_equal(found, expected);
            reaching += expected;
        }
        assert_between(visited, maxi(reaching, 100), 4 * reaching);
    }
}

TEST(the_brightest_at_the_eye_comes_first_and_those_out_of_view_are_left_out) {
    lamps.count = 0;
    lamps_add(&lamps, (lamp_t){v3_add(EYE, v3(0, 0, -9)), v3(0.2f, 0.1f, 0), 5, 0.2f});
    lamps_add(&lamps, (lamp_t){v3_add(EYE, v3(0, 0, 9)), v3(9, 9, 9), 5, 0.2f});
    lamps_add(&lamps, (lamp_t){v3_add(EYE, v3(0, 0, -2)), v3(0.2f, 0.1f, 0), 5, 0.2f});
    const frame_block_t frame = fill();
    assert_int_equal(frame.lamp_count, 2);
    assert_int_equal(frame.misty_lamp_count, 2);
    assert_between(frame.lamp_shadow, 1, 1);
    assert_between(clusters.groups[0].places[0][2], -2, -2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cluster_has_every_lamp_that_reaches_its_points_and_few_others),
        cmocka_unit_test(the_brightest_at_the_eye_comes_first_and_those_out_of_view_are_left_out),
    };
    return cmocka_run_group_tests_name("clusters", tests, NULL, NULL);
}
