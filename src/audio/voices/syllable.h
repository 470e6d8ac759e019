/* The fine drawing of a note: quick turns of pitch and breath, at even steps through it. */
#pragma once

#include "audio/dsp.h"

enum { SYLLABLE_KNOTS = 20 };

typedef struct {
    float pitch, level, trill; /* as factors; the last is of its depth */
} knot_t;

typedef struct {
    int count;                        /* none for a plain note */
    float highest;                    /* pitch */
    knot_t knots[SYLLABLE_KNOTS + 2]; /* the first and the last twice */
} syllable_t;

static inline bool is_shape_letter(char c) {
    return (c | ' ') >= 'a' && (c | ' ') <= 'z';
}

/* `shape`, which may be NULL, has a letter for each step: "m" is the note's own pitch, and each letter is a
 * semitone over the one before. At a capital the syrinx is shut. `own` gives the individual's way with it. */
void syllable_draw(syllable_t *syllable, const char *shape, rng_t *own, rng_t *rng);
/* `along` runs from 0 to under 1. */
knot_t syllable_at(const syllable_t *syllable, float along);
