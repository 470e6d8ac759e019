/* Carries one sound from a place in the world to the two ears: spreading, air, occlusion, the head and its
 * ears. */
#pragma once

#include "audio/hearing.h"
#include "audio/space/pinna.h"

enum { EAR_DELAY_MAX = 64 }; /* samples: round the head at the highest rate */

/* Starts zeroed. Zero it again after a silence, and it takes up its next place at once. */
typedef struct {
    bool placed;
    float cover;   /* its owner may set this: 0 for a source in plain view, 1 for one deep in the forest */
    bool grounded; /* and this, for one on the forest floor, little of whose sound reaches the crowns */
    v3_t away;
    float side, up, ahead, level, metres, occlusion; /* each follows the source smoothly */
    lanes_t given, once; /* the last samples before and between the two filters for air */
    float whole[EAR_DELAY_MAX + BLOCK_FRAMES]; /* the sound, after the end of the block before */
    float bass[EAR_DELAY_MAX + BLOCK_FRAMES];  /* the part of it that bends round the head */
    struct ear_path {
        int delay;
        float whole, bass; /* gains */
    } paths[EAR_COUNT];
    float scattered, distant;
    pinna_t pinna;
} emitter_t;

/* `sound` is as heard at 1 m. */
void emitter_add(emitter_t *emitter, const hearing_t *hearing, const sound_source_t *source,
                 const float sound[BLOCK_FRAMES], bus_t *bus);
