/* The network of rivers. Each cell of a coarse grid has one node, which drains to the neighbour that lies
 * most steeply below it, so no river climbs. A node with none below it is a lake. The network is drawn with
 * straight lines, in a plane that rivers.c bends. */
#pragma once

#include "land/country/uplift.h"

#define DRAINAGE_CELL 3400.0f
/* Metres beyond its bank within which a stretch shapes the land. */
#define DRAINAGE_REACH 3100.0f

enum { STRETCH_MAX = 40, NODE_SIDE = 64, BLOCK_SIDE = 8 };

/* A river between two nodes, or a lake if it has no length. Each pair is for its upper end and its lower. */
typedef struct {
    v3_t from;      /* from the corner of the block that lists it */
    v3_t direction; /* unit, downstream */
    float length;
    float levels[2], half_widths[2];
    float flats[2]; /* metres for which it is level, in a lake or where rivers meet */
    uint32_t key;
} stretch_t;

/* The stretches that reach into one square of the land. */
typedef struct {
    bool filled;
    int column, row;
    spot_t corner;
    stretch_t stretches[STRETCH_MAX];
    int count;
} drainage_block_t;

typedef struct {
    bool filled;
    int column, row;
    spot_t spot;
    float level;
    int outlet;    /* the neighbour that it drains to, or one of the values in drainage.c */
    int catchment; /* cells that drain through it; 0 until it is known */
} drainage_node_t;

/* Nodes and blocks are caches: what is asked of it depends only on the first three members. */
typedef struct {
    uint32_t seed;
    float side; /* 1 if the home river passes east of the origin, and -1 if west */
    v3_t brook; /* where a brook leaves a place, to join the home river */
    drainage_node_t nodes[NODE_SIDE][NODE_SIDE];
    drainage_block_t blocks[BLOCK_SIDE][BLOCK_SIDE];
} drainage_t;

void drainage_begin(drainage_t *drainage, uint32_t seed);
/* Leads a brook from a point near the origin, on its surface, into the home river. */
void drainage_take_brook(drainage_t *drainage, v3_t brook);
/* On the home river's surface, in the unbent plane: where the brook joins it, and its mouth. */
v3_t drainage_confluence(const drainage_t *drainage);
v3_t drainage_mouth(const drainage_t *drainage);
/* Valid until the next call. */
const drainage_block_t *drainage_block(drainage_t *drainage, spot_t spot);
