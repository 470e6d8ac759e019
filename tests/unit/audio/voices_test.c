/* Each voice alone. */
#include "meter.h"

#include <regex.h>
#include <stdio.h>

static meter_t audition(int index, float rate, float seconds) {
    synth_t *synth = fresh_synth(rate, 1, &FOREST);
    meter_t meter = {0};
    for (int i = blocks_in(seconds, rate); i > 0; i--) {
        sound_block_t block;
        audition_render(synth, index, &block);
        meter_add(&meter, &block);
    }
    return meter;
}

/* One song, or its first `seconds`, with no room round it. */
static meter_t sing(const voice_t *voice, float rate, uint32_t seed, float seconds) {
    singer_t singer;
    rng_t rng = rng_make(seed);
    meter_t meter = {0};
    singer_begin(&singer, voice, 7, &rng);
    meter_add(&meter, &(sound_block_t){0});
    for (bool going_on = true; going_on && meter.frames < seconds * rate;) {
        bus_t bus = {0};
        going_on = singer_render(&singer, 1, rate, &rng, bus.ears[EAR_LEFT]);
        meter_add_bus(&meter, &bus);
    }
    return meter;
}

TEST(every_voice_has_a_name_of_its_own_and_sounds_without_offset) {
    for (int i = 0; i < AUDITION_COUNT; i++) {
        assert_int_equal(audition_named(audition_name(i)), i);
        meter_t meter = audition(i, 32000, 3);
        if (decibels(meter) < -62 || decibels(meter) > -15 || fabs(meter.sum / meter.frames) > 3e-4)
            fail_msg("%s: %.1f dB, offset %g", audition_name(i), decibels(meter), meter.sum / meter.frames);
    }
}

/* The same rhythm and trills at 300 Hz, with no shape or harshness. */
static const char *hummed(const char *phrases, char *out, int size) {
    int used = 0;
    for (int i = 0; i < notation_count(phrases); i++) {
        const phrase_t phrase = notation_read(phrases, i);
        for (const note_t *note = phrase.notes; note < phrase.notes + phrase.count; note++)
            used +=
                snprintf(out + used, size - used, "@300 :%.0f %.0f %.0f ~%.1f %.3f %.2f ", note->ms,
                         note->gap_ms, note->decibels, note->trill.hz, note->trill.pitch, note->trill.level);
        used += snprintf(out + used, size - used, "*%.0f %.0f |", phrase.repeats.min, phrase.repeats.max);
    }
    out[used - 1] = 0;
    return out;
}

TEST(the_notation_fills_each_field) {
    const char *text =
        "@900 :5 | @1 2 3 4 :50 6.5 -7 ~80 0.25 !1 ^-0.5 0.5 @2000 mNo :9 *2 4 >-0.08 0 3 _200 | @1 :1";
    assert_int_equal(notation_count(text), 3);
    const phrase_t phrase = notation_read(text, 1);
    const note_t *first = &phrase.notes[0], *second = &phrase.notes[1];
    assert_int_equal(phrase.count, 2);
    assert_true(first->hz[3] == 4 && first->ms == 50 && first->gap_ms == 6.5f && first->decibels == -7);
    assert_true(first->trill.hz == 80 && first->trill.pitch == 0.25f && first->trill.level == 0);
    assert_true(first->harsh == 1 && first->vowel.min == -0.5f && first->vowel.max == 0.5f && !first->shape);
    assert_true(second->hz[3] == 2000 && second->gap_ms == 0 && strncmp(second->shape, "mNo ", 4) == 0);
    assert_true(phrase.repeats.max == 4 && phrase.pitch == -0.08f && phrase.decibels == 3);
    assert_true(phrase.rest_ms == 200);
}

