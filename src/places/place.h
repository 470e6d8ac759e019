/* A place is a module that shapes the land and furnishes it. It keeps its own state, which the world holds
 * and hands back to each of these functions, and all that it shares goes into the scenery. */
#pragma once

#include "land/country/country.h"
#include "places/scenery.h"

/* Metres from 0, in x and in z, beyond which no place shapes anything. */
#define PLACE_REACH 3000.0f

/* What a place plans with. */
typedef struct {
    uint32_t seed;
    country_t *country;
    terrain_t terrain; /* as the places before it have shaped it */
} planning_t;

/* What a place furnishes with, for the length of one stage. */
typedef struct {
    scenery_t *scenery;
    terrain_t terrain; /* as all the places have shaped it */
    flora_t *flora;    /* every species is grown, and a place may add models */
    arena_t *kept;     /* up to a megabyte that lasts as long as the world */
    arena_t scratch;
} furnishing_t;

/* Work that is short enough for one frame of the boot. */
typedef struct {
    const char *name;
    void (*run)(void *state, const furnishing_t *job);
} place_stage_t;

typedef struct {
    size_t state_bytes; /* zeroed at first */
    /* Decides all that the next three need. */
    void (*plan)(void *state, const planning_t *job);
    /* Changes what the country and the places before it have made of a point. It depends on nothing else, and
     * may be NULL. */
    void (*shape)(const void *state, float x, float z, landform_t *form);
    /* Whether it leaves nothing of what was there before, which is then not worked out. It may be NULL. */
    bool (*fills)(const void *state, float x, float z);
    /* Its water that is nearest to a point of the ground. NULL for a dry place. */
    water_t (*water)(const void *state, v3_t point);
    /* They run in order, after every plan and before any plant is placed. */
    const place_stage_t *stages;
    int stage_count;
} place_t;

enum { WORLD_PLACE_MAX = 16 };

/* Those of the world, in the order in which they shape it. The list ends with NULL. */
extern const place_t *const PLACES[];
