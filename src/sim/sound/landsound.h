/* What there is to hear of the endless land: its water, and how open and how bare it is. */
#pragma once

#include "packet/sound_message.h"
#include "sim/sound/earshot.h"

/* Gives the nearest river the brook's sources, or a lake or the sea that of still water, unless those that
 * are there already are nearer. */
void landsound_water(const earshot_t *earshot, float rain, sound_source_t sources[SOUND_SOURCE_COUNT]);
/* Fills in `treeless` and `lifeless`, for the message's position and altitude. */
void landsound_cover(const world_t *world, sound_message_t *message);
sound_ground_t landsound_underfoot(ground_t ground);
