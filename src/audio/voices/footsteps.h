/* Feet: a knock as heel and then toe meet the ground, and the ground's texture while they press on it. */
#pragma once

#include "audio/space/emitter.h"
#include "audio/voices/texture.h"

typedef enum {
    TREAD_EARTH,
    TREAD_LITTER,
    TREAD_MUD,
    TREAD_STONE,
    TREAD_WATER,
    TREAD_GRASS,
    TREAD_GRAVEL,
    TREAD_SAND,
    TREAD_SNOW,
    TREAD_WET_SAND,
    TREAD_COUNT
} tread_t;

enum { CONTACT_MAX = 16 };

typedef struct {
    const char *name;
    float attack, decay; /* seconds for the drive to rise, and to fall back to nothing */
    shower_desc_t knocks[2];
    texture_desc_t texture;
} tread_desc_t;

extern const tread_desc_t TREADS[TREAD_COUNT];

/* Starts zeroed. */
typedef struct {
    struct contact {
        float clock; /* seconds since it began; negative before that */
        float weight, scuff, stretch, tune, side;
        float shares[TREAD_COUNT];
        bool knocked;
    } contacts[CONTACT_MAX];
    int count;
    float side, tune;
    sound_texture_t textures[TREAD_COUNT];
    emitter_t emitter;
} footsteps_t;

void footsteps_trigger(footsteps_t *feet, const sound_event_t *event, rng_t *rng);
void footsteps_add(footsteps_t *feet, const hearing_t *hearing, rng_t *rng, bus_t *bus);
