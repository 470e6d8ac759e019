/* The whole mix. */
#include "meter.h"

#include <stdlib.h>

static const float RATES[] = {16000, 22050, 44100, 48000, 96000};

static sound_message_t by_the_falls(void) {
    sound_message_t world = FOREST;
    for (int i = SOUND_FALLS_LEFT; i <= SOUND_FALLS_FACE; i++)
        world.sources[i] = (sound_source_t){v3(0, 0, -28), 28, 0, 0.8f};
    return world;
}

TEST(the_mix_has_one_level_and_no_offset_at_every_rate) {
    sound_message_t world = by_the_falls();
    for (int i = 0; i < COUNT(RATES); i++) {
        synth_t *synth = fresh_synth(RATES[i], 1, &world);
        play(synth, 1.5f);
        meter_t meter = play(synth, 3);
        assert_between(decibels(meter), -24, -20);
        assert_between(meter.sum / meter.frames / EAR_COUNT, -3e-4, 3e-4);
    }
}

TEST(it_plays_before_its_first_message) {
    static synth_t synth;
    synth_init(&synth, 16000, 1);
    assert_between(decibels(play(&synth, 3)), -48, -20);
}

static double beds_level(sound_message_t world) {
    synth_t *synth = fresh_synth(16000, 1, &world);
    meter_t meter = {0};
    for (int i = blocks_in(6, 16000); i > 0; i--) {
        bus_t bus = {0};
        beds_add(&synth->beds, &synth->hearing, &synth->rng, &bus);
        meter_add_bus(&meter, &bus);
    }
    return decibels(meter);
}

TEST(gusts_rain_and_leaves_are_heard_and_a_roof_keeps_them_out) {
    sound_message_t calm = {.forward = v3(0, 0, -1), .altitude = 1.6f, .hour = 7.5f};
    sound_message_t gust = calm, wet = calm, brushed = calm;
    gust.wind = gust.gusts[0] = gust.gusts[1] = gust.gusts[2] = gust.gusts[3] = 1;
    wet.rain = brushed.brushing = 1;
    sound_message_t sheltered = wet;
    sheltered.enclosure = 1;
    assert_between(beds_level(gust) - beds_level(calm), 8, 20);
    assert_between(beds_level(brushed) - beds_level(calm), 4, 20);
    assert_between(beds_level(wet) - beds_level(calm), 6, 20);
    assert_between(beds_level(wet) - beds_level(sheltered), 5, 20);
}

TEST(leaves_fall_silent_when_the_world_is_paused) {
    sound_message_t world = FOREST;
    world.brushing = 1;
    synth_t *synth = fresh_synth(16000, 1, &world);
    for (int i = 0; i < 20; i++) {
        world.position.x = (float)mini(i, 10) * 0.1f;
        synth_listen(synth, &world);
        play(synth, 0.1f);
        if (i == 10) assert_true(synth->beds.emitters[POST_BODY].placed);
    }
    assert_false(synth->beds.emitters[POST_BODY].placed);
}

TEST(jumps_in_place_hour_and_weather_make_no_click) {
    rng_t rng = rng_make(5);
    sound_message_t world = by_the_falls();
    synth_t *synth = fresh_synth(48000, 1, &world);
    meter_t meter = {0};
    for (int i = 0; i < 150; i++) {
        world.position = v3_jitter(v3(0, 0, -40), i % 10 ? 8 : 60, &rng);
        world.forward = v3_heading(TAU * rng_unit(&rng), 0);
        world.hour = 24 * rng_unit(&rng);
        world.rain = 0.2f * rng_unit(&rng);
        world.enclosure = (float)rng_below(&rng, 2);
        world.sources[SOUND_FALLS_FACE].flow = 0;
        world.sources[SOUND_FALLS_LEFT].occlusion = world.sources[SOUND_FALLS_RIGHT].occlusion =
            world.enclosure;
        synth_listen(synth, &world);
        play_into(&meter, synth, 0.04f);
    }
    assert_between(join_roughness(meter), 0.85, 1.15);
}

TEST(a_stampede_is_limited_at_every_rate) {
    sound_message_t stampede = {.wind = 1, .enclosure = 1, .event_count = SOUND_EVENT_MAX};
    for (int i = 0; i < SOUND_EVENT_MAX; i++)
        stampede.events[i] = (sound_event_t){SOUND_EVENT_LAND, .strength = 1, .stone = 1};
    for (int i = 0; i < COUNT(RATES); i++) {
        synth_t *synth = fresh_synth(RATES[i], 1, &stampede);
        play(synth, 1.5f);
        synth_listen(synth, &stampede);
        assert_between(play(synth, 0.3f).peak, 0.9f * LIMITER_CEILING, LIMITER_CEILING + 1e-5f);
    }
}

TEST(the_limiter_turns_down_smoothly_and_recovers) {
    limiter_t limiter = {0};
    float last = 0;
    for (int i = 0; i < 2000; i++) {
        sound_block_t block;
        for (int j = 0; j < BLOCK_FRAMES; j++) block.frames[j][EAR_LEFT] = block.frames[j][EAR_RIGHT] = 0.5f;
        if (i == 1000) block.frames[0][EAR_RIGHT] = 8;
        limiter_process(&limiter, 48000, &block);
        for (int j = 0; j < BLOCK_FRAMES; j++) {
            assert_true(block.frames[j][EAR_RIGHT] <= LIMITER_CEILING + 1e-5f);
            assert_between(fabsf(block.frames[j][EAR_LEFT] - last), 0, 0.5 / BLOCK_FRAMES);
            last = block.frames[j][EAR_LEFT];
        }
    }
    assert_between(last, 0.499, 0.501);
}

