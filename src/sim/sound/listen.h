/* Tells the synthesizer what there is to hear. */
#pragma once

#include "packet/sound_message.h"
#include "sim/sim.h"

/* Takes the footfalls out of `sim`. */
void listen_describe(sim_t *sim, float hour, float rain, sound_message_t *out);
/* Adds a song to a message that listen_describe() has filled. Returns false if there is no room. */
bool listen_add_song(sound_message_t *message, sound_song_t song);
