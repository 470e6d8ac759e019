/* The last stage: the echoes of forest and stone, a filter against offset, and the limiter. */
#pragma once

#include "audio/limiter.h"
#include "audio/space/reverb.h"

typedef struct {
    float rate;
    float enclosure;     /* it follows the message smoothly */
    float stone_seconds; /* until the stone has rung out */
    float muffled[EAR_COUNT], offset[EAR_COUNT];
    reverb_t forest, stone;
    limiter_t limiter;
} room_t;

void room_init(room_t *room, float rate);
/* Uses up `bus`. */
void room_finish(room_t *room, float enclosure, bus_t *bus, sound_block_t *out);
