/* What the land is like at a point: exactly, or between the samples of a grid. */
#pragma once

#include "core/vec.h"
#include "land/biome.h"

typedef struct {
    float height;
    float from_path; /* distance from the nearest path's centre line in half-widths of its tread, signed */
    float wetness;   /* 0 to 1; over UNDER_WATER where water lies or laps */
    float clearing;  /* 0 in forest, 1 where no tree stands */
    biome_t biome;
} ground_t;

#define UNDER_WATER 0.9f

/* A share `t` of the way from one to the other. */
ground_t ground_mix(ground_t a, ground_t b, float t);

/* The ground as a pure function of position. */
typedef struct {
    const void *owner;
    ground_t (*ground)(const void *owner, float x, float z);
} terrain_t;

static inline ground_t terrain_ground(const terrain_t *terrain, float x, float z) {
    return terrain->ground(terrain->owner, x, z);
}

/* A level disc of land. */
typedef struct {
    v3_t centre;
    v3_t axis; /* level; the way that a visitor faces on arriving */
    float radius;
} area_t;

/* Metres beyond its edge; negative inside it. */
static inline float area_distance(const area_t *area, v3_t point) {
    return level_distance(point, area->centre) - area->radius;
}

enum { CHUNK_METRES = 32, CHUNK_CELLS = 64 /* of GROUND_CELL */ };

/* The samples of one chunk, which someone else owns. */
typedef struct {
    const ground_t (*samples)[CHUNK_CELLS + 1]; /* [z][x] */
    int column, row;
} ground_grid_t;

/* A point outside the grid gets the ground of the nearest point inside. */
ground_t ground_sample(ground_grid_t grid, float x, float z);
/* Rise in x and in z for each metre. */
v3_t ground_slope(ground_grid_t grid, float x, float z);
/* The same two as a grid would give them, where there is none. */
ground_t terrain_sample(const terrain_t *terrain, float x, float z);
v3_t terrain_slope(const terrain_t *terrain, float x, float z);
