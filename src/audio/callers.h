/* The animals that are calling now, each at its place in the world. */
#pragma once

#include "audio/space/emitter.h"
#include "audio/space/multipath.h"
#include "audio/voices/singer.h"

/* The score leaves places free for the animals that messages list, and for as many that are falling silent.
 */
enum { CALLER_SCORED_MAX = 34, CALLER_MAX = CALLER_SCORED_MAX + 2 * SOUND_SONG_MAX };

typedef struct caller {
    const voice_t *voice; /* NULL in a free place */
    uint32_t individual;
    v3_t position, velocity;
    float wait;           /* seconds until its next song */
    float stay;           /* seconds in which it may begin another */
    float sung;           /* seconds since this song began */
    struct caller *rival; /* takes turns with it */
    bool seen;            /* the message placed it, and not the score */
    bool leads;           /* it is one of the few that the score has put in the open */
    bool singing, leaving;
    float presence; /* falls from 1 to 0 while it leaves */
    float gain;
    float cover; /* 0 to 1: how much forest stands before its perch */
    float far;   /* 0 to 1, as this song began */
    drift_t gusts, turning, swerves[3];
    singer_t singer;
    multipath_t multipath;
    emitter_t emitter;
} caller_t;

typedef struct {
    caller_t all[CALLER_MAX];
} callers_t;

/* It will sing one song at once, unless `wait` and `stay` are then set. NULL if there is no room. */
caller_t *callers_place(callers_t *callers, const voice_t *voice, v3_t position, rng_t *rng);
/* Starts, moves and stops the callers that have a body. `songs` may hold any bits. */
void callers_follow(callers_t *callers, const sound_song_t songs[SOUND_SONG_MAX], uint32_t count);
void callers_add(callers_t *callers, const hearing_t *hearing, rng_t *rng, bus_t *bus);
