/* Plays one voice alone, over and over, for tools/sound and the tests. */
#pragma once

#include "audio/synth.h"

typedef enum {
    AUDITION_ANVIL,
    AUDITION_BELL,
    AUDITION_ORGAN,
    AUDITION_BOAT,
    AUDITION_FIRE,
    AUDITION_TALK,
    AUDITION_MURMUR,
    AUDITION_TOWN_COUNT
} audition_town_t;

enum { AUDITION_COUNT = VOICE_COUNT + BED_COUNT + TREAD_COUNT + 1 + AUDITION_TOWN_COUNT };

const char *audition_name(int index);
/* Takes the place of synth_render(). Callers sing from ahead, as near as the score would put them. */
void audition_render(synth_t *synth, int index, sound_block_t *out);
