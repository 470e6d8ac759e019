/* The outer ear, which headphones bypass. Its folds add echoes to a sound that tell up from down, and front
 * from back. */
#pragma once

#include "audio/dsp.h"

enum { PINNA_DELAY_MAX = 16 }; /* samples, at the highest rate */

/* Starts zeroed. */
typedef struct {
    float past[PINNA_DELAY_MAX + BLOCK_FRAMES];
    float gains[PINNA_DELAY_MAX]; /* at each delay, where the last block ended */
} pinna_t;

/* `up` and `ahead` are those parts of the unit vector to the source. `strength` is 0 to 1. */
void pinna_process(pinna_t *pinna, float up, float ahead, float strength, float rate,
                   const float in[BLOCK_FRAMES], float out[BLOCK_FRAMES]);
