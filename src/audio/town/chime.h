/* When a clock's bell is struck. It tells the hour only while the clock is slow enough for that. */
#pragma once

#include <stdbool.h>

#define CHIME_STROKE_SECONDS 2.3f

/* Starts zeroed. */
typedef struct {
    bool started;
    float hour;
    int strokes; /* that are still to come */
    float wait;  /* seconds until the next may */
    float hurry; /* seconds in which another hour would come too soon to be told */
} chime_t;

/* Moves on by so many seconds, to this hour. Returns whether a stroke falls now. */
bool chime_step(chime_t *chime, float hour, float seconds);
