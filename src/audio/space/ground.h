/* Sound from afar also comes off the ground at the listener's feet, and the two ways interfere. Soft litter
 * takes a wide dip out of the low middle, with ripples above it, and they all move as the
 * lie of the land changes. */
#pragma once

#include "audio/hearing.h"

enum { GROUND_CHANNELS = EAR_COUNT + 1 }; /* and what is scattered */

/* Starts zeroed. */
typedef struct {
    float lie, depth; /* each follows the place smoothly */
    lanes_t held[GROUND_CHANNELS][2];
} ground_echo_t;

void ground_colour(ground_echo_t *ground, const hearing_t *hearing, bus_t *bus);
