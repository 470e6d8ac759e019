/* The sounds that go on and on, and how they follow the world. */
#include "meter.h"

#define RATE 16000.0f

static int bed_named(const char *name) {
    return audition_named(name) - VOICE_COUNT;
}

/* The mean over the bed's posts, once it has settled. */
static float bed_gain(const char *name, sound_message_t world) {
    synth_t *synth = fresh_synth(RATE, 1, &world);
    for (int i = blocks_in(2, RATE); i > 0; i--)
        beds_add(&synth->beds, &synth->hearing, &synth->rng, &(bus_t){0});
    int bed = bed_named(name);
    float sum = 0;
    for (int i = 0; i < BEDS[bed].posts; i++)
        sum += synth->beds.players[bed][i].gain * synth->beds.players[bed][i].drive;
    return sum / (float)BEDS[bed].posts;
}

static sound_message_t forest_at(float hour, float rain) {
    sound_message_t world = FOREST;
    world.hour = hour;
    world.rain = rain;
    return world;
}

TEST(cicadas_drone_at_noon_and_crickets_at_night_until_it_pours) {
    assert_between(bed_gain("cicada-chorus", forest_at(12, 0)), 0.9, 1);
    assert_between(bed_gain("cicada-chorus", forest_at(0, 0)), 0, 0.01);
    assert_between(bed_gain("cicada-chorus", forest_at(12, 1)), 0, 0.15);
    assert_between(bed_gain("cricket-chorus", forest_at(0, 0)), 0.9, 1);
    assert_between(bed_gain("cricket-chorus", forest_at(12, 0)), 0, 0.01);
}

/* Who sings in the far chorus in 20 s. */
typedef struct {
    int insects, frogs;
    float lowest, highest; /* tune */
    meter_t meter;
} turnout_t;

static turnout_t hear_chorus(sound_message_t world) {
    synth_t *synth = fresh_synth(RATE, 1, &world);
    turnout_t heard = {.lowest = 1, .highest = 1};
    bool counted[SOUND_QUARTERS * CHORISTERS] = {0};
    for (int block = blocks_in(20, RATE); block > 0; block--) {
        bus_t bus = {0};
        chorus_add(&synth->chorus, &synth->hearing, &synth->rng, &bus);
        meter_add_bus(&heard.meter, &bus);
        for (int i = 0; i < COUNT(counted); i++) {
            const chorister_t *member = &synth->chorus.members[i / CHORISTERS][i % CHORISTERS];
            if (!member->voice || counted[i]) continue;
            counted[i] = true;
            ++*(member->voice->habits.haunt == HAUNT_WATER ? &heard.frogs : &heard.insects);
            heard.lowest = minf(heard.lowest, member->tune);
            heard.highest = maxf(heard.highest, member->tune);
        }
    }
    return heard;
}

TEST(the_night_has_a_chorus_of_many_pitches_with_frogs_by_water) {
    sound_message_t dry = forest_at(0, 0);
    memset(dry.sources, 0, sizeof dry.sources);
    const turnout_t night = hear_chorus(dry);
    assert_between(night.insects, 14, 16);
    assert_int_equal(night.frogs, 0);
    assert_between(night.highest / night.lowest, 1.05, 1.1);
    assert_between(decibels(night.meter), -52, -35);

    sound_message_t wet = dry;
    wet.sources[SOUND_STILL_WATER] = (sound_source_t){v3_add(dry.position, v3(9, 0, 0)), 5, 0, 1};
    assert_between(hear_chorus(wet).frogs, 5, 8);
    wet.rain = 1;
    const turnout_t downpour = hear_chorus(wet);
    assert_between(downpour.insects, 0, 2);
    assert_between(downpour.frogs, 7, 8);
    dry.hour = 12;
    assert_int_equal(hear_chorus(dry).insects, 0);
}

