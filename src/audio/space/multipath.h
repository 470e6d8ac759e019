/* A call also arrives off the ground and the nearest trunks, a few milliseconds late. The copies add and
 * cancel as the pitch moves, which gives each perch its own colour and breaks up a smooth whistle. */
#pragma once

#include "audio/dsp.h"

enum { MULTIPATH_ECHOES = 3, MULTIPATH_FRAMES = 2048 };

/* Starts zeroed. */
typedef struct {
    int at;
    float past[MULTIPATH_FRAMES + BLOCK_FRAMES]; /* a ring, with its first block again after its end */
} multipath_t;

/* `place` is any number, and picks the delays. `strength` runs from 0 to 1. The power stays the same. */
void multipath_process(multipath_t *multipath, uint32_t place, float strength, float rate,
                       float sound[BLOCK_FRAMES]);