TEST(every_voice_is_well_written) {
#define NUMBER "-?[0-9]+(\\.[0-9]+)? ?"
#define RUN(sign, most) "(" sign "(" NUMBER "){1," #most "})?"
    static const char NOTE[] = "^@([0-9]+ |([0-9]+ ){4})([a-zA-Z]{2,20} )?:(" NUMBER "){1,3}" RUN("~", 3)
        RUN("!", 1) RUN("\\^", 2) "(" RUN("\\*", 2) RUN(">", 3) RUN("_", 1) "(\\| ?|$))?";
    regex_t note;
    assert_int_equal(regcomp(&note, NOTE, REG_EXTENDED), 0);
    for (int i = 0; i < VOICE_COUNT; i++) {
        int notes = 0;
        for (const char *at = voice_at(i)->phrases; *at;) {
            regmatch_t match;
            if (regexec(&note, at, 1, &match, 0) != 0 || ++notes > PHRASE_NOTES)
                fail_msg("%s: %s", voice_at(i)->name, at);
            if (memchr(at, '|', match.rm_eo)) notes = 0;
            at += match.rm_eo;
        }
        assert_true(notes > 0);
    }
    regfree(&note);
}

/* A step in a sine of this size would be a kink as large as the sine. */
TEST(no_whistle_starts_or_stops_with_a_click) {
    for (int i = 0; i < VOICE_COUNT; i++) {
        const voice_t *voice = voice_at(i);
        if (voice->timbre.formants[0].q > 0) continue;
        voice_t pure = *voice;
        pure.timbre = (timbre_t){voice->timbre.attack, voice->timbre.release};
        pure.motifs = 0; /* their harsh notes are noisy, as written ones are until they are hummed */
        char phrases[4000];
        pure.phrases = hummed(voice->phrases, phrases, sizeof phrases);
        meter_t meter = sing(&pure, 48000, 1, 3);
        if (meter.sharpest > 0.025f * meter.peak)
            fail_msg("%s: %g", voice->name, meter.sharpest / meter.peak);
    }
}

static double mean_pitch(const voice_t *voice, float rate) {
    double sum = 0;
    for (uint32_t seed = 0; seed < 6; seed++) sum += pitch(sing(voice, rate, seed, 1), rate);
    return sum / 6;
}

/* A mistaken rate would be out by 8.8%. */
TEST(pitch_is_the_same_at_44_and_48_kilohertz) {
    const char *names[] = {"coppersmith", "indian-cuckoo", "cricket", "chorus-frog", "cicada", "gibbon"};
    for (int i = 0; i < COUNT(names); i++) {
        const voice_t *voice = voice_at(audition_named(names[i]));
        assert_between(mean_pitch(voice, 44100) / mean_pitch(voice, 48000), 0.98, 1.02);
    }
    int chorus = audition_named("cicada-chorus");
    assert_between(pitch(audition(chorus, 44100, 1), 44100) / pitch(audition(chorus, 48000, 1), 48000), 0.96,
                   1.04);
}

TEST(pitch_is_the_written_one_at_the_lowest_and_highest_rate) {
    /* A real one's noise would count for more at the higher rate. */
    const voice_t *cricket =
        &(voice_t){.decibels = 80, .timbre = {0.1f, 0.1f}, .phrases = "@4400 :20 12 *30 30", .rigid = true};
    assert_between(mean_pitch(cricket, RATE_MIN), 4100, 4750);
    assert_between(mean_pitch(cricket, RATE_MAX) / mean_pitch(cricket, RATE_MIN), 0.98, 1.03);
}

TEST(no_bird_sings_the_same_song_twice) {
    rng_t rng = rng_make(1);
    for (int i = 0; i < SOUND_BIRD_COUNT; i++) {
        float lengths[12] = {0};
        for (int j = 0; j < COUNT(lengths); j++) {
            song_t song = song_begin(&BIRD_VOICES[i], 7, &rng);
            for (note_t note; song_next(&song, &rng, &note);) lengths[j] += note.ms + note.gap_ms;
            assert_between(lengths[j], 30, 30000);
            for (int k = 0; k < j; k++) assert_true(lengths[k] != lengths[j]);
        }
    }
}

