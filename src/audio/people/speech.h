/* Talk in no language: phrases of random syllables, with the stress and the tune of speech, and now and then
 * a laugh or a call. */
#pragma once

#include "audio/people/throats.h"
#include "packet/sound_message.h"

/* Starts zeroed. */
typedef struct {
    enum { SPEECH_PAUSE, SPEECH_CONSONANT, SPEECH_RELEASE, SPEECH_VOWEL, SPEECH_CODA } stage;
    enum { MANNER_TALK, MANNER_CALL, MANNER_LAUGH } manner;
    float left;              /* seconds of this stage; in a pause it runs on below 0 */
    int syllable, syllables; /* of the phrase */
    int consonant, vowel;
    bool stressed, asks;
    float pitch, size; /* the speaker's hertz, and their formants against a man's */
    float pace, gain, breathy;
} speech_t;

/* Begins a phrase in the voice of `individual`, who is drawn from `among`. */
void speech_begin(speech_t *speech, const sound_voices_t *among, uint32_t individual, rng_t *rng);
/* Moves on by so many seconds, and steers one of the throats. */
void speech_step(speech_t *speech, throats_t *throats, int lane, float seconds, rng_t *rng);
