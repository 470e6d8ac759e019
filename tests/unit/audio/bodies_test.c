/* The calls of animals that can be seen. */
#include "meter.h"

#define RATE 16000.0f
#define FRAME_SECONDS 0.05f
#define AUDIBLE_DECIBELS (-62)

static sound_message_t listing(uint32_t body, uint32_t individual, v3_t position) {
    sound_message_t world = FOREST;
    world.song_count = 1;
    world.songs[0] = (sound_song_t){body, individual, position};
    return world;
}

/* The callers alone, with the message sent again for each frame. */
static meter_t hear(synth_t *synth, sound_message_t world, float seconds) {
    meter_t meter = {0};
    for (int i = 0; i < blocks_in(seconds, RATE); i++) {
        if (i % blocks_in(FRAME_SECONDS, RATE) == 0) synth_listen(synth, &world);
        bus_t bus = {0};
        callers_add(&synth->callers, &synth->hearing, &synth->rng, &bus);
        meter_add_bus(&meter, &bus);
    }
    return meter;
}

static int count_callers(const synth_t *synth) {
    int count = 0;
    for (int i = 0; i < CALLER_MAX; i++) count += synth->callers.all[i].voice != NULL;
    return count;
}

TEST(every_body_calls_at_once_and_for_just_as_long_as_it_is_listed) {
    for (uint32_t body = SOUND_BODY_NONE + 1; body < SOUND_BODY_COUNT; body++) {
        for (uint32_t individual = 0; individual < 3; individual++) {
            const sound_message_t world = listing(body, individual, v3(3, 0, -3));
            synth_t *synth = fresh_synth(RATE, individual, &FOREST);
            if (decibels(hear(synth, world, 0.1f)) < AUDIBLE_DECIBELS) fail_msg("body %u starts late", body);
            for (int frame = 0, silent = 0; frame < 300; frame++) {
                const meter_t meter = hear(synth, world, FRAME_SECONDS);
                silent = decibels(meter) < AUDIBLE_DECIBELS ? silent + 1 : 0;
                if ((float)silent * FRAME_SECONDS > 0.46f)
                    fail_msg("body %u pauses at frame %d", body, frame);
                if (decibels(meter) > -6) fail_msg("body %u is at %.1f dB", body, decibels(meter));
            }
            assert_int_equal(count_callers(synth), 1);
            hear(synth, FOREST, 0.32f);
            assert_int_equal(count_callers(synth), 0);
        }
    }
}

TEST(every_body_is_heard_from_where_it_is_and_is_followed_as_it_moves) {
    for (uint32_t body = SOUND_BODY_NONE + 1; body < SOUND_BODY_COUNT; body++) {
        synth_t *synth = fresh_synth(RATE, 1, &FOREST);
        const meter_t right = hear(synth, listing(body, 1, v3(2, 0, 0)), 2);
        hear(synth, listing(body, 1, v3(-2, 0, 0)), 0.2f);
        const meter_t left = hear(synth, listing(body, 1, v3(-2, 0, 0)), 2);
        assert_int_equal(count_callers(synth), 1);
        const meter_t far = hear(fresh_synth(RATE, 1, &FOREST), listing(body, 1, v3(90, 0, 0)), 2);
        if (lean_right(right) < 3 || lean_right(left) > -3 || decibels(far) > decibels(right) - 9)
            fail_msg("body %u leans %.1f and %.1f dB, and fades by %.1f", body, lean_right(right),
                     lean_right(left), decibels(right) - decibels(far));
    }
}

TEST(a_long_note_fades_out_when_its_caller_is_dropped) {
    synth_t *synth = fresh_synth(RATE, 1, &FOREST);
    hear(synth, listing(SOUND_BODY_CICADA, 1, v3(3, 0, 0)), 1.5f);
    const double full = decibels(hear(synth, FOREST, 0.1f));
    hear(synth, FOREST, 0.14f);
    assert_between(full - decibels(hear(synth, FOREST, 0.06f)), 15, 60);
}

/* The brightness of each note moves the measure by a few hundredths. */
TEST(an_individual_keeps_its_voice) {
    double lowest = INFINITY, highest = 0;
    for (uint32_t individual = 0; individual < 8; individual++) {
        const sound_message_t world = listing(SOUND_BODY_CICADA, individual, v3(3, 0, 0));
        const double first = pitch(hear(fresh_synth(RATE, 1, &FOREST), world, 30), RATE);
        assert_between(pitch(hear(fresh_synth(RATE, 2, &FOREST), world, 30), RATE) / first, 0.95, 1.05);
        lowest = fmin(lowest, first);
        highest = fmax(highest, first);
    }
    assert_between(highest / lowest, 1.06, 1.3);
}

