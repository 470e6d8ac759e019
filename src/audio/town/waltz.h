/* Composes a waltz: two bars to set the time, a strain of sixteen, a trio in the subdominant, the strain
 * again in thirds, and two bars of silence. */
#pragma once

#include <stdint.h>

enum {
    WALTZ_BAR = 6, /* ticks, which are quavers */
    WALTZ_OPENING = 2,
    WALTZ_STRAIN = 16, /* bars */
    WALTZ_TICKS = WALTZ_BAR * (2 * WALTZ_OPENING + 3 * WALTZ_STRAIN),
    WALTZ_TIED = 128, /* added to a note that goes on into the next tick */
};

typedef enum {
    WALTZ_MELODY,
    WALTZ_SECOND,
    WALTZ_BASS,
    WALTZ_CHORD,
    WALTZ_PARTS = WALTZ_CHORD + 3
} waltz_part_t;

typedef struct {
    uint8_t notes[WALTZ_TICKS][WALTZ_PARTS]; /* MIDI numbers; 0 for a rest */
} waltz_t;

void waltz_compose(waltz_t *waltz, uint32_t seed);
