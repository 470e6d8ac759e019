/* A plant before it is a mesh: swept tubes, called stems, and bent leaves, called sheets. Metres and
 * radians, with the origin on the ground. */
#pragma once

#include "core/arena.h"
#include "mesh/stem.h"

/* One leaf, or a sprig of many leaves. */
typedef struct {
    v3_t origin;
    v3_t along, up; /* unit vectors at the base; `up` is the face that looks at the sky */
    int foliage;
    float length;
    float arch;   /* bend from base to tip, away from `up` */
    float swerve; /* bend to the side */
    float twist;
    float fold;  /* angle by which each half lifts from the midrib */
    float curl;  /* how far the margins roll down; about 0 to 1 */
    float pinch; /* share by which it is narrower than its kind */
    float age;   /* see AGE_MATURE */
    float sway, phase;
    bool mirrored;
} sheet_t;

/* A place on a tree where an epiphyte can sit. */
typedef struct {
    node_t node;
    float phase;
} perch_t;

enum { PERCH_MAX = 48 };

typedef struct {
    stem_t *stems; /* a tree's trunk comes first */
    sheet_t *sheets;
    node_t *nodes;
    int stem_count, sheet_count, node_count;
    perch_t perches[PERCH_MAX];
    int perch_count;
} skeleton_t;

/* An empty skeleton with room for the largest plant. */
skeleton_t skeleton_make(arena_t *arena);
/* A copy that takes only the room that it needs. */
skeleton_t skeleton_keep(const skeleton_t *skeleton, arena_t *arena);
/* The caller fills in the nodes. */
stem_t *skeleton_add_stem(skeleton_t *skeleton, int bark, int node_count, float phase);
void skeleton_add_sheet(skeleton_t *skeleton, sheet_t sheet);
void skeleton_add_perch(skeleton_t *skeleton, node_t node, float phase);

/* How a stem grows. */
typedef struct {
    node_t base;
    v3_t direction;
    float length;
    float tip_radius;
    float tip_sway; /* added to the base's */
    float rise;     /* turn towards the sky over the whole length; negative droops */
    float crook;    /* random turn at each node */
    float memory;   /* pull back to the first direction at each node; 0 to 1 */
    int nodes;
    int bark;
    float phase;
} shoot_t;

stem_t *skeleton_grow_stem(skeleton_t *skeleton, const shoot_t *shoot, rng_t *rng);
