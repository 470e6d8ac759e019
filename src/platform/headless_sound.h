/* Records what the visitor would hear, as stereo floats at 48 kHz with no header. */
#pragma once

#include "app/app.h"

/* The file takes its name when the next is opened, or the program ends well. Returns false if it cannot be
 * written. */
bool headless_sound_open(const char *path);
/* If a file is open, adds these seconds of the world as it is now. Returns false if they cannot be written.
 */
bool headless_sound_record(app_t *app, double seconds);
