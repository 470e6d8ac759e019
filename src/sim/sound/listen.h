/* Tells the synthesizer what there is to hear. */
#pragma once

#include "packet/sound_message.h"
#include "sim/sim.h"

/* Takes the footfalls out of `sim`. */
void listen_describe(sim_t *sim, float hour, float rain, sound_message_t *out);