TEST(garbage_messages_leave_no_trace) {
    synth_t *synth = fresh_synth(16000, 1, &FOREST);
    rng_t rng = rng_make(3);
    for (int i = 0; i < 300; i++) {
        sound_message_t message;
        unsigned char *bytes = (unsigned char *)&message;
        for (size_t j = 0; j < sizeof message; j++) bytes[j] = i % 10 ? (unsigned char)rng_u32(&rng) : 0xff;
        message.events[0].kind = SOUND_EVENT_STEP;
        message.songs[0].body = (uint32_t)i % SOUND_BODY_COUNT;
        synth_listen(synth, &message);
        assert_true(play(synth, 0.02f).peak < 1);
    }
    synth_listen(synth, &FOREST);
    play(synth, 3);
    assert_between(decibels(play(synth, 5)), -38, -23);
}

typedef struct {
    float real, imaginary;
} complex_t;

/* Stockham's form of the fast Fourier transform. Returns whichever of the two arrays holds the result. */
static complex_t *transform(complex_t *from, complex_t *to, int count) {
    for (int half = count / 2, run = 1; half >= 1; half /= 2, run *= 2) {
        for (int p = 0; p < half; p++) {
            float c = cosf(PI * (float)p / (float)half), s = -sinf(PI * (float)p / (float)half);
            for (int q = 0; q < run; q++) {
                complex_t a = from[q + run * p], b = from[q + run * (p + half)];
                float real = a.real - b.real, imaginary = a.imaginary - b.imaginary;
                to[q + run * 2 * p] = (complex_t){a.real + b.real, a.imaginary + b.imaginary};
                to[q + run * (2 * p + 1)] = (complex_t){real * c - imaginary * s, real * s + imaginary * c};
            }
        }
        complex_t *swap = from;
        from = to;
        to = swap;
    }
    return from;
}

/* The largest autocorrelation at any lag from `shortest` to half the series. */
static float strongest_repeat(const float *series, int count, int shortest) {
    int padded = 1;
    while (padded < count * 3 / 2) padded *= 2;
    complex_t *one = calloc(2 * (size_t)padded, sizeof *one), *other = one + padded;
    for (int i = 0; i < count; i++) one[i].real = series[i];
    const complex_t *spectrum = transform(one, other, padded);
    for (int i = 0; i < padded; i++)
        one[i] = (complex_t){square(spectrum[i].real) + square(spectrum[i].imaginary)};
    const complex_t *lags = transform(one, other, padded);
    float most = 0;
    for (int lag = shortest; lag < count / 2; lag++)
        most = maxf(most, fabsf(lags[lag].real) / lags[0].real * (float)count / (float)(count - lag));
    free(one);
    return most;
}

/* Both in the waveform, as a looped buffer would repeat, and in the rhythm, as a looped score would. */
TEST(ten_minutes_at_one_spot_do_not_repeat) {
    enum { RATE = 16000, SECONDS = 600, KEPT_RATE = 250, BEAT_BLOCKS = 5 };
    enum { BEAT_RATE = RATE / BLOCK_FRAMES / BEAT_BLOCKS, BEATS = SECONDS * BEAT_RATE };
    static float wave[SECONDS * KEPT_RATE], rhythm[BEATS];
    synth_t *synth = fresh_synth(RATE, 1, &FOREST);
    float *kept = wave, level = 0;
    for (int beat = -BEAT_RATE; beat < BEATS; beat++) {
        float treble = 0;
        for (int i = 0; i < BEAT_BLOCKS; i++) {
            sound_block_t block;
            synth_render(synth, &block);
            for (int j = 1; j < BLOCK_FRAMES; j += 2)
                treble += square(block.frames[j][0] - block.frames[j - 1][0]);
            /* Unfiltered, so that every band folds into what is kept. */
            for (int j = 0; j < BLOCK_FRAMES && beat >= 0; j += RATE / KEPT_RATE)
                *kept++ = block.frames[j][0];
        }
        if (beat >= 0) rhythm[beat] = logf(treble) - level;
        level = logf(treble);
    }
    assert_between(strongest_repeat(wave, COUNT(wave), 2 * KEPT_RATE), 0, 0.05);
    assert_between(strongest_repeat(rhythm, BEATS, 5 * BEAT_RATE), 0, 0.1);
    /* The measure does find a loop of two minutes. */
    for (int i = 120 * BEAT_RATE; i < BEATS; i++) rhythm[i] = rhythm[i - 120 * BEAT_RATE];
    assert_between(strongest_repeat(rhythm, BEATS, 5 * BEAT_RATE), 0.95, 1.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mix_has_one_level_and_no_offset_at_every_rate),
        cmocka_unit_test(it_plays_before_its_first_message),
        cmocka_unit_test(gusts_rain_and_leaves_are_heard_and_a_roof_keeps_them_out),
        cmocka_unit_test(leaves_fall_silent_when_the_world_is_paused),
        cmocka_unit_test(jumps_in_place_hour_and_weather_make_no_click),
        cmocka_unit_test(a_stampede_is_limited_at_every_rate),
        cmocka_unit_test(the_limiter_turns_down_smoothly_and_recovers),
        cmocka_unit_test(garbage_messages_leave_no_trace),
        cmocka_unit_test(ten_minutes_at_one_spot_do_not_repeat),
    };
    return cmocka_run_group_tests_name("synth", tests, NULL, NULL);
}
