/* What props do: their parts move, their lamps shine, and their fires spark. */
#pragma once

#include "packet/packet.h"
#include "sim/sim.h"

/* Fills in the packet's props, joints and wakes, and adds to its lamps. */
void props_describe(const sim_t *sim, packet_t *packet);
