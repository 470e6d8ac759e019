/* The town's sound: what is told of a real town, and what the synthesizer makes of it. */
#include "creatures/people/anatomy.h"
#include "meter.h"
#include "sim/people/whereabouts.h"
#include "sim/sound/listen.h"

#define RATE 16000.0f
#define FRAME_SECONDS 0.016f /* two blocks */

static sim_t sim;

static const inhabitant_t *first_who(action_t action) {
    static world_t *world;
    if (!world) world = ways_world(3);
    sim = (sim_t){
        .world = world, .time = 500, .rig = {CAMERA_FLY, .forward = {{0, 0, -1}}, .lens.timescale = 1}};
    sim_set_wind(&sim, 0.3f);
    const inhabitant_t *found = world->scenery.folk->all;
    while (found->action != action) found++;
    return found;
}

static sound_message_t heard_at(v3_t ear, float hour) {
    sound_message_t message;
    sim.rig.position = ear;
    listen_describe(&sim, hour, 0, &message);
    return message;
}

static v3_t before(const inhabitant_t *person, float metres) {
    return basis_point(&person->post, 0, 1.6f, metres);
}

/* The town and its people alone, with no forest and no room. */
static meter_t hear(synth_t *synth, const sound_message_t *message, float seconds) {
    meter_t meter = {0};
    synth_listen(synth, message);
    for (int i = blocks_in(seconds + 1e-4f, RATE); i > 0; i--) {
        bus_t bus = {0};
        chatter_add(&synth->chatter, &synth->hearing, &synth->rng, &bus);
        town_sound_add(&synth->town, &synth->hearing, &synth->rng, &bus);
        meter_add_bus(&meter, &bus);
    }
    return meter;
}

/* Of the hammer's head, which is on the bone that carries the hiker's lantern. */
static float hammer_height(const inhabitant_t *smith, double time) {
    static const joint_poses_t NONE;
    const doing_t doing = inhabitant_at(smith, &NONE, time).doing;
    figure_t figure;
    person_pose(&figure, &doing);
    return figure.bones[BONE_LANTERN].joint.y;
}

/* Over so many seconds of the listener's. Each must be heard as the hammer comes down on the anvil. */
static int count_blows(const inhabitant_t *smith, float pace, float seconds) {
    synth_t *synth = fresh_synth(RATE, 1, &FOREST);
    sim.rig.lens.timescale = pace;
    int blows = 0;
    double last = -300;
    for (int frame = 0; frame < (int)(seconds / FRAME_SECONDS); frame++) {
        sim.time += pace * FRAME_SECONDS;
        sound_message_t alone = heard_at(before(smith, 2), 12);
        const sound_town_t town = alone.town;
        alone = (sound_message_t){
            .position = alone.position, .forward = alone.forward, .town.anvils = {town.anvils[0]}};
        const double level = decibels(hear(synth, &alone, FRAME_SECONDS));
        if (level > -30 && level > last + 6) {
            blows++;
            const float landed = hammer_height(smith, sim.time + 0.04);
            assert_between(hammer_height(smith, sim.time - 0.25) - landed, 0.4, 1.2);
            assert_between(hammer_height(smith, sim.time + 0.1) - landed, -0.05, 0.05);
        }
        last = level;
    }
    return blows;
}

TEST(the_anvil_rings_as_the_hammer_lands_at_any_speed_and_not_in_a_pause) {
    const inhabitant_t *smith = first_who(ACTION_HAMMER);
    int expected = 0;
    for (int beat = 0; beat < 11; beat++) expected += hammer_lands(beat);
    const float bout = 11 / (float)action_hertz(ACTION_HAMMER);
    assert_between(count_blows(smith, 2, bout / 2), expected - 1, expected);
    assert_between(count_blows(smith, 1, 7), 2, 6);
    assert_int_equal(count_blows(smith, 0, 1.5f), 0);
}

