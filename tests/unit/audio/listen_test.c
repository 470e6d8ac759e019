/* What the synthesizer is told of real valleys. */
#include "meter.h"
#include "sim/sound/earshot.h"
#include "sim/sound/listen.h"

enum { VALLEYS = 3 };

static sim_t sim;

static const world_t *enter(uint32_t seed) {
    static unsigned char scratch[16 << 20];
    world_t *world = trail_world(seed);
    shelter_trace(&valley_of(world)->ruins.shelter, &valley_of(world)->ruins.masonry,
                  arena_make(scratch, sizeof scratch));
    /* The listener hears further from the trail than the other tests walk. */
    for (int i = 0; i < WORLD_COLUMNS * WORLD_ROWS; i++) {
        if (world->chunks[i].plant_count == 0)
            chunk_shape(&world->chunks[i], &world->terrain, i % WORLD_COLUMNS, i / WORLD_COLUMNS);
    }
    sim = (sim_t){.world = world, .cover = fresh_cover()};
    return world;
}

static sound_message_t describe(void) {
    sound_message_t message;
    listen_describe(&sim, 15, 0, &message);
    return message;
}

static sound_message_t describe_at(float t) {
    sim_go_to(&sim, TRAIL, t);
    return describe();
}

static sound_event_t land_at(v3_t point) {
    sim_stand(&sim, v3_step(point, V3_UP, 1), v3(0, 0, -1));
    sim_intend(&sim, (intent_t){.jump = true});
    sim_advance(&sim, SIM_STEP);
    sound_message_t message = describe();
    sim_intend(&sim, (intent_t){0});
    assert_int_equal(message.event_count, 1);
    assert_int_equal(describe().event_count, 0);
    return message.events[0];
}

/* Of the beds alone from 200 to 800 Hz, where the roar carries, with the falls or without.
 * It listens long, because the wind alone moves a few seconds by several decibels. */
static double level(sound_message_t message, bool falls) {
    for (int i = SOUND_FALLS_LEFT; i <= SOUND_FALLS_FACE && !falls; i++) message.sources[i].flow = 0;
    synth_t *synth = fresh_synth(16000, 1, &message);
    meter_t meter = {0};
    float lows[2] = {0}, highs[2] = {0};
    for (int i = blocks_in(40, 16000); i > 0; i--) {
        bus_t bus = {0};
        beds_add(&synth->beds, &synth->hearing, &synth->rng, &bus);
        for (int j = 0; j < BLOCK_FRAMES; j++) {
            float sample = bus.ears[EAR_LEFT][j] + bus.ears[EAR_RIGHT][j];
            for (int k = 0; k < 2; k++) {
                sample -= lows[k] = mixf(lows[k], sample, low_pass_share(200, 16000));
                sample = highs[k] = mixf(highs[k], sample, low_pass_share(800, 16000));
            }
            bus.ears[EAR_LEFT][j] = bus.ears[EAR_RIGHT][j] = sample;
        }
        meter_add_bus(&meter, &bus);
    }
    return decibels(meter);
}

static void check_falls(void) {
    sound_message_t trailhead = describe_at(STOP_T[0]), approach = describe_at(STOP_T[2]);
    sound_message_t there = describe_at(STOP_T[4]);
    assert_between(there.sources[SOUND_FALLS_FACE].occlusion, 0, 0.15);
    assert_between(level(trailhead, true) - level(trailhead, false), -1.5, 1.5);
    assert_between(level(approach, true) - level(approach, false), 2, 12);
    assert_between(level(there, true) - level(approach, true), 8, 20);
}

static void check_feet(const world_t *world, v3_t chamber) {
    sound_event_t trail = land_at(site_trail_point(&valley_of(world)->site, 0.1f)), paving = land_at(chamber);
    assert_true(trail.stone == 0 && trail.depth == 0);
    assert_true(paving.stone == 1 && paving.depth == 0);
    int wading = 0;
    for (int i = 150; i < 170; i++) {
        sound_event_t brook = land_at(valley_of(world)->site.brook.points[i]);
        wading += brook.stone == 0 && brook.depth > 0.03f;
    }
    assert_between(wading, 10, 20); /* the rest are on boulders */
}

static void check_cover(const world_t *world, v3_t chamber) {
    assert_true(describe_at(STOP_T[1]).enclosure == 0);
    assert_between(describe_at(STOP_T[3]).enclosure, 0, 0.2);
    sim_stand(&sim, v3_step(chamber, V3_UP, 1), v3(0, 0, -1));
    sound_message_t inside = describe();
    assert_between(inside.enclosure, 0.7, 1);

    earshot_t earshot;
    earshot_survey(&earshot, world, inside.position);
    v3_t axis = valley_of(world)->site.temple.axis, corner = v3_add(axis, v3_right_of(axis));
    float by_door = earshot_occlusion(&earshot, v3_step(inside.position, axis, -20));
    assert_between(earshot_occlusion(&earshot, v3_step(inside.position, corner, 14)), by_door + 0.2f, 1);

    const area_t *cliff = &valley_of(world)->site.cliff;
    v3_t beyond = v3_step(v3_step(cliff->centre, cliff->axis, 50), v3_right_of(cliff->axis), 8);
    beyond.y = world_ground(world, beyond.x, beyond.z).height + 2;
    earshot_survey(&earshot, world, v3_step(valley_of(world)->site.pool.centre, V3_UP, 1.6f));
    assert_between(earshot_occlusion(&earshot, beyond), 0.8, 1);
}

static void check_stream(const world_t *world) {
    const path_t *stream = &valley_of(world)->site.stream;
    const v3_t water = path_point(stream, 30);
    sim_stand(&sim, v3_add(water, v3(3, 3, 0)), v3(0, 0, -1));
    const sound_source_t heard = describe().sources[SOUND_BROOK_NEAREST];
    assert_between(v3_distance(heard.position, water), 0, 4);
    assert_between(heard.flow, 0.15, 1);
}

static void check_brushing(void) {
    float most = 0;
    sim_go_to(&sim, TRAIL, 0.2f);
    assert_true(describe().brushing == 0);
    sim_intend(&sim, (intent_t){.right = 1});
    for (int i = 0; i < 50; i++) {
        sim_advance(&sim, 0.1);
        most = maxf(most, describe().brushing);
    }
    sim_intend(&sim, (intent_t){0});
    sim_advance(&sim, 3);
    assert_between(most, 0.3, 1);
    assert_between(describe().brushing, 0, 0.02);
}

TEST(falls_ground_cover_and_leaves_are_heard_as_they_stand) {
    for (uint32_t seed = 0; seed < VALLEYS; seed++) {
        const world_t *world = enter(seed);
        v3_t chamber =
            masonry_to_world(&valley_of(world)->ruins.masonry, valley_of(world)->ruins.layout.chamber);
        check_falls();
        check_feet(world, chamber);
        check_cover(world, chamber);
        check_stream(world);
        check_brushing();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(falls_ground_cover_and_leaves_are_heard_as_they_stand),
    };
    return cmocka_run_group_tests_name("listen", tests, NULL, NULL);
}
