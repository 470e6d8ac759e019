/* The mixer: messages in, stereo blocks out. It belongs to one thread and allocates nothing. */
#pragma once

#include "audio/beds.h"
#include "audio/chorus.h"
#include "audio/people/chatter.h"
#include "audio/score.h"
#include "audio/space/ground.h"
#include "audio/space/room.h"
#include "audio/town/town_sound.h"
#include "audio/voices/footsteps.h"
#include "audio/voices/thunder.h"

/* About a megabyte: too large for a stack. */
typedef struct {
    rng_t rng;
    hearing_t hearing;
    float still_seconds; /* since a message last moved the listener */
    score_t score;
    callers_t callers;
    chorus_t chorus;
    beds_t beds;
    chatter_t chatter;
    town_sound_t town;
    footsteps_t footsteps;
    thunder_t thunder;
    ground_echo_t ground;
    room_t room;
} synth_t;

/* `rate` is in samples a second, from RATE_MIN to RATE_MAX. Until its first message it plays a level
 * forest in the afternoon. */
void synth_init(synth_t *synth, float rate, uint32_t seed);
void synth_listen(synth_t *synth, const sound_message_t *message);
void synth_render(synth_t *synth, sound_block_t *out);