TEST(rain_sounds_on_what_is_there) {
    sound_message_t forest = forest_at(15, 1), court = forest, bank = forest;
    for (int i = 0; i < SOUND_BEARINGS * SOUND_RINGS; i++)
        court.survey[i / SOUND_RINGS][i % SOUND_RINGS] = (sound_spot_t){.clearing = 1, .ruins = 1};
    for (int i = -1; i <= 1; i++)
        bank.sources[SOUND_BROOK_NEAREST + i] = (sound_source_t){v3(3, -1.6f, 8 * (float)i), 2, 0, 0.5f};
    assert_true(bed_gain("rain-leaves", forest) > 2.5f * bed_gain("rain-leaves", court));
    assert_true(bed_gain("rain-stone", court) > 0.7f && bed_gain("rain-stone", forest) < 0.01f);
    assert_true(bed_gain("rain-water", bank) > 0.3f && bed_gain("rain-water", forest) < 0.01f);
    assert_true(bed_gain("rain-leaves", forest_at(15, 0)) < 0.01f);
}

TEST(open_country_has_wind_and_no_leaves_or_insects) {
    sound_message_t forest = forest_at(12, 0), open = forest;
    open.treeless = open.lifeless = 1;
    static const char *const OF_FOREST[] = {"canopy-wind", "rustle", "cicada-chorus"};
    for (int i = 0; i < COUNT(OF_FOREST); i++)
        assert_true(bed_gain(OF_FOREST[i], forest) > 0.3f && bed_gain(OF_FOREST[i], open) < 0.01f);
    assert_true(bed_gain("open-wind", open) > 0.3f && bed_gain("open-wind", forest) < 0.01f);
}

TEST(high_in_the_air_there_is_wind_and_no_caller) {
    sound_message_t high = forest_at(6, 0);
    high.treeless = high.lifeless = 1;
    high.altitude = 3000;
    synth_t *synth = fresh_synth(RATE, 1, &high);
    assert_between(decibels(play(synth, 10)), -42, -24);
    for (int i = 0; i < CALLER_MAX; i++) assert_null(synth->callers.all[i].voice);
}

TEST(a_move_of_the_origin_sends_no_caller_away) {
    sound_message_t world = forest_at(6, 0);
    synth_t *synth = fresh_synth(RATE, 1, &world);
    play(synth, 1);
    world.origin.x = 8192;
    world.position.x = -8192;
    synth_listen(synth, &world);
    int near = 0;
    for (const caller_t *caller = synth->callers.all; caller < synth->callers.all + CALLER_MAX; caller++)
        near += caller->voice && !caller->leaving && v3_distance(caller->position, world.position) < 300;
    assert_between(near, 8, CALLER_MAX);
}

TEST(foam_fizzes_on_after_a_wave_but_not_after_a_jump) {
    sound_message_t world = FOREST;
    world.sources[SOUND_SWASH] = (sound_source_t){v3(4, 0, 0), 4, 0, 1};
    synth_t *synth = fresh_synth(RATE, 1, &world);
    const float *gain = &synth->beds.players[bed_named("swash")][0].gain;
    play(synth, 3);
    world.sources[SOUND_SWASH].flow = 0;
    synth_listen(synth, &world);
    play(synth, 2);
    assert_between(*gain, 0.5, 0.8);
    world.position.x += 500;
    synth_listen(synth, &world);
    play(synth, 0.1f);
    assert_between(*gain, 0, 0.001);
}

/* For half a second. */
static meter_t play_texture(sound_texture_t *texture, const texture_desc_t *desc, rng_t *rng) {
    meter_t meter = {0};
    for (int i = blocks_in(0.5f, RATE); i > 0; i--) {
        bus_t bus = {0};
        texture_add(texture, desc, (texture_play_t){0.8f, 1, 1}, RATE, rng, bus.ears[EAR_LEFT]);
        meter_add_bus(&meter, &bus);
    }
    return meter;
}

