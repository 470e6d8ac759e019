/* The working memory of cull_plants(). Plants pass through it a few at a time, so that it stays in cache. */
#pragma once

#include "render/view.h"
#include "world/cover.h"

enum { SIGHTED_PLOT_MAX = 16384, SIGHTED_PLANT_MAX = 4096, RANKS = 256 };

typedef struct {
    const plant_t *plants;
    int count;
    float range; /* metres at which its plants have faded out */
} sighted_plot_t;

/* Four plants, one in each lane. */
typedef struct {
    const plant_t *plants[LANES];
    lanes_t place[LANES]; /* x, y, z and scale */
    lanes_t turn[2];
    lane_bits_t bytes; /* lean, tint and on_stone */
    lane_ints_t on_stone;
    lanes_t model; /* its bits */
    lanes_t extent, distance, gust;
} four_t;

_Static_assert(sizeof(plant_t) == 32 && offsetof(plant_t, lean) == 24 && offsetof(plant_t, model) == 28,
               "four_t");

/* An instance_t in the shape of a processor's registers, less `run` and `keep`. */
typedef struct {
    lanes_t position, turn_and_bend;
    uint64_t look;
} instance_bits_t;

typedef struct {
    lanes_t position, turn_and_bend;
    uint32_t lean, look;
    /* Where in the dither's range its parts end, then its two whole levels, then its impostor: a byte each.
     */
    uint32_t ends;
    uint32_t model;
    const plant_t *plant;
} sighted_plant_t;

typedef struct {
    sighted_plot_t plots[SIGHTED_PLOT_MAX];
    uint8_t plot_ranks[SIGHTED_PLOT_MAX];
    uint16_t plot_order[SIGHTED_PLOT_MAX];
    int plot_count;
    sighted_plant_t plants[SIGHTED_PLANT_MAX];
    uint8_t plant_ranks[SIGHTED_PLANT_MAX];
    int plant_count;
} sightings_t;

/* Ranks are by distance, and finest near the eye. */
static inline lane_ints_t ranks_at(lanes_t metres) {
    return lanes_round(lanes_min(12 * lanes_root(metres), lanes_all(RANKS - 1)));
}

/* A counting sort. */
static inline void order_by_rank(const uint8_t *ranks, int count, uint16_t *order) {
    int starts[RANKS + 1] = {0};
    for (int i = 0; i < count; i++) starts[ranks[i] + 1]++;
    for (int i = 0; i < RANKS; i++) starts[i + 1] += starts[i];
    for (int i = 0; i < count; i++) order[starts[ranks[i]]++] = (uint16_t)i;
}
