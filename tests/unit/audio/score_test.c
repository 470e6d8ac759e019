/* Who calls, where and when. */
#include "meter.h"
#include "sim/storm.h"

#define RATE 16000.0f

enum { CASTS = 60 };

typedef struct {
    float birds, of[VOICE_COUNT];
    float east, west; /* of the voice that was asked about */
} headcount_t;

static void count_heads(headcount_t *count, const callers_t *callers, int asked, float weight) {
    for (const caller_t *caller = callers->all; caller < callers->all + CALLER_MAX; caller++) {
        for (int i = 0; i < VOICE_COUNT && !caller->leaving; i++) {
            if (caller->voice != voice_at(i)) continue;
            count->of[i] += weight;
            if (i < SOUND_BIRD_COUNT) count->birds += weight;
            if (i == asked) *(caller->position.x > 0 ? &count->east : &count->west) += weight;
        }
    }
}

/* The mean over the first callers of many visits. */
static headcount_t cast(sound_message_t world, const char *asked) {
    headcount_t count = {0};
    hearing_t hearing = {.rate = RATE};
    hearing_update(&hearing, &world);
    for (uint32_t seed = 0; seed < CASTS; seed++) {
        static callers_t callers;
        memset(&callers, 0, sizeof callers);
        rng_t rng = rng_make(seed);
        score_step(&(score_t){0}, &callers, &hearing, &rng);
        count_heads(&count, &callers, audition_named(asked), 1.0f / CASTS);
    }
    return count;
}

static float heard(const char *name, float hour, float rain) {
    sound_message_t world = FOREST;
    world.hour = hour;
    world.rain = rain;
    for (int i = -1; i <= 1; i++)
        world.sources[SOUND_BROOK_NEAREST + i] = (sound_source_t){v3(9, -1.6f, 8 * (float)i), 2.5f, 0, 0.5f};
    return name ? cast(world, name).of[audition_named(name)] : cast(world, "shama").birds;
}

TEST(each_hour_and_weather_has_its_own_callers) {
    assert_true(heard(NULL, 6, 0) > 2 * heard(NULL, 12, 0));
    assert_true(heard(NULL, 12, 0) > 2 * heard(NULL, 0, 0));
    assert_true(heard(NULL, 6, 1) < 0.1f * heard(NULL, 6, 0));
    assert_true(heard("cicada", 12, 0) > 1.5f && heard("cicada", 0, 0) == 0);
    assert_true(heard("cricket", 24, 0) > 2 && heard("cricket", 12, 0) == 0);
    assert_true(heard("chorus-frog", 22, 0) > 1.5f && heard("chorus-frog", 12, 0) < 0.2f);
    assert_true(heard("bullfrog", 22, 1) > 2 * heard("bullfrog", 22, 0));
}

TEST(callers_keep_to_their_habitat) {
    sound_message_t world = FOREST;
    world.hour = 22;
    assert_true(cast(world, "chorus-frog").of[audition_named("chorus-frog")] == 0);
    for (int i = -1; i <= 1; i++)
        world.sources[SOUND_BROOK_NEAREST + i] = (sound_source_t){v3(9, -1.6f, 8 * (float)i), 2.5f, 0, 0.5f};
    headcount_t frogs = cast(world, "chorus-frog");
    assert_true(frogs.east > 1 && frogs.west == 0);

    world.hour = 6;
    for (int i = SOUND_RINGS; i < SOUND_BEARINGS / 2 * SOUND_RINGS; i++)
        world.survey[i / SOUND_RINGS][i % SOUND_RINGS] = (sound_spot_t){.clearing = 1, .ruins = 1};
    headcount_t shamas = cast(world, "shama"), doves = cast(world, "dove");
    assert_true(shamas.west > 3 * shamas.east);
    assert_true(doves.east > 2 * doves.west);
}

static void run_callers(synth_t *synth, bool scored) {
    bus_t bus = {0};
    if (scored) score_step(&synth->score, &synth->callers, &synth->hearing, &synth->rng);
    callers_add(&synth->callers, &synth->hearing, &synth->rng, &bus);
}

static float birds_after(synth_t *synth, float seconds) {
    for (int i = blocks_in(seconds, RATE); i > 0; i--) run_callers(synth, true);
    headcount_t count = {0};
    count_heads(&count, &synth->callers, -1, 1);
    return count.birds;
}

