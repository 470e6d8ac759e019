/* Decides what grows where, one plot at a time. */
#pragma once

#include "core/spot.h"
#include "flora/placement/berth.h"

enum { CANOPY_TREES_MAX = 3 }; /* in one plot */

/* What a place asks of the plants round it. Any of the functions may be NULL. */
typedef struct {
    const void *owner;
    /* Whether a berth must stay bare. */
    bool (*excludes)(const void *owner, layer_t layer, const berth_t *berth);
    /* Whether a plant of this height would hide something. */
    bool (*too_tall)(const void *owner, v3_t foot, float height);
    /* The room that shrubs leave a walker on the path by a berth: 1 as a rule, and 0 where they close in. */
    float (*room)(const void *owner, const berth_t *berth);
} plant_rules_t;

/* A canopy tree that a place sets itself. It takes the berth of its plot, and other plants keep their
 * distance. */
typedef struct {
    v3_t position; /* at a height of 0 */
    const char *species;
} landmark_t;

typedef struct {
    uint32_t seed;
    const flora_t *flora;
    const ways_t *ways;
    const plant_rules_t *rules;
    const landmark_t *landmarks;
    int rule_count, landmark_count;
    ground_grid_t ground;           /* of the chunk that holds the plot */
    spot_t origin;                  /* of the world, which is on the corner of a plot */
    const terrain_t *canopy_ground; /* if set, the canopy asks this, and needs no `ground` */
    bool hosts_only;                /* no guests */
} placement_t;

/* Fills one plot, whose coordinates count from the world's origin, into `plants`. */
plot_t place_layer(const placement_t *placement, layer_t layer, int column, int row, plant_t *plants,
                   int room);
