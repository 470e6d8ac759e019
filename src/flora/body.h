/* A plant before it is a mesh: swept tubes, called stems, and bent leaves, called sheets. Metres and
 * radians, with the origin on the ground. */
#pragma once

#include "core/arena.h"
#include "core/vec.h"

typedef struct {
    v3_t position;
    float radius;
    float rise; /* added to the section's height, which turns a root into a plank */
    float sway; /* 0 to 1 */
} node_t;

typedef struct {
    node_t *nodes;
    int count;
    int bark;
    float lumps; /* relief of the surface, as a share of the radius */
    float moss;  /* on top of what the bark has by itself; 0 to 1 */
    float phase; /* of its sway; 0 to 1 */
} stem_t;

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
} body_t;

/* An empty body with room for the largest plant. */
body_t body_make(arena_t *arena);
/* A copy that takes only the room that it needs. */
body_t body_keep(const body_t *body, arena_t *arena);
/* The caller fills in the nodes. */
stem_t *body_add_stem(body_t *body, int bark, int node_count, float phase);
void body_add_sheet(body_t *body, sheet_t sheet);
void body_add_perch(body_t *body, node_t node, float phase);

/* `t` runs from 0 at the first node to 1 at the last. */
node_t stem_at(const stem_t *stem, float t);
v3_t stem_direction(const stem_t *stem, float t);
/* The `t` at which a rising stem reaches height `y`. */
float stem_reaches(const stem_t *stem, float y);
float stem_length(const stem_t *stem);
box_t stem_bounds(const stem_t *stem);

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
    bool footed; /* the nodes crowd at the base, where a trunk flares */
} shoot_t;

stem_t *body_grow_stem(body_t *body, const shoot_t *shoot, rng_t *rng);
