/* A place on the endless land. Far out a float would be coarser than a footstep, so these are doubles. */
#pragma once

#include "core/lanes.h"
#include "core/vec.h"

/* Metres from 0, in x and in z, that a visitor may go; and the height that they may reach. */
#define LAND_REACH 1e6
#define LAND_CEILING 1e4f

typedef struct {
    double x, z;
} spot_t;

static inline spot_t spot_step(spot_t from, float x, float z) {
    return (spot_t){from.x + x, from.z + z};
}

/* Level, from one to another. */
static inline v3_t spot_offset(spot_t from, spot_t to) {
    return v3((float)(to.x - from.x), 0, (float)(to.z - from.z));
}

/* The cell of a square lattice that holds a spot, and where in it the spot is, from 0 to 1. */
typedef struct {
    int column, row;
    float x, z;
} lattice_t;

static inline lattice_t lattice_at(spot_t spot, double metres) {
    const double x = spot.x * (1 / metres), z = spot.z * (1 / metres);
    const int column = (int)x - (x < (int)x), row = (int)z - (z < (int)z);
    return (lattice_t){column, row, (float)(x - column), (float)(z - row)};
}

/* The four corners of that cell, row by row: random bits for each, and the way from it to the spot. */
typedef struct {
    lane_bits_t bits;
    lanes_t x, z;
} corners_t;

static inline corners_t lattice_corners(uint32_t seed, lattice_t at) {
    lane_bits_t bits = ((uint32_t)at.column + (lane_bits_t){0, 1, 0, 1}) * 0x9e3779b1U +
                       ((uint32_t)at.row + (lane_bits_t){0, 0, 1, 1}) * 0x85ebca77U + seed;
    bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
    return (corners_t){bits ^ (bits >> 16), at.x - (lanes_t){0, 1, 0, 1}, at.z - (lanes_t){0, 0, 1, 1}};
}
