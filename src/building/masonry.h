/* Blocks of stone, and the questions that can be asked of them. Everything here is in the masonry's own
 * frame: the origin is on the ground at its centre, x is to a visitor's right and z towards them. */
#pragma once

#include "land/ground.h"

/* A strip of one of the carved tiles, laid on a block's front and ends. */
typedef struct {
    float tile;        /* 0 for a plain block */
    float bottom, top; /* the tile's v at the block's lower and upper edge */
    float scale;       /* tiles for each metre; negative if the strip runs up the block instead */
    float offset;      /* the tile's u at the block's centre */
} carving_t;

typedef enum {
    BLOCK_BEDDED = 1, /* paving or a footing, which nothing brings down */
    BLOCK_LEANS = 2,  /* part of a free-standing wall */
    BLOCK_FALLEN = 4,
    BLOCK_GONE = 8,      /* only while it is being ruined */
    BLOCK_PILLAR = 16,   /* a drum of one that stands free */
    BLOCK_LOOSE = 32,    /* nothing lies on it */
    BLOCK_UNMAPPED = 64, /* a street, which a map leaves blank */
} block_flag_t;

typedef struct {
    v3_t centre, half;
    v3_t axes[3]; /* along its course, up, and out of the wall */
    carving_t carving;
    float batter;  /* metres by which the front slopes back to the top; negative undercuts it */
    float wear;    /* 0 to 1, and more where it is exposed or has fallen */
    float footing; /* the height of a pillar's foot */
    uint32_t flags;
} block_t;

enum {
    BLOCK_RUN = 24,
    BLOCK_MAX = 9000,
    BLOCK_BUCKETS = 2048,
    BLOCK_LINK_MAX = 7 * BLOCK_MAX,
    NEAR_BLOCK_MAX = 700
};

typedef struct {
    v3_t origin, right, front; /* in the world */
    terrain_t terrain;         /* that it stands on */
    block_t blocks[BLOCK_MAX];
    box_t bounds[BLOCK_MAX]; /* of each, as it was when it was added */
    int count;
    box_t runs[BLOCK_MAX / BLOCK_RUN + 1]; /* in the world, round each so many blocks */
    /* Blocks by the squares of ground that they stand over, hashed. Links count from 1. */
    int buckets[BLOCK_BUCKETS];
    struct {
        uint16_t block, next;
    } links[BLOCK_LINK_MAX];
    int link_count;
} masonry_t;

static inline v3_t masonry_turn_out(const masonry_t *masonry, v3_t v) {
    return v3_step(v3_step(v3(0, v.y, 0), masonry->right, v.x), masonry->front, v.z);
}

static inline v3_t masonry_to_world(const masonry_t *masonry, v3_t point) {
    return v3_add(masonry->origin, masonry_turn_out(masonry, point));
}

static inline v3_t masonry_from_world(const masonry_t *masonry, v3_t point) {
    point = v3_sub(point, masonry->origin);
    return v3(v3_dot(point, masonry->right), point.y, v3_dot(point, masonry->front));
}

/* The ground under a point, with its height in this frame. */
ground_t masonry_ground(const masonry_t *masonry, v3_t point);

/* `share` runs from -1 to 1 along each of the block's axes. */
v3_t block_point(const block_t *block, v3_t share);
v3_t block_nearest(const block_t *block, v3_t point);
box_t block_bounds(const block_t *block);

/* Empties it, and sets its frame at the centre of an area. */
void masonry_begin(masonry_t *masonry, const area_t *area, terrain_t terrain);
void masonry_add(masonry_t *masonry, block_t block);
/* Adds the blocks of another, where they are in the world. */
void masonry_adopt(masonry_t *masonry, const masonry_t *other);
/* In the world, round every block. */
box_t masonry_extent(const masonry_t *masonry);
/* Drops the blocks that are gone, and indexes the rest again where they now are. */
void masonry_tidy(masonry_t *masonry);

typedef struct {
    const block_t *blocks[NEAR_BLOCK_MAX];
    int count;
} near_blocks_t;

/* The blocks whose bounds meet a box. */
void masonry_near(const masonry_t *masonry, box_t box, near_blocks_t *out);

#define NO_STONE (-1e9f)

/* The height of the first stone straight below a point, which is the point's own if it is inside one. */
float near_top(const near_blocks_t *near, v3_t point);
float masonry_top(const masonry_t *masonry, v3_t point);
/* The nearest block within `reach`, or NULL. `nearest` is set to its nearest point. */
const block_t *masonry_nearest(const masonry_t *masonry, v3_t point, float reach, v3_t *nearest);
bool masonry_touches(const masonry_t *masonry, v3_t point, float reach);
/* The distance to the nearest stone, up to `reach`; `nearest` is set if there is one that close. */
float masonry_distance(const masonry_t *masonry, v3_t point, float reach, v3_t *nearest);
