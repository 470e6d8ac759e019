/* Songs are written as text. A sign starts a run of numbers, and those that are left out are 0.
 *
 *     @HZ HZ HZ HZ            starts a note: its contour, or one pitch for all of it
 *     letters                 its shape, which syllable.h explains
 *     :MS GAP_MS DECIBELS
 *     ~HZ PITCH LEVEL         its trill
 *     !HARSH
 *     ^FROM TO                its vowel
 *     *FEWEST MOST            the repeats of the phrase
 *     >PITCH LENGTH DECIBELS  their change from the first to the last
 *     _MS                     the rest after them
 *     |                       parts two phrases
 *
 * So "@2700 yuqnljiih :110 60 *2 4 >-0.08" is two to four falling slurs, the last 8% under the first. */
#pragma once

#include "audio/dsp.h"

enum { CONTOUR_POINTS = 4, PHRASE_NOTES = 6 };

typedef struct {
    float hz[CONTOUR_POINTS]; /* the pitch, or the rate of pulses, at even steps through the note */
    float ms, gap_ms;
    float decibels; /* against the voice's level */
    struct {
        float hz, pitch, level; /* the last two are depths, as shares */
    } trill;
    float harsh;       /* 0 for a pure note, 1 for a screech */
    range_t vowel;     /* shifts the formants of pulses by this share, from start to end */
    const char *shape; /* quick turns about the contour; NULL for none */
} note_t;

/* A few notes, and their repeats. */
typedef struct {
    note_t notes[PHRASE_NOTES];
    int count;
    range_t repeats;
    float pitch, length, decibels; /* the change from the first repeat to the last; two shares and a level */
    float rest_ms;                 /* after the last */
} phrase_t;

int notation_count(const char *phrases);
/* The text must be well formed, which voices_test checks for every voice. */
phrase_t notation_read(const char *phrases, int index);
