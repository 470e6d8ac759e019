/* What one boot can stand on: ground, stone and low wood. */
#pragma once

#include "sim/pose.h"
#include "world/world.h"

/* The boot, in metres from the point of its sole under the ankle. */
#define ANKLE_HEIGHT 0.105f
#define HEEL_BEHIND 0.06f
#define BALL_AHEAD 0.135f
#define TOE_AHEAD 0.21f

/* The crest of a length of root, with its heights measured from the ground. */
typedef struct {
    v3_t from, to;
    float radius;
} root_span_t;

/* All that lies within a stride of a walker. */
typedef struct {
    const world_t *world;
    v3_t feet;
    struct {
        const masonry_t *masonry;
        near_blocks_t blocks;
    } stones[3]; /* of each building that has any there, with one to spare */
    solid_t solids[NEAR_SOLID_MAX];
    root_span_t roots[1024];
    int stone_count, solid_count, root_count;
} underfoot_t;

/* A sole lying flat. The angles are those of turn_by(). */
typedef struct {
    v3_t point;
    float heading, pitch, roll;
} foothold_t;

/* With no world, there is only a level floor under the feet. */
void underfoot_gather(underfoot_t *near, const world_t *world, v3_t feet);
/* Of the highest surface there that is not too high to step on. */
float underfoot_height(const underfoot_t *near, v3_t point);
/* The best place within half a metre of the wanted one: not across an edge, in a wall or over a drop. */
foothold_t foothold_find(const underfoot_t *near, v3_t wanted, float heading);
/* Metres by which a point is under water; 0 if it is not. */
float water_over(const world_t *world, v3_t point);
