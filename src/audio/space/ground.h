/* Sound from afar also comes off the ground at the listener's feet, and the two ways interfere. Soft litter
 * takes a wide dip out of the low middle, with a peak and a second dip above it, and all three move as the
 * lie of the land changes. */
#pragma once

#include "audio/hearing.h"

enum { GROUND_BANDS = 3 };

/* Starts zeroed. */
typedef struct {
    float lie, depth;              /* each follows the place smoothly */
    lanes_t held[GROUND_BANDS][2]; /* a lane for each channel of the bus */
} ground_echo_t;

void ground_colour(ground_echo_t *ground, const hearing_t *hearing, bus_t *bus);