/* The first pitch of one of the shama's made-up phrases, as written before any variation. */
static float motif_pitch(uint32_t individual, uint32_t seed) {
    voice_t shama = BIRD_VOICES[SOUND_BIRD_SHAMA];
    shama.picks = (range_t){200, 200};
    rng_t rng = rng_make(seed);
    song_t song = song_begin(&shama, individual, &rng);
    for (note_t note; song_next(&song, &rng, &note);) {
        if (song.phrase == notation_count(shama.phrases)) return song.sung.notes[0].hz[0];
    }
    return 0;
}

TEST(a_bird_comes_back_to_a_few_types_of_song) {
    uint32_t types[60];
    int count = 0;
    rng_t rng = rng_make(1);
    for (int i = 0; i < COUNT(types); i++) {
        song_t song = song_begin(&BIRD_VOICES[SOUND_BIRD_BULBUL], 7, &rng);
        uint32_t type = 0;
        note_t note;
        for (int left = song.phrases_left, phrases = 0; phrases < 2 && song_next(&song, &rng, &note);) {
            if (song.phrases_left < left) type = 16 * type + song.phrase, left--, phrases++;
        }
        int known = 0;
        while (known < count && types[known] != type) known++;
        if (known == count) types[count++] = type;
    }
    assert_between(count, 2, 3);
}

TEST(a_songbird_keeps_motifs_of_its_own) {
    for (uint32_t individual = 0; individual < 8; individual++) {
        assert_between(motif_pitch(individual, 1), 600, 11000);
        assert_true(motif_pitch(individual, 1) == motif_pitch(individual, 2));
        assert_true(motif_pitch(individual, 1) != motif_pitch(individual + 1, 1));
    }
}

/* The shape is the last pitch over the first, which neither tuning nor tempo changes. */
TEST(a_birds_repeated_note_changes_shape_and_a_crickets_hardly_does) {
    const char *names[] = {"nightjar", "tree-cricket"};
    const range_t spreads[] = {{0.03f, 0.3f}, {0, 0.01f}};
    for (int i = 0; i < COUNT(names); i++) {
        rng_t rng = rng_make(1);
        float sum = 0, squares = 0, count = 0;
        while (count < 200) {
            song_t song = song_begin(voice_at(audition_named(names[i])), 7, &rng);
            for (note_t note; song_next(&song, &rng, &note); count++) {
                float shape = logf(note.hz[CONTOUR_POINTS - 1] / note.hz[0]);
                sum += shape;
                squares += square(shape);
            }
        }
        assert_between(sqrtf(squares / count - square(sum / count)), spreads[i].min, spreads[i].max);
    }
}

/* Of a steady note of 2 kHz, how much each cycle differs from the last, in decibels. */
static double between_harmonics(uint32_t individual, bool rigid) {
    enum { RATE = 32000, PERIOD = RATE / 2000, BLOCKS = 40 };
    const voice_t steady = {.decibels = 80,
                            .timbre = {0.1f, 0.1f, .breath = 0.01f, .overtones = {-15}},
                            .phrases = "@2000 :400",
                            .rigid = rigid};
    singer_t singer;
    rng_t rng = rng_make(1);
    singer_begin(&singer, &steady, individual, &rng);
    singer.song.pitch = 1;
    double whole = 0, rest = 0;
    for (int block = 0; block < BLOCKS; block++) {
        float sound[BLOCK_FRAMES];
        singer_render(&singer, 1, RATE, &rng, sound);
        for (int i = PERIOD; i < BLOCK_FRAMES; i++) {
            whole += square(sound[i]);
            rest += square(sound[i] - sound[i - PERIOD]);
        }
    }
    return 10 * log10(rest / whole);
}

TEST(some_birds_sound_a_note_with_both_sides_of_the_syrinx_and_no_insect_does) {
    int birds = 0;
    for (uint32_t individual = 0; individual < 40; individual++) {
        birds += between_harmonics(individual, false) > -12;
        assert_between(between_harmonics(individual, true), -30, -12);
    }
    assert_between(birds, 4, 30);
}

