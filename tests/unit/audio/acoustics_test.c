/* Direction, distance, occlusion and echoes. */
#include "meter.h"

#define RATE 48000.0f

static hearing_t facing(v3_t forward, float rate) {
    hearing_t hearing = {.rate = rate};
    hearing_update(&hearing, &(sound_message_t){.forward = forward});
    return hearing;
}

static meter_t hear_noise(v3_t position, float occlusion, v3_t forward) {
    hearing_t hearing = facing(forward, RATE);
    emitter_t emitter = {0};
    rng_t rng = rng_make(1);
    meter_t meter = {0};
    for (int i = 0; i < 100; i++) {
        float sound[BLOCK_FRAMES];
        for (int j = 0; j < BLOCK_FRAMES; j++) sound[j] = rng_signed(&rng);
        bus_t bus = {0};
        emitter_add(&emitter, &hearing, &(sound_source_t){position, 1, occlusion}, sound, &bus);
        meter_add_bus(&meter, &bus);
    }
    return meter;
}

/* Microseconds by which a click reaches the left ear first. */
static float left_lead(v3_t position, float rate) {
    hearing_t hearing = facing(v3(0, 0, -1), rate);
    bus_t bus = {0};
    emitter_add(&(emitter_t){0}, &hearing, &(sound_source_t){position, 1}, (float[BLOCK_FRAMES]){1}, &bus);
    int arrivals[EAR_COUNT] = {0};
    for (int ear = 0; ear < EAR_COUNT; ear++) {
        while (fabsf(bus.ears[ear][arrivals[ear]]) < 1e-6f) arrivals[ear]++;
    }
    return 1e6f * (float)(arrivals[EAR_RIGHT] - arrivals[EAR_LEFT]) / rate;
}

TEST(a_source_on_the_left_is_louder_and_earlier_on_the_left) {
    const v3_t west = v3(-10, 0, 0), north = v3(0, 0, -1);
    assert_between(lean_right(hear_noise(west, 0, north)), -16, -8);
    assert_between(lean_right(hear_noise(west, 0, v3(0, 0, 1))), 8, 16);
    assert_between(lean_right(hear_noise(west, 0, v3(-1, 0, 0))), -0.1, 0.1);
    const float rates[] = {16000, 44100, 96000};
    for (int i = 0; i < COUNT(rates); i++) {
        assert_between(left_lead(west, rates[i]), 600, 700);
        assert_between(left_lead(v3(5, 0, -8.66f), rates[i]), -300, -220);
    }
}

TEST(occlusion_distance_and_the_head_dull_a_source) {
    const v3_t north = v3(0, 0, -1);
    meter_t clear = hear_noise(v3(0, 0, -10), 0, north), hidden = hear_noise(v3(0, 0, -10), 1, north);
    meter_t far = hear_noise(v3(0, 0, -100), 0, north), behind = hear_noise(v3(0, 0, 10), 0, north);
    assert_between(pitch(hidden, RATE) / pitch(clear, RATE), 0.05, 0.25);
    assert_between(decibels(clear) - decibels(hidden), 12, 26);
    assert_between(pitch(far, RATE) / pitch(clear, RATE), 0.2, 0.5);
    assert_between(decibels(clear) - decibels(far), 24, 38);
    assert_between(pitch(behind, RATE) / pitch(clear, RATE), 0.7, 0.95);
}

/* Decibels by which headphones change a tone from some direction. */
static double pinna_decibels(float hz, v3_t direction, float rate) {
    double levels[2];
    for (int worn = 0; worn < 2; worn++) {
        hearing_t hearing = facing(v3(0, 0, -1), rate);
        hearing.world.headphones = (float)worn;
        emitter_t emitter = {0};
        meter_t meter = {0};
        for (int i = 0; i < 10; i++) {
            float sound[BLOCK_FRAMES];
            for (int j = 0; j < BLOCK_FRAMES; j++)
                sound[j] = sinf(TAU * hz * (float)(i * BLOCK_FRAMES + j) / rate);
            bus_t bus = {0};
            emitter_add(&emitter, &hearing, &(sound_source_t){v3_scale(direction, 10), 1}, sound, &bus);
            meter_add_bus(&meter, &bus);
        }
        levels[worn] = decibels(meter);
    }
    return levels[1] - levels[0];
}

static int notch_hz(float elevation, float rate) {
    int deepest = 5000;
    const v3_t aside = v3_heading(PI / 2, elevation);
    for (int hz = 5000; hz < 13000; hz += 250) {
        if (pinna_decibels((float)hz, aside, rate) < pinna_decibels((float)deepest, aside, rate))
            deepest = hz;
    }
    return deepest;
}

TEST(headphones_tell_up_from_down_and_front_from_back) {
    const float rates[] = {44100, 48000, 96000};
    for (int i = 0; i < COUNT(rates); i++) {
        const float rate = rates[i];
        assert_between(notch_hz(-0.7f, rate), 5500, 7000);
        assert_between(notch_hz(0, rate), 7250, 8750);
        assert_between(notch_hz(0.9f, rate), 9500, 11500);
        assert_between(pinna_decibels(4000, v3(0, 0, -1), rate) - pinna_decibels(4000, v3(0, 0, 1), rate), 4,
                       9);
        assert_between(pinna_decibels(300, v3(1, 0, 0), rate), -2, 2);
    }
}