TEST(work_and_talk_keep_their_hours_and_walls_muffle_them) {
    const inhabitant_t *smith = first_who(ACTION_HAMMER);
    const sound_source_t inside = heard_at(before(smith, 2), 12).town.anvils[0].source;
    const sound_source_t behind = heard_at(before(smith, -5), 12).town.anvils[0].source;
    assert_between(inside.occlusion, 0, 0.1);
    assert_between(behind.occlusion, 0.5, 1);
    assert_true(heard_at(before(smith, 2), 12).town.fire.flow > 0.5f);
    assert_true(heard_at(before(smith, 2), 2).town.anvils[0].source.flow == 0);
    const inhabitant_t *grinder = first_who(ACTION_CRANK);
    assert_true(heard_at(before(grinder, 4), 12).town.organ.source.flow > 0.9f);
    assert_true(heard_at(before(grinder, 4), 3).town.organ.source.flow == 0);

    const named_view_t *corner = ways_view_named(&sim.world->scenery.ways, "market");
    const v3_t market = v3_step(v3_step(corner->position, v3_flat(corner->direction), 14), V3_UP, 1.6f);
    const sound_message_t noon = heard_at(market, 12), night = heard_at(market, 3);
    assert_true(noon.lifeless > 0.9f && noon.sheltered > 0.9f);
    assert_between(v3_distance(noon.town.bell.position, market), 40, 100);
    for (int i = 0; i < SOUND_TALKERS; i++) assert_true(night.talkers[i].source.flow == 0);
    const double by_day = decibels(hear(fresh_synth(RATE, 1, &FOREST), &noon, 3));
    assert_between(by_day, -36, -20);
    assert_between(decibels(hear(fresh_synth(RATE, 1, &FOREST), &night, 3)), -400, by_day - 15);
}

TEST(a_near_talker_is_someone_who_stands_there) {
    const inhabitant_t *person = first_who(ACTION_TALK);
    const sound_message_t message = heard_at(before(person, 0.2f), 12);
    const sound_voices_t *talker = &message.talkers[(person - sim.world->scenery.folk->all) % SOUND_TALKERS];
    assert_between(level_distance(talker->source.position, person->post.origin), 0, 0.01);
    assert_true(talker->women == person->look.woman && talker->source.flow > 0.9f);
}

TEST(far_from_the_town_nothing_of_it_is_told_or_made) {
    first_who(ACTION_HAMMER);
    const sound_message_t far = heard_at(v3_step(trail_point(sim.world, 0.5f), V3_UP, 1.6f), 12), none = {0};
    assert_memory_equal(&far.town, &none.town, sizeof none.town);
    assert_memory_equal(far.talkers, none.talkers, sizeof none.talkers);
    assert_memory_equal(far.murmurs, none.murmurs, sizeof none.murmurs);

    /* Once the town has died away, it draws no more random numbers. */
    synth_t *synth = fresh_synth(RATE, 1, &FOREST);
    const sound_message_t fair = heard_at(before(first_who(ACTION_CRANK), 4), 12);
    assert_between(decibels(hear(synth, &fair, 2)), -36, -12);
    hear(synth, &far, 1);
    const rng_t rng = synth->rng;
    assert_true(hear(synth, &far, 1).peak == 0);
    assert_int_equal(synth->rng.state, rng.state);
}

/* The mean pitch of the vowels that a voice aims for, over many phrases. */
static float pitch_of(sound_voices_t voice) {
    rng_t rng = rng_make(1);
    throats_t throats = {0};
    speech_t speech;
    float sum = 0, count = 0;
    for (uint32_t individual = 0; individual < 30; individual++) {
        for (speech_begin(&speech, &voice, individual, &rng); speech.stage != SPEECH_PAUSE; count++) {
            speech_step(&speech, &throats, 0, 0.01f, &rng);
            sum += throats.aims[THROAT_PITCH][0];
        }
    }
    return sum / count;
}

TEST(men_women_and_children_have_their_own_pitch) {
    assert_between(pitch_of((sound_voices_t){0}), 95, 150);
    assert_between(pitch_of((sound_voices_t){.women = 1}), 175, 255);
    assert_between(pitch_of((sound_voices_t){.children = 1}), 260, 360);
}

static int count_strokes(chime_t *chime, float hour, float hours_a_second, float seconds) {
    int strokes = 0;
    for (int i = 0; i < (int)(seconds * 50); i++)
        strokes += chime_step(chime, fmodf(hour + hours_a_second * (float)i / 50, 24), 0.02f);
    return strokes;
}

TEST(the_bell_tells_each_hour_but_not_a_jump_and_does_not_race_with_the_clock) {
    for (int hour = 1; hour <= 24; hour++)
        assert_int_equal(count_strokes(&(chime_t){0}, (float)hour - 0.1f, 0.01f, 90),
                         hour % 12 ? hour % 12 : 12);
    chime_t chime = {0};
    assert_int_equal(count_strokes(&chime, 15, 0, 5), 0);
    assert_int_equal(count_strokes(&chime, 18.01f, 0, 5), 0);
    assert_int_equal(count_strokes(&chime, 18.01f, -0.01f, 5), 0);
    assert_int_equal(count_strokes(&chime, 10.99f, 0.01f, 4), 2);
    assert_int_equal(count_strokes(&chime, 3, 0.01f, 30), 0);
    assert_between(count_strokes(&chime, 3, 0.3f, 80), 5, 11);
    assert_between(count_strokes(&chime, 3, 1.2f, 80), 5, 11);
}