TEST(a_full_list_is_heard_in_a_full_forest_and_stops_when_messages_do) {
    synth_t *synth = fresh_synth(RATE, 1, &FOREST);
    for (int i = 0; i < CALLER_SCORED_MAX; i++)
        callers_place(&synth->callers, voice_at(0), v3(50, 0, 0), &synth->rng)->wait = 100;
    sound_message_t world = FOREST;
    world.song_count = UINT32_MAX;
    for (uint32_t turn = 1; turn <= 2; turn++) {
        for (uint32_t i = 0; i < SOUND_SONG_MAX; i++)
            world.songs[i] = (sound_song_t){SOUND_BODY_SNAKE, 10 * turn + i, v3(3, 0, 0)};
        hear(synth, world, 0.1f);
        assert_int_equal(count_callers(synth), CALLER_SCORED_MAX + turn * SOUND_SONG_MAX);
    }
    for (int i = blocks_in(2, RATE); i > 0; i--)
        callers_add(&synth->callers, &synth->hearing, &synth->rng, &(bus_t){0});
    assert_int_equal(count_callers(synth), CALLER_SCORED_MAX);
}

TEST(an_unknown_body_is_ignored) {
    const uint32_t bodies[] = {SOUND_BODY_NONE, SOUND_BODY_COUNT, UINT32_MAX};
    for (int i = 0; i < COUNT(bodies); i++) {
        const sound_message_t world = listing(bodies[i], 0, v3(3, 0, 0));
        assert_int_equal(count_callers(fresh_synth(RATE, 1, &world)), 0);
    }
}

TEST(the_score_keeps_a_voice_that_has_a_body_away_from_a_walker) {
    int heard[SOUND_BODY_COUNT] = {0};
    const float hours[] = {6, 12, 22};
    for (int i = 0; i < COUNT(hours); i++) {
        sound_message_t world = FOREST;
        world.hour = hours[i];
        synth_t *synth = fresh_synth(RATE, 1, &world);
        bool known[CALLER_MAX] = {0};
        for (int block = blocks_in(150, RATE); block > 0; block--) {
            world.position.z -= 3 * block_seconds(RATE);
            for (int j = -1; j <= 1; j++)
                world.sources[SOUND_BROOK_NEAREST + j] =
                    (sound_source_t){v3(15, -1.6f, world.position.z + 10 * (float)j), 2, 0, 0.5f};
            synth_listen(synth, &world);
            score_step(&synth->score, &synth->callers, &synth->hearing, &synth->rng);
            callers_add(&synth->callers, &synth->hearing, &synth->rng, &(bus_t){0});
            for (int j = 0; j < CALLER_MAX; j++) {
                const caller_t *caller = &synth->callers.all[j];
                if (caller->voice && caller->voice->body) {
                    assert_between(v3_distance(caller->position, world.position), known[j] ? 23.5 : 30, 1000);
                    heard[caller->voice->body]++;
                }
                known[j] = caller->voice != NULL;
            }
        }
    }
    assert_true(heard[SOUND_BODY_BULBUL] && heard[SOUND_BODY_CICADA] && heard[SOUND_BODY_FROG]);
    const sound_body_t only_seen[] = {SOUND_BODY_GULL,    SOUND_BODY_EGRET, SOUND_BODY_VULTURE,
                                      SOUND_BODY_MACAQUE, SOUND_BODY_DEER,  SOUND_BODY_GOAT,
                                      SOUND_BODY_SNAKE};
    for (int i = 0; i < COUNT(only_seen); i++) assert_int_equal(heard[only_seen[i]], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_body_calls_at_once_and_for_just_as_long_as_it_is_listed),
        cmocka_unit_test(every_body_is_heard_from_where_it_is_and_is_followed_as_it_moves),
        cmocka_unit_test(a_long_note_fades_out_when_its_caller_is_dropped),
        cmocka_unit_test(an_individual_keeps_its_voice),
        cmocka_unit_test(a_full_list_is_heard_in_a_full_forest_and_stops_when_messages_do),
        cmocka_unit_test(an_unknown_body_is_ignored),
        cmocka_unit_test(the_score_keeps_a_voice_that_has_a_body_away_from_a_walker),
    };
    return cmocka_run_group_tests_name("bodies", tests, NULL, NULL);
}
