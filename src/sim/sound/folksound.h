/* The voices of the people round the listener. */
#pragma once

#include "packet/sound_message.h"
#include "sim/people/whereabouts.h"
#include "sim/sound/earshot.h"

/* Fills in the talkers and the murmurs. The message has its hour. */
void folksound_describe(const folk_t *folk, const joint_poses_t *joints, double time,
                        const earshot_t *earshot, sound_message_t *message);
