/* Turns a voice's phrases into one song, note by note, and never the same twice. */
#pragma once

#include "audio/voices/voice.h"

typedef struct {
    const voice_t *voice;
    float size;          /* of this individual: it multiplies pitch and formants */
    float pitch, length; /* of this song, as factors */
    float transposed;    /* of this phrase */
    float heave;         /* of this repeat, in decibels */
    float sag;           /* bends the change from its first repeat to its last */
    phrase_t sung;       /* this phrase */
    int phrase, phrases_left;
    int repeat, repeats, note;
    uint32_t dialect;            /* seeds this individual's way with each note */
    rng_t order;                 /* picks the phrases: alike in every song of one type */
    drift_t effort, slope, arch; /* the last two bend the notes */
} song_t;

song_t song_begin(const voice_t *voice, uint32_t individual, rng_t *rng);
/* Returns false after the last note. */
bool song_next(song_t *song, rng_t *rng, note_t *out);
