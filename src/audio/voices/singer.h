/* Sounds a song, by one of two models: a two-sided whistle with overtones, or pulses through formants. */
#pragma once

#include "audio/voices/song.h"
#include "audio/voices/syllable.h"

enum { TRACT_FRAMES_MAX = 32 }; /* at the highest rate */

typedef struct {
    song_t song;
    note_t note;
    float clock;             /* seconds into the note and its gap */
    bool eager;              /* it is seen to call, so it starts promptly and rests little */
    bool ending;             /* this note is its last */
    float tilt, dip, bright; /* how this note differs in level from start to end, midway, and in overtones */
    float pressure, fundamental; /* this note's gains */
    float overtones[2 * LANES];  /* as a polynomial of the fundamental */
    float hz, level;             /* where the last step ended */
    float turns, trill_turns;
    struct {
        float ratio, glide; /* its pitch over the first's, and the change in that through the note */
        float alone, mixed; /* its own level, and how deeply it modulates the first */
        float turns;
    } second; /* side of the syrinx */
    syllable_t syllable;
    float tract[TRACT_FRAMES_MAX]; /* the last samples that went up the windpipe */
    drift_t waver, quaver, shimmer, rasp;
    float period, late, burst; /* of pulses: this one's length as a factor, its tail, and its noise */
    lanes_t rung[2];           /* the formants' last two samples */
} singer_t;

void singer_begin(singer_t *singer, const voice_t *voice, uint32_t individual, rng_t *rng);
/* `doppler` multiplies the pitch. Returns false once the song is over. */
bool singer_render(singer_t *singer, float doppler, float rate, rng_t *rng, float out[BLOCK_FRAMES]);
/* Whether it is between two notes, and the last has rung out. */
bool singer_resting(const singer_t *singer);
