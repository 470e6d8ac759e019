/* Tells the frame where the clouds are. */
#pragma once

#include "packet/packet.h"

#include <cglm/types.h>

#include "frame.h"

/* Needs the frame's sun. */
void weather_describe(const packet_t *packet, frame_block_t *frame);
