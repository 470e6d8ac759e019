/* The builder's vocabulary: courses, walls, vaults and pediments, laid dry and square to the masonry's frame.
 * Metres. Each call returns the height that it has reached. */
#pragma once

#include "building/masonry.h"

typedef enum {
    MOTIF_PLAIN,
    MOTIF_LOTUS,
    MOTIF_BEADS,
    MOTIF_DIAMONDS,
    MOTIF_REEDS,
    MOTIF_SCROLL,
    MOTIF_RIBS,
    MOTIF_SAGES,
    MOTIF_DEVATAS,
    MOTIF_SCENE,
} motif_t;

/* One course of a wall's profile. A list of them ends with a height of 0. */
typedef struct {
    float height;
    float projection;
    motif_t motif;
    float batter;
    int courses; /* if more than one, the motif spans them all */
} band_t;

typedef enum { FACE_FRONT, FACE_RIGHT, FACE_BACK, FACE_LEFT } face_t;

typedef struct {
    float x0, x1, z0, z1;
} plan_t;

enum { OPENING_MAX = 48, SOCKET_MAX = 96 };

/* Where something that is not a block belongs. */
typedef struct {
    enum { SOCKET_BALUSTER, SOCKET_LINTEL, SOCKET_FIG, SOCKET_STATUE } kind;
    v3_t position;
    v3_t outward;
} socket_t;

typedef struct {
    masonry_t *masonry;
    uint32_t seed;
    rng_t rng;
    uint32_t flags; /* given to each block that is laid */
    float footing;  /* likewise */
    float scale;    /* of every profile */
    box_t openings[OPENING_MAX];
    int opening_count;
    socket_t sockets[SOCKET_MAX];
    int socket_count;
} mason_t;

static inline plan_t plan_around(float x, float z, float half_x, float half_z) {
    return (plan_t){x - half_x, x + half_x, z - half_z, z + half_z};
}

static inline plan_t plan_grown(plan_t plan, float by) {
    return (plan_t){plan.x0 - by, plan.x1 + by, plan.z0 - by, plan.z1 + by};
}

static inline v3_t face_outward(face_t face) {
    return v3((float)((face == FACE_RIGHT) - (face == FACE_LEFT)), 0,
              (float)((face == FACE_FRONT) - (face == FACE_BACK)));
}

static inline box_t plan_box(plan_t plan, float bottom, float top) {
    return (box_t){v3(plan.x0, bottom, plan.z0), v3(plan.x1, top, plan.z1)};
}

/* A strip `width` wide along the middle of one side of a plan, from `from` to `to` metres out of it. */
plan_t plan_beside(plan_t plan, face_t face, float width, float from, float to);

void mason_socket(mason_t *mason, socket_t socket);
/* Later courses stop short of this, and the one on top of it spans it with a single stone. */
void mason_open(mason_t *mason, plan_t plan, float bottom, float top);
/* One stone. */
float mason_block(mason_t *mason, plan_t plan, face_t face, float y, band_t band);
/* A straight wall. Its bands project from the face alone. */
float mason_wall(mason_t *mason, plan_t plan, face_t face, float y, const band_t *bands);
/* Four walls round a room, bonded at the corners. The room narrows by `corbel` with each course. */
float mason_ring(mason_t *mason, plan_t plan, float thickness, float corbel, float y, const band_t *bands);
/* A stack of single stones, whose bands project on every side. */
float mason_pillar(mason_t *mason, plan_t plan, face_t face, float y, const band_t *bands);
/* The same for one that stands free, and so may come to lean. */
float mason_column(mason_t *mason, plan_t plan, face_t face, float y, const band_t *bands);
/* A corbelled roof that runs along x or along z, over a room with walls of this thickness. */
float mason_vault(mason_t *mason, plan_t plan, bool along_x, float thickness, float y);
/* A carved gable in a raking frame, with the outline of a flame. */
float mason_pediment(mason_t *mason, plan_t plan, face_t face, float y, float height);
/* Slabs whose tops are at `level`, or just above the ground if that is NO_STONE. */
void mason_pave(mason_t *mason, plan_t plan, float level);