static int pitch_class(uint8_t note) {
    return note % WALTZ_TIED % 12;
}

static void check_bar(const uint8_t bar[][WALTZ_PARTS], int key) {
    unsigned chord = 1U << pitch_class(bar[0][WALTZ_BASS]);
    for (int tick = 0; tick < WALTZ_BAR; tick++) {
        assert_int_equal(bar[tick][WALTZ_BASS] > 0, tick < 2);
        if (tick != 4) assert_int_equal(bar[tick][WALTZ_CHORD] > 0, tick == 2);
        const uint8_t note = bar[tick][WALTZ_MELODY];
        const unsigned major = 0xAB5;
        if (note) assert_true(major >> wrapi(pitch_class(note) - key, 12) & 1);
        if (note) assert_between(note % WALTZ_TIED, 60, 96);
    }
    for (int i = 0; i < 3; i++) chord |= 1U << pitch_class(bar[2][WALTZ_CHORD + i]);
    /* The dominant seventh is played without its fifth. */
    if (chord >> (key + 11) % 12 & 1) chord |= 1U << (key + 2) % 12;
    assert_between(__builtin_popcount(chord), 3, 4);
    assert_true(chord >> pitch_class(bar[0][WALTZ_MELODY]) & 1);
}

TEST(each_seed_has_its_own_waltz_in_three_time_whose_tune_fits_its_chords_and_comes_home) {
    static waltz_t waltzes[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        waltz_compose(&waltzes[seed], (uint32_t)seed);
        for (int other = 0; other < seed; other++)
            assert_memory_not_equal(&waltzes[seed], &waltzes[other], sizeof(waltz_t));
        const int key = pitch_class(waltzes[seed].notes[0][WALTZ_BASS]);
        for (int strain = 0; strain < 3; strain++) {
            const int first = WALTZ_BAR * (WALTZ_OPENING + strain * WALTZ_STRAIN),
                      tonic = (key + 5 * (strain & 1)) % 12;
            const uint8_t(*ticks)[WALTZ_PARTS] = waltzes[seed].notes + first;
            int pahs = 0;
            for (int tick = 0; tick < WALTZ_BAR * WALTZ_STRAIN; tick += WALTZ_BAR) {
                check_bar(ticks + tick, tonic);
                pahs += ticks[tick + 4][WALTZ_CHORD] > 0;
            }
            assert_int_equal(pahs, WALTZ_STRAIN - 1);
            for (int tick = 0; tick < 3 * WALTZ_BAR; tick++)
                assert_int_equal(ticks[tick][WALTZ_MELODY], ticks[tick + 8 * WALTZ_BAR][WALTZ_MELODY]);
            assert_int_equal(pitch_class(ticks[WALTZ_BAR * WALTZ_STRAIN - WALTZ_BAR][WALTZ_MELODY]), tonic);
        }
    }
}

TEST(the_organ_keeps_time_with_its_crank_and_stops_with_it) {
    synth_t *synth = fresh_synth(RATE, 1, &FOREST);
    sound_message_t message = FOREST;
    sound_work_t *crank = &message.town.organ;
    for (int frame = 0; frame < 400; frame++) {
        /* The crank is a little faster than the message says. */
        const float turns = 5 + 0.72f * FRAME_SECONDS * (float)frame;
        *crank = (sound_work_t){{v3(5, 0, 0), 5, 0, 1}, 1, (uint32_t)turns, fmodf(turns, 1), 0.7f};
        hear(synth, &message, FRAME_SECONDS);
        assert_between(synth->town.organ.ticks - ORGAN_TICKS_A_TURN * turns, -0.2, 0.2);
    }
    assert_between(decibels(hear(synth, &message, 1)), -30, -12);
    crank->hertz = 0;
    hear(synth, &message, 1);
    assert_true(hear(synth, &message, 0.5f).peak == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_anvil_rings_as_the_hammer_lands_at_any_speed_and_not_in_a_pause),
        cmocka_unit_test(work_and_talk_keep_their_hours_and_walls_muffle_them),
        cmocka_unit_test(a_near_talker_is_someone_who_stands_there),
        cmocka_unit_test(far_from_the_town_nothing_of_it_is_told_or_made),
        cmocka_unit_test(men_women_and_children_have_their_own_pitch),
        cmocka_unit_test(the_bell_tells_each_hour_but_not_a_jump_and_does_not_race_with_the_clock),
        cmocka_unit_test(each_seed_has_its_own_waltz_in_three_time_whose_tune_fits_its_chords_and_comes_home),
        cmocka_unit_test(the_organ_keeps_time_with_its_crank_and_stops_with_it),
    };
    return cmocka_run_group_tests_name("town sound", tests, NULL, NULL);
}
