/* What the sea sounds like from where the listener is. */
#pragma once

#include "packet/sound_message.h"
#include "sim/sim.h"

/* Fills in the sea's sources, the palms and how far the listener is under water. The message has its
 * position. */
void seasound_describe(const sim_t *sim, sound_message_t *message);
