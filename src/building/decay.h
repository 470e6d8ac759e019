/* What centuries do to a building: parts give way, what they carried follows, and walls lean. */
#pragma once

#include "building/settling.h"
#include "core/arena.h"
#include "land/path.h"

enum { BREACH_MAX = 24 };

/* Metres either side of a way that stay clear of what falls. */
#define WAY_HALF_WIDTH 1.0f

/* Where a building gives way. Chance moves it a little, and picks the steepness of the funnel's sides. */
typedef struct {
    v3_t bottom;
    range_t steepness;
    float height; /* of the funnel; what is higher falls only if it loses its support */
} weak_spot_t;

/* In the masonry's frame. */
typedef struct {
    uint32_t seed;
    const weak_spot_t *weak_spots;
    int weak_spot_count;
    /* A stepped platform round the origin, whose rim crumbles but for the stair in its middle. */
    struct {
        float half_width, half_depth, rise, stair_half_width;
        float front; /* z, beyond which paving is not part of it */
    } platform;
    float floor, floor_front; /* the height of the rooms' floor, and the z out to which it runs */
    range_t way;              /* in z, along x = 0 */
    const path_t *path;       /* another way, in the world */
    /* A straight hole, from a point within out to the sky. */
    struct {
        v3_t from, direction;
        float radius;
    } skylight;
    settling_t settling;
} decay_desc_t;

void decay_ruin(masonry_t *masonry, const decay_desc_t *desc, arena_t scratch);
