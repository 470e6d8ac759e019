/* The native half of tools/sound. It writes stereo floats to a file, with no header.
 * usage: record_sound list
 *        record_sound out=FILE [voice=NAME | stop=N | t=T | place=NAME | view=... | room=1] [walk=1]
 * [KEY=VALUE ...] */
#include "app/options.h"
#include "app/trail.h"
#include "audio/audition.h"
#include "core/angles.h"
#include "packet/weather.h"
#include "platform/partial_file.h"
#include "sim/camera/rig.h"
#include "sim/camera/viewpoint.h"
#include "sim/climate.h"
#include "sim/sound/listen.h"

#include <stdio.h>
#include <stdlib.h>

#define LOOK_AHEAD_METRES 2.5f
#define TURN_SECONDS 0.4f
#define TRAIL_END 0.997f
#define HEARD_OPTIONS "seed, hour, rain, t, place or view before the ="

typedef struct {
    const char *out;
    int voice; /* -1 for the whole mix */
    float seconds, rate, take, hour, rain, t, stop, walk, room, headphones;
    uint32_t seed;
    const char *place;
    bool has_view;
    outlook_t view;
} recording_t;

_Noreturn static void refuse(const char *format, const char *first, const char *second) {
    fprintf(stderr, format, first, second);
    exit(1);
}

static bool read_voice(text_t text, int *out) {
    for (*out = AUDITION_COUNT - 1; *out >= 0; --*out) {
        if (text_is(text, audition_name(*out))) return true;
    }
    return false;
}

/* One from the table of options. Returns NULL, or what was expected. */
static const char *read_option(recording_t *request, const option_t *option, text_t text) {
    static char wanted[200];
    static option_value_t value;
    writer_t out = writer_into(wanted, sizeof wanted);
    option_write_wanted(option, &out);
    if (!option_read(option, text, &value)) return wanted;
    if (strcmp(option->name, "seed") == 0) {
        read_seed(text, &request->seed);
    } else if (strcmp(option->name, "view") == 0) {
        request->has_view = true;
        request->view = value.outlook;
    } else if (strcmp(option->name, "place") == 0) {
        request->place = app_place_name(value.choice);
    } else if (strcmp(option->name, "hour") == 0) {
        request->hour = (float)value.number;
    } else if (strcmp(option->name, "rain") == 0) {
        request->rain = (float)value.number;
    } else if (strcmp(option->name, "t") == 0) {
        request->t = (float)value.number;
    } else {
        return HEARD_OPTIONS;
    }
    return NULL;
}

static void read_argument(recording_t *request, const char *argument) {
    const struct {
        const char *key, *expected;
        float min, max, *out;
    } numbers[] = {
        {"seconds", "a number from 1 to 3600", 1, 3600, &request->seconds},
        {"rate", "a number from 16000 to 96000", RATE_MIN, RATE_MAX, &request->rate},
        {"take", "a number from 0 to 1000000", 0, 1e6f, &request->take},
        {"stop", "a number from 1 to 5", 1, APP_STOP_COUNT, &request->stop},
        {"walk", "0 or 1", 0, 1, &request->walk},
        {"headphones", "0 or 1", 0, 1, &request->headphones},
        {"room", "0 or 1", 0, 1, &request->room},
    };
    const char *equals = strchr(argument, '=');
    if (!equals) refuse("expected KEY=VALUE, not \"%s\"%s\n", argument, "");
    text_t key = {argument, (size_t)(equals - argument)}, value = text_trimmed(equals + 1);
    const char *expected = NULL;
    if (text_is(key, "out")) {
        request->out = equals + 1;
    } else if (text_is(key, "voice")) {
        if (!read_voice(value, &request->voice)) expected = "one of the names that --list prints";
    } else if (option_named(key)) {
        expected = read_option(request, option_named(key), value);
    } else {
        int i = 0;
        while (i < COUNT(numbers) && !text_is(key, numbers[i].key)) i++;
        double number;
        if (i == COUNT(numbers))
            expected = HEARD_OPTIONS;
        else if (read_number(value, numbers[i].min, numbers[i].max, &number))
            *numbers[i].out = (float)number;
        else
            expected = numbers[i].expected;
    }
    if (expected) refuse("cannot use \"%s\": expected %s\n", argument, expected);
}