/* Twenty of the event, with nothing else sounding. */
static meter_t play_feet(sound_event_t event) {
    synth_t *synth = fresh_synth(32000, 1, &FOREST);
    meter_t meter = {0};
    for (int i = 0; i < 20 * 150; i++) {
        if (i % 150 == 0) footsteps_trigger(&synth->footsteps, &event, &synth->rng);
        bus_t bus = {0};
        footsteps_add(&synth->footsteps, &synth->hearing, &synth->rng, &bus);
        meter_add_bus(&meter, &bus);
    }
    return meter;
}

TEST(steps_tell_the_ground_the_foot_and_the_force) {
    meter_t bare = play_feet((sound_event_t){.strength = 0.5f});
    meter_t dry = play_feet((sound_event_t){.strength = 0.5f, .litter = 1});
    meter_t sodden = play_feet((sound_event_t){.strength = 0.5f, .litter = 1, .wetness = 1});
    meter_t stone = play_feet((sound_event_t){.strength = 0.5f, .litter = 1, .stone = 1});
    meter_t wading = play_feet((sound_event_t){.strength = 0.5f, .depth = 0.2f});
    assert_true(pitch(dry, 32000) > 2 * pitch(bare, 32000));
    assert_true(pitch(dry, 32000) > 1.4 * pitch(sodden, 32000));
    assert_true(pitch(dry, 32000) > 1.4 * pitch(stone, 32000));
    assert_true(pitch(stone, 32000) > 1.3 * pitch(bare, 32000));
    assert_true(decibels(wading) > decibels(bare) + 3);
    assert_true(lean_right(play_feet((sound_event_t){.strength = 0.5f, .side = -1})) < -0.4);
    assert_true(decibels(play_feet((sound_event_t){SOUND_EVENT_LAND, .strength = 0.5f})) >
                decibels(bare) + 2);
    assert_true(play_feet((sound_event_t){SOUND_EVENT_JUMP, .strength = 0.5f}).peak > 0.02f);
    assert_true(play_feet((sound_event_t){.strength = 0.5f, .age = 5}).peak == 0);
}

TEST(grass_gravel_sand_and_snow_are_about_as_loud_as_earth_and_differ_in_pitch) {
    meter_t steps[SOUND_GROUND_SNOW + 1];
    for (uint32_t ground = 0; ground < COUNT(steps); ground++) {
        steps[ground] = play_feet((sound_event_t){.strength = 0.5f, .ground = ground});
        assert_between(decibels(steps[ground]) - decibels(steps[SOUND_GROUND_FOREST]), -5, 6);
    }
    assert_true(pitch(steps[SOUND_GROUND_GRASS], 32000) > 1.5 * pitch(steps[SOUND_GROUND_SAND], 32000));
    assert_true(pitch(steps[SOUND_GROUND_GRAVEL], 32000) > 1.5 * pitch(steps[SOUND_GROUND_SNOW], 32000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_voice_has_a_name_of_its_own_and_sounds_without_offset),
        cmocka_unit_test(the_notation_fills_each_field),
        cmocka_unit_test(every_voice_is_well_written),
        cmocka_unit_test(no_whistle_starts_or_stops_with_a_click),
        cmocka_unit_test(pitch_is_the_same_at_44_and_48_kilohertz),
        cmocka_unit_test(pitch_is_the_written_one_at_the_lowest_and_highest_rate),
        cmocka_unit_test(no_bird_sings_the_same_song_twice),
        cmocka_unit_test(a_bird_comes_back_to_a_few_types_of_song),
        cmocka_unit_test(a_songbird_keeps_motifs_of_its_own),
        cmocka_unit_test(a_birds_repeated_note_changes_shape_and_a_crickets_hardly_does),
        cmocka_unit_test(some_birds_sound_a_note_with_both_sides_of_the_syrinx_and_no_insect_does),
        cmocka_unit_test(steps_tell_the_ground_the_foot_and_the_force),
        cmocka_unit_test(grass_gravel_sand_and_snow_are_about_as_loud_as_earth_and_differ_in_pitch),
    };
    return cmocka_run_group_tests_name("voices", tests, NULL, NULL);
}
