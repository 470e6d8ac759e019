/* What there is to hear of props and of the people among them. */
#pragma once

#include "packet/sound_message.h"
#include "sim/sim.h"
#include "sim/sound/earshot.h"

/* Fills in the voices, and all of `town` but its bell. The message has its hour and its wind. */
void townsound_describe(const sim_t *sim, const earshot_t *earshot, sound_message_t *message);
sound_source_t townsound_bell(const earshot_t *earshot, v3_t belfry);