TEST(a_tone_stays_smooth_while_the_head_and_the_source_jump) {
    emitter_t emitter = {0};
    rng_t rng = rng_make(2);
    meter_t meter = {0};
    hearing_t hearing = {0};
    sound_source_t source = {.size = 5};
    for (int i = 0; i < 3000; i++) {
        if (i % 30 == 0) {
            hearing = facing(v3_heading(TAU * rng_unit(&rng), 0), RATE);
            source.position = v3_jitter(v3(0, 0, 0), 12, &rng);
            source.occlusion = (float)rng_below(&rng, 2);
        }
        float sound[BLOCK_FRAMES];
        for (int j = 0; j < BLOCK_FRAMES; j++)
            sound[j] = sinf(TAU * (float)((i * BLOCK_FRAMES + j) % 150) / 150);
        bus_t bus = {0};
        emitter_add(&emitter, &hearing, &source, sound, &bus);
        meter_add_bus(&meter, &bus);
    }
    /* The tone's own curvature is 0.0018 of its size. */
    assert_between(meter.sharpest / meter.peak, 0, 0.004);
}

static double ground_decibels(float hz, float altitude, float rate) {
    hearing_t hearing = facing(v3(0, 0, -1), rate);
    hearing.world.altitude = altitude;
    ground_echo_t ground = {0};
    meter_t given = {0}, heard = {0};
    for (int i = 0; i < blocks_in(5, rate); i++) {
        bus_t bus = {0};
        for (int j = 0; j < BLOCK_FRAMES; j++)
            bus.ears[EAR_LEFT][j] = sinf(TAU * hz * (float)((i * BLOCK_FRAMES + j) % (int)rate) / rate);
        if (i > blocks_in(4, rate)) meter_add_bus(&given, &bus);
        ground_colour(&ground, &hearing, &bus);
        if (i > blocks_in(4, rate)) meter_add_bus(&heard, &bus);
    }
    return decibels(heard) - decibels(given);
}

TEST(the_ground_dips_the_low_middle_for_a_walker_and_not_in_the_air) {
    const float rates[] = {RATE_MIN, RATE_MAX};
    for (int i = 0; i < COUNT(rates); i++) {
        assert_between(ground_decibels(620, 1.6f, rates[i]), -9, -5);
        assert_between(ground_decibels(60, 1.6f, rates[i]), -1, 1);
        assert_between(ground_decibels(6000, 1.6f, rates[i]), -1, 1);
        assert_between(ground_decibels(620, 50, rates[i]), -0.1, 0.1);
    }
}

typedef struct {
    meter_t early, late, gone; /* from 0.05 s, 0.7 s and 3 s after it */
} echo_t;

static echo_t clap(float enclosure, float rate) {
    sound_message_t world = FOREST;
    world.enclosure = enclosure;
    synth_t *synth = fresh_synth(rate, 1, &world);
    synth->room.enclosure = enclosure;
    emitter_t emitter = {0};
    echo_t echo = {0};
    for (int i = 0; i < blocks_in(3.3f, rate); i++) {
        float seconds = (float)i * block_seconds(rate), sound[BLOCK_FRAMES] = {0};
        for (int j = 0; j < BLOCK_FRAMES; j++) {
            float at = 1000 * (seconds + (float)j / rate) - 5; /* ms from its middle */
            sound[j] = 0.3f * exponential(-square(at / 0.5f)) * cosine(TAU * 1.2f * minf(at, 9));
        }
        bus_t bus = {0};
        sound_block_t block;
        emitter_add(&emitter, &synth->hearing, &(sound_source_t){v3(0, 0, -1.5f), 0.3f}, sound, &bus);
        room_finish(&synth->room, enclosure, &bus, &block);
        if (seconds > 0.05f && seconds < 0.35f) meter_add(&echo.early, &block);
        if (seconds > 0.7f && seconds < 1) meter_add(&echo.late, &block);
        if (seconds > 3) meter_add(&echo.gone, &block);
    }
    return echo;
}

TEST(the_echo_is_stronger_and_longer_indoors_and_dies_away) {
    echo_t forest = clap(0, RATE), stone = clap(1, RATE);
    assert_between(decibels(stone.early) - decibels(forest.early), 10, 24);
    assert_between(decibels(stone.late) - decibels(forest.late), 10, 32);
    assert_between(decibels(forest.early) - decibels(forest.late), 16, 30);
    assert_true(decibels(stone.gone) < decibels(stone.early) - 60);
    assert_true(decibels(forest.gone) < decibels(forest.early) - 60);
}

TEST(the_echo_lasts_as_long_at_every_rate) {
    for (int indoors = 0; indoors <= 1; indoors++) {
        echo_t slow = clap((float)indoors, RATE_MIN), fast = clap((float)indoors, RATE_MAX);
        assert_between(decibels(slow.late) - decibels(fast.late), -2.5, 2.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_source_on_the_left_is_louder_and_earlier_on_the_left),
        cmocka_unit_test(occlusion_distance_and_the_head_dull_a_source),
        cmocka_unit_test(headphones_tell_up_from_down_and_front_from_back),
        cmocka_unit_test(a_tone_stays_smooth_while_the_head_and_the_source_jump),
        cmocka_unit_test(the_ground_dips_the_low_middle_for_a_walker_and_not_in_the_air),
        cmocka_unit_test(the_echo_is_stronger_and_longer_indoors_and_dies_away),
        cmocka_unit_test(the_echo_lasts_as_long_at_every_rate),
    };
    return cmocka_run_group_tests_name("acoustics", tests, NULL, NULL);
}
