/* The small lights of the night. Each is a function of time and place. */
#pragma once

#include "packet/packet.h"

/* These add the lamps round a packet's camera, at its time and in its weather. */
void glimmers_add_fireflies(packet_t *packet);
void glimmers_add_fungi(packet_t *packet);
