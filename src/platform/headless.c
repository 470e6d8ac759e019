/* Runs the app without a browser. Options come as key=value arguments, and commands one a line on the
 * standard input; docs/scripting.md lists them. */
#include "app/inspect.h"
#include "app/options.h"
#include "platform/headless_gl.h"
#include "platform/headless_sound.h"
#include "render/shader_sources.h"

#include <stdio.h>
#include <stdlib.h>

enum { NUMBER_MAX = 7, SIDE_MAX = 8192 };

static struct {
    app_t *app;
    int width, height;
    double pass_start;
    render_stats_t before_pass;
} host = {.width = 1280, .height = 720};

static _Noreturn void fail(const char *what, const char *detail) {
    (void)fprintf(stderr, "headless: %s%s\n", what, detail);
    exit(1);
}

static void check(const char *refusal) {
    if (refusal) fail(refusal, "");
}

static void boot(void) {
    float done;
    while ((done = app_boot(host.app)) < 1) {
        if (done < 0) fail(app_error(host.app), "");
    }
}

/* A command's words, and as many of them as are numbers. */
typedef struct {
    char *text;
    double numbers[NUMBER_MAX];
    char *rest; /* what follows the numbers */
} args_t;

static char *next_word(char **text) {
    char *word = strsep(text, " ");
    if (!*text) *text = word + strlen(word);
    return word;
}

static void set(args_t args) {
    const char *key = next_word(&args.text);
    check(app_set(host.app, key, args.text));
}

static void ask(args_t args) {
    const char *key = next_word(&args.text);
    check(app_ask(host.app, key, args.text));
}

static void apply(args_t args __attribute__((unused))) {
    check(app_apply(host.app));
}

static void print_link(args_t args __attribute__((unused))) {
    for (const option_t *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        const char *value = app_get_for_link(host.app, option->name);
        if (*value) printf("%s=%s\n", option->name, value);
    }
}

static void effect(args_t args) {
    const char *name = next_word(&args.text);
    check(app_set_effect(host.app, name, strcmp(args.text, "0") != 0));
}

static void stop(args_t args) {
    if (args.numbers[0] < 1 || args.numbers[0] > APP_STOP_COUNT)
        fail("the stops are 1 to 5, not ", args.text);
    app_go_to(host.app, app_stop((int)args.numbers[0] - 1));
}

static void go_to(args_t args) {
    app_go_to(host.app, (float)args.numbers[0]);
}
static void look(args_t args) {
    app_look(host.app, (float)args.numbers[0], (float)args.numbers[1]);
}

static void check_position(double x, double y, double z, const char *text) {
    if (fabs(x) <= APP_REACH && fabs(z) <= APP_REACH && y >= -APP_DEPTH && y <= APP_CEILING) return;
    char limits[128];
    (void)snprintf(limits, sizeof limits, "x and z must be from %d to %d m and y from %d to %d m, not ",
                   -APP_REACH, APP_REACH, -APP_DEPTH, APP_CEILING);
    fail(limits, text);
}

static void camera(args_t args) {
    check_position(args.numbers[0], args.numbers[1], args.numbers[2], args.text);
    app_set_camera(host.app, args.numbers, args.numbers + 3, (float)args.numbers[6]);
}
static void glide(args_t args) {
    check_position(args.numbers[0], args.numbers[1], args.numbers[2], args.text);
    app_move_camera(host.app, args.numbers, args.numbers + 3, (float)args.numbers[6]);
}
static void travel(args_t args) {
    check_position(args.numbers[0], 0, args.numbers[1], args.text);
    app_travel(host.app, args.numbers[0], args.numbers[1]);
}

static void ground(args_t args) {
    check_position(args.numbers[0], 0, args.numbers[1], args.text);
    const app_ground_t found = app_ground_at(host.app, args.numbers[0], args.numbers[1]);
    char water[32] = "none";
    if (found.flooded) (void)snprintf(water, sizeof water, "%.3f", found.water);
    printf("height %.3f water %s biome %s\n", found.height, water, found.biome);
}

/* Turns a share of the way towards the trail, about 3 m on. */
static void steer(args_t args) {
    app_state_t state = app_state(host.app);
    double ahead[3];
    app_trail_point(host.app, state.t + 0.007f, ahead);
    float x = (float)(ahead[0] - state.position[0]), z = (float)(ahead[2] - state.position[2]);
    float angle =
        atan2f(z * state.forward[0] - x * state.forward[2], x * state.forward[0] + z * state.forward[2]);
    if (state.t < 0.998f) app_look(host.app, angle / DEGREES * (float)args.numbers[0], 0);
}

static void input(args_t args) {
    app_input_t held = {(float)args.numbers[0], (float)args.numbers[1]};
    for (const char *word = next_word(&args.rest); *word || *args.rest; word = next_word(&args.rest)) {
        bool sprint = strcmp(word, "sprint") == 0, jump = strcmp(word, "jump") == 0,
             sink = strcmp(word, "sink") == 0;
        if (*word && !sprint && !jump && !sink)
            fail("after its two numbers, input takes sprint, jump or sink, not ", word);
        held.sink |= sink;
        held.sprint |= sprint;
        held.jump |= jump;
    }
    app_set_input(host.app, held);
}
static void follow(args_t args) {
    app_follow(host.app, args.numbers[0] != 0);
}
static void step(args_t args) {
    app_step(host.app, (float)args.numbers[0]);
    if (!headless_sound_record(host.app, clampf((float)args.numbers[0], 0, 3600)))
        fail("cannot write the sound", "");
}
static void skip(args_t args) {
    app_skip_frames(host.app, (unsigned)clampf((float)args.numbers[0], 0, 1e7f));
}
static void sound(args_t args) {
    if (!headless_sound_open(args.text)) fail("cannot write ", args.text);
}
static void say(args_t args) {
    puts(args.text);
}
static void render(args_t args __attribute__((unused))) {
    app_render(host.app);
}
static void settle(args_t args __attribute__((unused))) {
    app_settle(host.app);
}

