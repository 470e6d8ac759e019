/* Water on the land: bodies of it, the tiles in which their surfaces are drawn, and falls. */
#pragma once

#include "land/path.h"
#include "shared.h"

/* The water that is nearest to a point. */
typedef struct {
    float level;      /* of its surface */
    float outside;    /* metres beyond the edge of its bed; the true shore is within WATER_MARGIN of that */
    float from_still; /* metres beyond the shore of the nearest still water; negative on it */
    path_nearest_t course; /* on the nearest running water */
} water_t;

#define WATER_MARGIN 1.0f
#define WATER_BULGE 0.09f /* the most by which stones move the drawn surface up or down */

/* Still water, which is level and can mirror, or running water. */
typedef struct {
    const path_t *course; /* on the surface of running water, from downstream up; NULL if it is still */
    v3_t centre;          /* of still water; y is its level */
    float radius;         /* of still water, roughly */
} water_body_t;

typedef struct {
    float level;   /* over the tile's base; away from the water it dives under the ground */
    float flow[2]; /* metres a second in x and z */
    float foam;    /* 0 to 1, and negative beyond the lip of a fall */
} current_t;

typedef struct {
    v3_t corner; /* y is the base */

    int body; /* its index among the bodies of water */
} water_tile_t;

enum { WATER_TILE_MAX = WATER_ATLAS_TILES * WATER_ATLAS_TILES };

/* The surface of every body of water and how it flows. A tile's index is its place in the atlas. */
typedef struct {
    water_tile_t tiles[WATER_TILE_MAX];
    int count;
    current_t atlas[WATER_ATLAS_TILES][WATER_TILE_CELLS + 1][WATER_ATLAS_TILES][WATER_TILE_CELLS + 1];
} currents_t;

/* Where water leaves the rock. */
typedef struct {
    v3_t lip; /* from the fall's foot */
    float half_width;
    float speed; /* outward, metres a second */
    float flux;  /* 1 for a solid strand */
    float drop;  /* metres down to a ledge that it breaks on, or 0 if it falls clear */
} spout_t;

typedef struct {
    v3_t foot; /* under the middle of the lip, on the water that it falls into */
    v3_t axis; /* level, into the rock */
    float height;
    spout_t spouts[SPOUT_COUNT]; /* the first NOTCH_COUNT are notches of the lip, and the rest are trickles */
} fall_t;

/* The level of running water, so far along its course. Each step is short and steep, and its edge wanders
 * across the bed, so that it depends on the place too. */
float course_level(const path_t *course, float along, v3_t place);
/* The height of the surface as it is drawn. */
float water_surface(water_t water);
/* How far out from its lip a spout has got when it has fallen so far, with nothing in its way. */
float spout_throw(const spout_t *spout, float drop);
/* Where a spout's water comes down, in the world. */
v3_t spout_landing(const spout_t *spout, const fall_t *fall);
