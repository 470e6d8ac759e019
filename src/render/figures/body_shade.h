/* The shade that a figure's trunk casts from the sky, which sets it down on the ground where there is no sun.
 */
#pragma once

#include "render/frame_block.h"

void describe_body_shade(const packet_t *packet, frame_block_t *frame);