static void save(args_t args) {
    if (!headless_gl_save(args.text, host.width, host.height)) fail("cannot write ", args.text);
    printf("saved %s\n", args.text);
}

static void reload(args_t args __attribute__((unused))) {
    static bool owned; /* the first sources are part of the program */
    for (shader_source_t *source = shader_sources; source < shader_sources + shader_source_count; source++) {
        char path[256], **text = owned ? (char **)source->pieces : (char **)calloc(1, sizeof *text);
        size_t size = 0;
        (void)snprintf(path, sizeof path, "build/shaders/%s", source->name);
        FILE *file = fopen(path, "r");
        if (!file || !text) fail("cannot read ", path);
        free(*text);
        *text = NULL;
        if (getdelim(text, &size, '\0', file) < 0) fail("cannot read ", path);
        (void)fclose(file);
        *source = (shader_source_t){source->name, (const char *const *)text, 1};
    }
    owned = true;
    app_rebuild(host.app);
}

static void solos(args_t args __attribute__((unused))) {
    for (int i = 0; app_solo_name(i); i++) puts(app_solo_name(i));
}

static void places(args_t args __attribute__((unused))) {
    for (int i = 0; app_place_name(i); i++) puts(app_place_name(i));
}

static void stats(args_t args __attribute__((unused))) {
    app_stats_t counts = app_stats(host.app);
    app_state_t state = app_state(host.app);
    printf(
        "at %.2f %.2f %.2f: %u plants of %u species, %u draws, %u triangles, %d lights, %zu MB on the GPU\n",
        state.position[0], state.position[1], state.position[2], counts.plants, counts.species, counts.draws,
        counts.triangles, counts.lights, counts.gpu_bytes >> 20);
}

static void print_pass(const char *pass, const render_stats_t *so_far) {
    double now = headless_gl_wait();
    printf("%-10s %8.2f ms %4u draws %8u triangles\n", pass, now - host.pass_start,
           so_far->draws - host.before_pass.draws, so_far->triangles - host.before_pass.triangles);
    host.pass_start = now;
    host.before_pass = *so_far;
}

static void time_passes(args_t args __attribute__((unused))) {
    host.before_pass = (render_stats_t){0};
    host.pass_start = headless_gl_wait();
    app_render_with(host.app, print_pass);
}

static const struct {
    const char *name;
    int numbers;
    void (*run)(args_t args);
    bool before_boot; /* it needs no world */
} COMMANDS[] = {
    {"set", 0, set, true},     {"effect", 0, effect}, {"goto", 1, go_to},          {"stop", 1, stop},
    {"look", 2, look},         {"camera", 7, camera}, {"input", 2, input},         {"step", 1, step},
    {"render", 0, render},     {"settle", 0, settle}, {"save", 0, save},           {"reload", 0, reload},
    {"solos", 0, solos, true}, {"stats", 0, stats},   {"time", 0, time_passes},    {"follow", 1, follow},
    {"glide", 7, glide},       {"steer", 1, steer},   {"sound", 0, sound},         {"say", 0, say},
    {"skip", 1, skip},         {"ask", 0, ask, true}, {"apply", 0, apply, true},   {"link", 0, print_link},
    {"ground", 2, ground},     {"travel", 2, travel}, {"places", 0, places, true},
};

static void run(char *line) {
    const char *name = next_word(&line);
    if (!*name) return;
    int index = 0;
    while (index < COUNT(COMMANDS) && strcmp(name, COMMANDS[index].name) != 0) index++;
    if (index == COUNT(COMMANDS)) fail("no such command: ", name);
    args_t args = {line};
    for (int i = 0; i < COMMANDS[index].numbers; i++) {
        char *from = line;
        args.numbers[i] = strtod(from, &line);
        if (line == from || !(fabs(args.numbers[i]) < 1e38)) fail("too few numbers after ", name);
    }
    args.rest = line;
    if (!COMMANDS[index].before_boot) boot();
    COMMANDS[index].run(args);
    if (*app_error(host.app)) fail(app_error(host.app), "");
    if (headless_gl_error()) fail("a GL error in ", name);
    (void)fflush(stdout);
}

static void read_size(const char *text) {
    char *rest;
    long width = strtol(text, &rest, 10), height = *rest == 'x' ? strtol(rest + 1, &rest, 10) : 0;
    if (*rest || width < 1 || height < 1 || width > SIDE_MAX || height > SIDE_MAX) {
        fail("size must be like 1280x720 and at most 8192 a side, not ", text);
    }
    host.width = (int)width;
    host.height = (int)height;
}

int main(int argc, char **argv) {
    static unsigned char heap[APP_HEAP_BYTES];
    host.app = app_create(heap);
    for (int i = 1; i < argc; i++) {
        char *value = argv[i];
        const char *key = strsep(&value, "=");
        if (!value) value = "";
        if (strcmp(key, "size") == 0)
            read_size(value);
        else
            check(app_ask(host.app, key, value));
    }
    app_ask_afresh(host.app);
    check(app_apply(host.app));
    if (!headless_gl_open(host.width, host.height)) fail("EGL gave no surfaceless GLES 3 context", "");
    app_resize(host.app, host.width, host.height);
    char line[4096];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        run(line);
    }
    return 0;
}
