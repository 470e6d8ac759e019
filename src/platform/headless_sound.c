#include "platform/headless_sound.h"

#include "audio/synth.h"
#include "platform/partial_file.h"

#include <stdlib.h>

#define RATE 48000.0f

static struct {
    FILE *file;
    synth_t synth;
    double owed; /* seconds stepped and not yet written */
} tape;

static bool close_tape(bool whole) {
    FILE *file = tape.file;
    tape.file = NULL;
    return !file || partial_file_close(file, whole);
}

static void close_at_exit(int status, void *unused) {
    (void)unused;
    if (close_tape(status == 0) || status != 0) return;
    fputs("cannot write the sound\n", stderr);
    _Exit(1);
}

bool headless_sound_open(const char *path) {
    if (!close_tape(true) || on_exit(close_at_exit, NULL) != 0) return false;
    tape.file = partial_file_open(path);
    tape.owed = 0;
    synth_init(&tape.synth, RATE, 0);
    return tape.file != NULL;
}

bool headless_sound_record(app_t *app, double seconds) {
    if (!tape.file) return true;
    sound_message_t message;
    app_listen(app, &message);
    synth_listen(&tape.synth, &message);
    tape.owed += seconds;
    while (tape.owed > 0) {
        sound_block_t block;
        synth_render(&tape.synth, &block);
        if (fwrite(&block, sizeof block, 1, tape.file) != 1) return false;
        tape.owed -= block_seconds(RATE);
    }
    return fflush(tape.file) == 0;
}