TEST(there_are_lulls_and_choruses_but_the_forest_is_never_empty) {
    synth_t *synth = fresh_synth(RATE, 1, &FOREST);
    float fewest = CALLER_MAX, most = 0;
    for (int i = 0; i < 30; i++) {
        float birds = birds_after(synth, 10);
        fewest = minf(fewest, birds);
        most = maxf(most, birds);
    }
    assert_between(fewest, 2, most / 2);
}

TEST(birds_stop_in_a_downpour_and_start_again_after_it) {
    sound_message_t world = FOREST;
    world.hour = 6;
    synth_t *synth = fresh_synth(RATE, 1, &world);
    const float rains[] = {0, 1, 0};
    for (int i = 0; i < COUNT(rains); i++) {
        world.rain = rains[i];
        synth_listen(synth, &world);
        assert_between(birds_after(synth, 3), rains[i] > 0 ? 0 : 10, rains[i] > 0 ? 3 : CALLER_MAX);
    }
}

TEST(a_jump_to_another_place_brings_new_callers) {
    sound_message_t world = FOREST;
    synth_t *synth = fresh_synth(RATE, 1, &world);
    birds_after(synth, 1);
    world.position.x = 2000;
    synth_listen(synth, &world);
    assert_true(birds_after(synth, 1.5f) >= 3);
    for (const caller_t *caller = synth->callers.all; caller < synth->callers.all + CALLER_MAX; caller++)
        assert_true(!caller->voice || caller->position.x > 1500);
}

TEST(a_few_near_callers_lead_and_the_rest_are_under_cover) {
    sound_message_t world = FOREST;
    world.hour = 6;
    synth_t *synth = fresh_synth(RATE, 1, &world);
    for (int i = 0; i < 12; i++) {
        birds_after(synth, 10);
        int leads = 0, covered = 0;
        for (const caller_t *caller = synth->callers.all; caller < synth->callers.all + CALLER_MAX;
             caller++) {
            if (!caller->voice) continue;
            leads += caller->leads;
            covered += caller->cover > 0.4f;
            if (!caller->leads) continue;
            assert_between(caller->cover, 0, 0.3);
            assert_between(v3_distance(caller->position, world.position), 0, 45);
        }
        assert_between(leads, 1, 6);
        assert_true(covered > leads);
    }
}

TEST(rivals_take_turns) {
    synth_t *synth = fresh_synth(RATE, 1, &FOREST);
    caller_t *pair[2];
    for (int i = 0; i < 2; i++)
        pair[i] = callers_place(&synth->callers, &BIRD_VOICES[SOUND_BIRD_SHAMA], v3(20, 0, 0), &synth->rng);
    for (int i = 0; i < 2; i++) pair[i]->rival = pair[1 - i], pair[i]->stay = 100;
    pair[1]->wait = 100;
    int turns = 0, last = 1;
    for (int i = blocks_in(40, RATE); i > 0; i--) {
        run_callers(synth, false);
        assert_false(pair[0]->singing && pair[1]->singing);
        if (pair[1 - last]->singing) last = 1 - last, turns++;
    }
    assert_between(turns, 6, 30);
}

static int thunder_blocks(float rain) {
    sound_message_t world = FOREST;
    world.rain = rain;
    synth_t *synth = fresh_synth(RATE, 1, &world);
    int count = 0;
    for (int i = blocks_in(120, RATE); i > 0; i--) {
        bus_t bus = {0};
        synth->hearing.world.thunder = storm_at(1, 120 - (double)i * block_seconds(RATE), rain).thunder;
        thunder_add(&synth->thunder, &synth->hearing, &synth->rng, &bus);
        count += fabsf(bus.ears[EAR_LEFT][0]) > 0.01f;
    }
    return count;
}

TEST(it_thunders_only_in_heavy_rain) {
    assert_int_equal(thunder_blocks(0.2f), 0);
    assert_between(thunder_blocks(1), blocks_in(3, RATE), blocks_in(60, RATE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hour_and_weather_has_its_own_callers),
        cmocka_unit_test(callers_keep_to_their_habitat),
        cmocka_unit_test(there_are_lulls_and_choruses_but_the_forest_is_never_empty),
        cmocka_unit_test(birds_stop_in_a_downpour_and_start_again_after_it),
        cmocka_unit_test(a_jump_to_another_place_brings_new_callers),
        cmocka_unit_test(a_few_near_callers_lead_and_the_rest_are_under_cover),
        cmocka_unit_test(rivals_take_turns),
        cmocka_unit_test(it_thunders_only_in_heavy_rain),
    };
    return cmocka_run_group_tests_name("score", tests, NULL, NULL);
}
