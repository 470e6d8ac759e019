/* A smooth curve with a radius, through a list of nodes: a trunk, a root, a rope or a turned bar. Metres. */
#pragma once

#include "core/vec.h"

typedef struct {
    v3_t position;
    float radius;
    float rise; /* added to the section's height, which turns a root into a plank */
    float sway; /* 0 to 1 */
    /* Towards what it has flattened against, and as long as the share of its depth that it lost. */
    v3_t press;
} node_t;

/* The straight piece of another stem, out of which a stem grows. */
typedef struct {
    v3_t offset; /* from this stem's first node to a point on the other's axis */
    v3_t axis;
    float radius; /* 0 if there is none */
} graft_t;

typedef struct {
    node_t *nodes;
    int count;
    int material; /* a row of the barks */
    float lumps;  /* relief of the surface, as a share of the radius */
    float moss;   /* on top of what the bark has by itself; 0 to 1 */
    float phase;  /* of its sway; 0 to 1 */
    graft_t graft;
} stem_t;

/* Has its surface run smoothly into that of a parent, which passes through a node along a unit vector. */
void stem_graft(stem_t *stem, node_t parent, v3_t axis);

/* `t` runs from 0 at the first node to 1 at the last. */
node_t stem_at(const stem_t *stem, float t);
v3_t stem_direction(const stem_t *stem, float t);
/* The `t` at which a rising stem reaches height `y`. */
float stem_reaches(const stem_t *stem, float y);
float stem_length(const stem_t *stem);
box_t stem_bounds(const stem_t *stem);
