/* Puts the people who are about into the packet. */
#pragma once

#include "packet/packet.h"

/* The packet has its camera and its joints. `visitor` is the eye of whoever they make way for. */
void throng_describe(packet_t *packet, v3_t visitor);
