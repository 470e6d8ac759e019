/* The sounds that go on and on: wind, water, rain and the crowds of insects. Each is a texture that
 * plays at some of a few posts round the listener. */
#pragma once

#include "audio/space/emitter.h"
#include "audio/voices/patter.h"
#include "audio/voices/texture.h"

enum { BED_COUNT = 22, BED_POSTS_MAX = 4 };

typedef enum {
    POST_SOURCES,                              /* the message's, in their order */
    POST_CROWNS = SOUND_SOURCE_COUNT,          /* north, east, south and west */
    POST_FLOOR = POST_CROWNS + SOUND_QUARTERS, /* between those, and within reach */
    POST_BODY = POST_FLOOR + SOUND_QUARTERS,
    POST_VAULT, /* in the room that the listener is in */
    POST_EARS,  /* under water, and so not muffled by it */
    POST_COUNT,
} post_t;

typedef enum {
    CUE_AIR,
    CUE_OPEN_WIND,
    CUE_CANOPY,
    CUE_RUSTLE,
    CUE_BRUSH,
    CUE_INSECTS,
    CUE_FLOW,
    CUE_PALMS,
    CUE_SUBMERGED,
    CUE_DRIPS,
    CUE_SEEPAGE,
    CUE_RAIN_CANOPY,
    CUE_RAIN_LEAVES,
    CUE_RAIN_STONE,
    CUE_RAIN_WATER,
} cue_t;

typedef struct {
    const char *name;
    cue_t cue; /* what drives it */
    int first_post, posts;
    float hours[DAY_PART_COUNT]; /* the drive of insects, from night to dusk */
    sway_t waves;                /* of all its posts together */
    float lag;                   /* seconds in which it follows its cue; none for the usual */
    float linger;                /* more seconds in which it dies away once the cue has gone */
    texture_desc_t texture;
    patter_desc_t patter;
} bed_desc_t;

extern const bed_desc_t BEDS[BED_COUNT];

/* Starts zeroed. */
typedef struct {
    bool started;
    float soaked; /* how wet the leaves are: it outlasts the rain */
    drift_t waves[BED_COUNT];
    float swells[BED_COUNT]; /* their gains in this block */
    struct bed_player {
        float drive, gain;
        sound_texture_t texture;
        patter_t patter;
    } players[BED_COUNT][BED_POSTS_MAX];
    emitter_t emitters[POST_COUNT];
    float submerged, muffled[EAR_COUNT][2]; /* the second holds two low-pass filters in a row for each ear */
} beds_t;

sound_source_t post_source(const hearing_t *hearing, int post);
/* Adds a block of one post's share of a bed to `out`. Returns false if it was silent. */
bool bed_play(struct bed_player *player, const bed_desc_t *bed, texture_play_t play, float rate, rng_t *rng,
              float out[BLOCK_FRAMES]);
/* After a jump to another place, nothing of the last one lingers. */
void beds_cut(beds_t *beds);
void beds_add(beds_t *beds, const hearing_t *hearing, rng_t *rng, bus_t *bus);
/* After that and all else: muffles the bus for a listener under water, and adds what is heard there. */
void beds_submerge(beds_t *beds, const hearing_t *hearing, rng_t *rng, bus_t *bus);
