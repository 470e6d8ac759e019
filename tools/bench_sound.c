/* How many times faster than real time the mix runs on one core. `make bench-sound` runs it in WASM. */
#include "audio/synth.h"

#include <stdio.h>
#include <time.h>

#define RATE 48000.0f

enum { SECONDS = 30, BLOCKS_A_SECOND = (int)RATE / BLOCK_FRAMES, BLOCKS_A_MESSAGE = 6, RUNS = 3 };

typedef struct {
    const char *name;
    float hour, rain;
    bool crowded; /* every place for a caller is taken, and none of them pauses between songs */
    bool town;    /* in place of the falls, the forest and its animals */
} scene_t;

static const scene_t SCENES[] = {
    {"afternoon", 14.7f, 0},
    {"dawn chorus", 6, 0},
    {"night", 22, 0},
    {"dusk", 18.6f, 0},
    {"storm at dusk", 18.2f, 1},
    {"wet night, all callers", 22, 0.3f, true},
    {"town", 11.9f, 0, .town = true},
    {"town in a storm", 11.9f, 1, .town = true},
};

/* Every sound of a town from close by, on a quay by river and surf, while the bell strikes twelve. */
static void enter_town(sound_message_t *message, float seconds) {
    const sound_source_t near = {v3(4, 0, 4), 2, 0.2f, 1};
    const sound_work_t work = {near, 1, (uint32_t)seconds, fmodf(seconds, 1), 1, 1};
    const sound_boat_t boat = {near, 1, 1};
    message->town = (sound_town_t){{work, work}, work, {boat, boat}, near, near};
    for (uint32_t i = 0; i < SOUND_TALKERS; i++) {
        message->talkers[i] = (sound_voices_t){near, i, 1};
        message->talkers[i].source.position.x = 4 * (float)i;
    }
    for (int i = 0; i < SOUND_QUARTERS; i++) message->murmurs[i] = (sound_voices_t){near, 0, 30, 0.5f, 0.1f};
    for (int i = SOUND_FALLS_LEFT; i <= SOUND_FALLS_FACE; i++) message->sources[i].flow = 0;
    message->hour += 0.09f + seconds / 100;
    message->treeless = message->lifeless = message->sheltered = 1;
    message->brushing = 0;
}

/* A sprint over every ground at once, in a gale, through leaves, by all the water, half inside the temple. */
static sound_message_t describe(const scene_t *scene, int block) {
    float seconds = (float)block / BLOCKS_A_SECOND;
    sound_message_t message = {.position = v3_heading(seconds, 0),
                               .forward = v3_heading(seconds, 0),
                               .altitude = 1.6f,
                               .hour = scene->hour,
                               .rain = scene->rain,
                               .wind = 1,
                               .gusts = {1, 1, 1, 1},
                               .enclosure = 0.5f,
                               .brushing = 1,
                               .headphones = 1};
    for (int i = 0; i < SOUND_SOURCE_COUNT; i++)
        message.sources[i] = (sound_source_t){v3_scale(v3_heading((float)i, 0), 15), 8, 0.2f, 1};
    for (int i = 0; i < SOUND_BEARINGS * SOUND_RINGS; i++)
        message.survey[i / SOUND_RINGS][i % SOUND_RINGS] = (sound_spot_t){0, 0.3f, 1, 0.2f};
    message.song_count = scene->crowded ? SOUND_SONG_MAX : 2;
    for (uint32_t i = 0; i < message.song_count; i++)
        message.songs[i] =
            (sound_song_t){1 + (2 * i + (uint32_t)seconds) % (SOUND_BODY_COUNT - 1), i, v3(5, 3, 5)};
    message.event_count = block % (20 * BLOCKS_A_MESSAGE) == 0;
    message.events[0] = (sound_event_t){SOUND_EVENT_STEP, 0, 1, 1, 0.5f, 0.6f, 0.5f, 0.03f};
    if (scene->town) enter_town(&message, seconds);
    return message;
}

static void crowd(synth_t *synth) {
    rng_t *rng = &synth->rng;
    while (callers_place(&synth->callers, voice_at(rng_below(rng, VOICE_COUNT)), v3(9, 5, 9), rng)) continue;
    for (int i = 0; i < CALLER_MAX; i++) synth->callers.all[i].wait = 0;
    if (synth->thunder.left <= 0) thunder_strike(&synth->thunder, rng);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* Each second is timed in every run and its best is kept, which leaves out other programs' turns. */
static void measure(const scene_t *scene) {
    static synth_t synth;
    double best[SECONDS], total = 0, worst = 0;
    for (int run = 0; run < RUNS; run++) {
        synth_init(&synth, RATE, 1);
        for (int second = 0; second < SECONDS; second++) {
            double start = now();
            for (int block = second * BLOCKS_A_SECOND; block < (second + 1) * BLOCKS_A_SECOND; block++) {
                if (block % BLOCKS_A_MESSAGE == 0) {
                    sound_message_t message = describe(scene, block);
                    synth_listen(&synth, &message);
                    if (scene->crowded) crowd(&synth);
                }
                sound_block_t out;
                synth_render(&synth, &out);
            }
            best[second] = run == 0 ? now() - start : fmin(best[second], now() - start);
        }
    }
    for (int second = 0; second < SECONDS; second++) {
        total += best[second];
        worst = fmax(worst, best[second]);
    }
    printf("  %-22s%9.1f%9.1f\n", scene->name, SECONDS / total, 1 / worst);
}

/* With an argument, it measures only the scenes whose names hold it. */
int main(int count, char **arguments) {
    printf("%-24s%9s%9s\n", "Sound, times real time", "mean", "worst s");
    for (int i = 0; i < COUNT(SCENES); i++) {
        if (count < 2 || strstr(SCENES[i].name, arguments[1])) measure(&SCENES[i]);
    }
    return 0;
}
