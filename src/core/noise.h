/* Noise for generators. Features are about one unit wide. The tiling kinds are in noise.glsl. */
#pragma once

#include "core/spot.h"

/* These five lie in -1 to 1. The first has features so many metres wide, and is smooth anywhere. */
float noise_at(uint32_t seed, spot_t spot, double metres);
float noise_perlin(uint32_t seed, float x, float y);
float noise_fbm(uint32_t seed, float x, float y, int octaves);
float noise_simplex2(uint32_t seed, float x, float y);
float noise_simplex3(uint32_t seed, v3_t point);

/* 0 to 1, with sharp crests at 1. */
float noise_ridged(uint32_t seed, float x, float y, int octaves);