/* The standard deviation of a texture's level from one half second to the next, in decibels. */
static double unevenness(const texture_desc_t *desc) {
    enum { WINDOWS = 120 };
    sound_texture_t texture = {0};
    rng_t rng = rng_make(1);
    double sum = 0, squares = 0;
    for (int window = 0; window < WINDOWS; window++) {
        const meter_t meter = play_texture(&texture, desc, &rng);
        sum += decibels(meter);
        squares += decibels(meter) * decibels(meter);
    }
    return sqrt(squares / WINDOWS - sum * sum / WINDOWS / WINDOWS);
}

TEST(bubbles_come_in_clumps_and_choruses_swell) {
    texture_desc_t bubbles = BEDS[bed_named("brook")].texture;
    memset(bubbles.bands, 0, sizeof bubbles.bands);
    assert_between(unevenness(&bubbles), 4, 12);
    assert_between(unevenness(&BEDS[bed_named("cicada-chorus")].texture), 3.5, 9);
}

TEST(surf_and_leaves_come_in_flurries) {
    static const char *const NAMES[] = {"breaker", "swash", "canopy-wind"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        texture_desc_t texture = BEDS[bed_named(NAMES[i])].texture;
        const double stirred = unevenness(&texture);
        texture.flurries.gain = 0;
        assert_between(stirred / unevenness(&texture), 1.2, 4);
    }
}

TEST(blows_on_leaves_are_mostly_faint_and_stop_with_the_rain) {
    const patter_desc_t *desc = &BEDS[bed_named("rain-leaves")].patter;
    patter_t patter = {0};
    rng_t rng = rng_make(1);
    float out[BLOCK_FRAMES] = {0}, blows = 0, hard = 0;
    for (int i = blocks_in(60, RATE); i > 0; i--) {
        const float before = patter.force;
        patter_add(&patter, desc, 1, 1, RATE, &rng, out);
        blows += patter.force != before;
        hard += patter.force != before && patter.force > -desc->spread / 3;
    }
    assert_between(blows / 60, 10, 60);
    assert_between(hard / blows, 0.02, 0.3);
    for (int i = blocks_in(1, RATE); i > 0; i--) patter_add(&patter, desc, 1, 0, RATE, &rng, out);
    assert_false(patter_add(&patter, desc, 1, 0, RATE, &rng, out));
}

/* A pure drop would measure 1 kHz, and white noise 4 kHz. */
TEST(the_noise_of_a_drop_lies_round_its_pitch) {
    const texture_desc_t splashes = {
        .showers = {{.rate = {200, 200}, .hz = {1000, 1000}, .cycles = 6, .noise = 3, .decibels = 70}}};
    sound_texture_t texture = {0};
    rng_t rng = rng_make(1);
    assert_between(pitch(play_texture(&texture, &splashes, &rng), RATE), 1150, 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cicadas_drone_at_noon_and_crickets_at_night_until_it_pours),
        cmocka_unit_test(the_night_has_a_chorus_of_many_pitches_with_frogs_by_water),
        cmocka_unit_test(rain_sounds_on_what_is_there),
        cmocka_unit_test(open_country_has_wind_and_no_leaves_or_insects),
        cmocka_unit_test(high_in_the_air_there_is_wind_and_no_caller),
        cmocka_unit_test(a_move_of_the_origin_sends_no_caller_away),
        cmocka_unit_test(foam_fizzes_on_after_a_wave_but_not_after_a_jump),
        cmocka_unit_test(bubbles_come_in_clumps_and_choruses_swell),
        cmocka_unit_test(the_noise_of_a_drop_lies_round_its_pitch),
        cmocka_unit_test(blows_on_leaves_are_mostly_faint_and_stop_with_the_rain),
        cmocka_unit_test(surf_and_leaves_come_in_flurries),
    };
    return cmocka_run_group_tests_name("beds", tests, NULL, NULL);
}
