#include "platform/partial_file.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOST_OPEN 4

/* A slot is free while its `partial` is empty. */
static struct {
    FILE *file;
    char target[PATH_MAX], partial[PATH_MAX];
} slots[MOST_OPEN];

static void remove_partials(void) {
    for (int i = 0; i < MOST_OPEN; i++) {
        if (slots[i].partial[0]) unlink(slots[i].partial);
    }
}

static void stop(int number) {
    remove_partials();
    signal(number, SIG_DFL);
    raise(number);
}

/* Before main(), so that the exit handlers of a file's owner run first and can still close it. */
__attribute__((constructor)) static void remove_partials_at_exit(void) {
    atexit(remove_partials);
}

static void remove_partials_on_signals(void) {
    const int numbers[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM, SIGXFSZ};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (signal(numbers[i], stop) == SIG_IGN) signal(numbers[i], SIG_IGN); /* as under nohup */
    }
}

FILE *partial_file_open(const char *target) {
    struct stat status;
    if (stat(target, &status) == 0 && !S_ISREG(status.st_mode)) return fopen(target, "wb");

    int i = 0;
    while (i < MOST_OPEN && slots[i].partial[0]) i++;
    if (i == MOST_OPEN || !target[0]) return NULL;
    /* A symbolic link stays, and the file that it names is replaced. */
    if (!realpath(target, slots[i].target)) snprintf(slots[i].target, PATH_MAX, "%s", target);
    char partial[PATH_MAX];
    if (snprintf(partial, PATH_MAX, "%s.partial-%d-%d", slots[i].target, (int)getpid(), i) >= PATH_MAX)
        return NULL;

    remove_partials_on_signals();
    snprintf(slots[i].partial, PATH_MAX, "%s", partial);
    slots[i].file = fopen(partial, "wb");
    if (!slots[i].file) slots[i].partial[0] = '\0';
    return slots[i].file;
}

bool partial_file_close(FILE *file, bool whole) {
    int i = 0;
    while (i < MOST_OPEN && slots[i].file != file) i++;
    whole &= !ferror(file);
    whole &= fclose(file) == 0;
    if (i == MOST_OPEN) return whole;

    whole = whole && rename(slots[i].partial, slots[i].target) == 0;
    if (!whole) unlink(slots[i].partial);
    slots[i].partial[0] = '\0';
    slots[i].file = NULL;
    return whole;
}
