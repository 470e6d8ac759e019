/* Noise for generators. Features are about one unit wide. The tiling kinds are in noise.glsl. */
#pragma once

#include "core/spot.h"

static inline float quintic(float t) {
    return t * t * t * (t * (t * 6.0f - 15.0f) + 10.0f);
}

/* These five lie in -1 to 1. The first has features so many metres wide, and is smooth anywhere. */
static inline __attribute__((always_inline)) float noise_at(uint32_t seed, spot_t spot, double metres) {
    const lattice_t at = lattice_at(spot, metres);
    const corners_t corners = lattice_corners(seed * 0x68e31da5U, at);
    const lanes_t along_x = lanes_signed(corners.bits | 1), along_z = lanes_signed(corners.bits << 16);
    const lanes_t rises =
        (along_x * corners.x + along_z * corners.z) / lanes_root(along_x * along_x + along_z * along_z);
    const float across = quintic(at.x), down = quintic(at.z);
    return 1.41421356f * mixf(mixf(rises[0], rises[1], across), mixf(rises[2], rises[3], across), down);
}
float noise_perlin(uint32_t seed, float x, float y);
float noise_fbm(uint32_t seed, float x, float y, int octaves);
float noise_simplex2(uint32_t seed, float x, float y);
float noise_simplex3(uint32_t seed, v3_t point);

/* 0 to 1, with sharp crests at 1. */
float noise_ridged(uint32_t seed, float x, float y, int octaves);
