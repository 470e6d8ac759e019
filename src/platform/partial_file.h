/* A file that is written beside its target, and takes the target's name only when it is whole. A program that
 * fails, or is stopped by a signal, removes what it had written and leaves the old file as it was. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Returns NULL if it cannot be written. A device or a pipe cannot be replaced, and is written directly. */
FILE *partial_file_open(const char *target);
/* Closes it. It replaces the target if `whole` and every write worked, and that is what this returns. */
bool partial_file_close(FILE *file, bool whole);