static void place_listener(sim_t *sim, const recording_t *request) {
    static unsigned char heap[APP_HEAP_BYTES];
    arena_t arena = arena_make(heap, sizeof heap);
    sim->cover = ARENA_NEW(&arena, cover_t, 1);
    world_t *world = world_begin(request->seed, WORLD_COLUMNS, WORLD_ROWS, &arena);
    while (world_grow(world, &arena) < 1) continue;
    sim->world = world;
    sim_set_wind(sim, climate_wind(&(climate_t){0}, request->rain));
    sim_go_to(sim, TRAIL, request->stop > 0 ? trail_stop((int)request->stop - 1) : request->t);
    if (request->room > 0) {
        const named_view_t *room = ways_view_named(&world->scenery.ways, "chamber");
        sim_stand(sim, v3_step(room->position, V3_UP, 1), room->direction);
    } else if (request->has_view && request->walk > 0) {
        travel_jump(sim, request->view.spot);
        travel_stand(sim, request->view);
    } else if (request->has_view) {
        travel_jump(sim, request->view.spot);
        rig_fix(sim, (camera_t){outlook_eye(world, request->view), request->view.forward, WALKER_FOV});
    } else if (request->place) {
        if (!ways_view_named(&world_home_scenery(world)->ways, request->place))
            refuse("this world has no place named \"%s\"%s\n", request->place, "");
        viewpoint_t there = viewpoint_unchanged(&sim->rig);
        there.place = request->place;
        viewpoint_take_up(sim, &there);
    }
}

/* Returns false at the trail's end. */
static bool follow_trail(sim_t *sim) {
    float t = sim_progress(sim, TRAIL), length = path_length(sim->world->scenery.ways.paths[TRAIL]);
    v3_t to = v3_sub(trail_point(sim->world, t + LOOK_AHEAD_METRES / length), sim->walker.feet);
    float turn = turn_to(sim->walker.heading, to);
    sim_look(sim, turn * (float)SIM_STEP / TURN_SECONDS, 0);
    sim_intend(sim, (intent_t){.forward = 1});
    return t < TRAIL_END;
}

int main(int count, char **arguments) {
    if (count == 2 && strcmp(arguments[1], "list") == 0) {
        for (int i = 0; i < AUDITION_COUNT; i++) puts(audition_name(i));
        return 0;
    }
    recording_t request = {.out = "", .voice = -1, .seconds = 30, .rate = 48000, .hour = DEFAULT_HOUR};
    read_seed(text_trimmed(""), &request.seed);
    for (int i = 1; i < count; i++) read_argument(&request, arguments[i]);
    FILE *file = partial_file_open(request.out);
    if (!file) refuse("cannot write \"%s\"%s\n", request.out, "");

    static synth_t synth;
    static sim_t sim;
    synth_init(&synth, request.rate, (uint32_t)request.take);
    if (request.voice < 0) place_listener(&sim, &request);
    for (long blocks = 0; (float)blocks * block_seconds(request.rate) < request.seconds; blocks++) {
        /* A message for each frame, as in the browser. */
        if (request.voice < 0 && sim.time <= (double)blocks * (double)block_seconds(request.rate)) {
            if (request.walk > 0 && !follow_trail(&sim)) break;
            sound_message_t message;
            sim_advance(&sim, SIM_STEP);
            listen_describe(&sim, request.hour, request.rain, &message);
            message.headphones = request.headphones;
            synth_listen(&synth, &message);
        }
        sound_block_t block;
        if (request.voice < 0)
            synth_render(&synth, &block);
        else
            audition_render(&synth, request.voice, &block);
        fwrite(&block, sizeof block, 1, file);
    }
    if (!partial_file_close(file, true)) refuse("cannot write \"%s\"%s\n", request.out, "");
    return 0;
}
