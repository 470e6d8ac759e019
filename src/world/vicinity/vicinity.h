/* What is made round the camera as it goes, and dropped when it is left behind: relief to the horizon, groves
 * of canopy trees for most of a kilometre, and whole chunks with their light close by. Each piece depends
 * only on the world and its own coordinates. Slots wrap round by coordinates that count from the land's 0. */
#pragma once

#include "world/light_volume.h"
#include "world/vicinity/relief.h"

enum {
    NEAR_SIDE = 11,  /* chunks */
    SPARE_SIDE = 3,  /* likewise */
    GROVE_SIDE = 32, /* groves */
    GROVE_CHUNKS = 2,
    GROVE_METRES = GROVE_CHUNKS * CHUNK_METRES,
    GROVE_PLANT_MAX = GROVE_CHUNKS * GROVE_CHUNKS * CHUNK_PLOTS * CHUNK_PLOTS * CANOPY_TREES_MAX,
};

#define NEAR_REACH 158.0f
#define LIT_REACH 112.0f /* so that all the neighbours of a chunk within it are within NEAR_REACH */
#define GROVE_REACH_MAX 950.0f

/* The canopy of a few chunks, without what grows on it. */
typedef struct {
    bool made;
    int column, row;
    plot_t chunks[GROVE_CHUNKS][GROVE_CHUNKS];
    box_t bounds;
    plant_t plants[GROVE_PLANT_MAX];
} grove_t;

typedef struct {
    int column, row;
    int steps_done; /* of CHUNK_STEPS */
    chunk_t chunk;
} near_chunk_t;

/* The light in one chunk. Its layers wrap round by height, as the GPU's do. */
typedef struct {
    unsigned serial; /* as that of a tile of relief */
    int column, row;
    int floor; /* its lowest layer, counted from the sea */
    light_cell_t cells[VOLUME_LAYERS][CHUNK_LIGHT_CELLS][CHUNK_LIGHT_CELLS];
} chunk_light_t;

typedef struct {
    relief_t relief;
    grove_t groves[GROVE_SIDE][GROVE_SIDE];
    near_chunk_t chunks[NEAR_SIDE][NEAR_SIDE];
    near_chunk_t spares[SPARE_SIDE][SPARE_SIDE]; /* made at once, for a body that needs one */
    chunk_light_t lights[NEAR_SIDE][NEAR_SIDE];
    unsigned lit;

    /* How the last call of vicinity_follow() left it. */
    v3_t eye;
    float floor;      /* of the ground or the water under the eye */
    float haste;      /* metres within which the camera is too quick for anything to be worth making */
    float nearest;    /* all relief is drawn as if it were at least this far off */
    float tree_reach; /* within which no grove is missing */
    float lit_reach;  /* likewise for light */
    int pending;      /* pieces that the view lacks */
    bool hurrying;    /* it has not been whole since a cut */
    bool shifted;     /* the origin has moved under it, which changes the last bits of its positions */
    unsigned changes; /* counts the pieces that came too late for the shadows of the view */
} vicinity_t;
