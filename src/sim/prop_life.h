/* What props do: their parts move, their lamps shine, and their fires spark. */
#pragma once

#include "packet/packet.h"

/* Fills in the packet's props and joints, and adds to its lamps. */
void props_describe(packet_t *packet);
