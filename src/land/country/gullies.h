/* Erosion without a simulation. Each octave lays stripes down the slope that the octaves before it have left,
 * so small gullies branch off the sides of large ones (after Johansen's erosion filter). */
#pragma once

#include "core/spot.h"

typedef struct {
    float height; /* metres to add */
    v3_t slope;   /* that results, as the rise in x and in z */
    float hollow; /* 1 in a gully and -1 on a rib */
} gullies_t;

/* `depth` is that of a gully for each metre of its spacing, and `deepest` the metres that none exceeds. Those
 * too narrow for samples `cell` metres apart are left out. */
gullies_t gullies_at(uint32_t seed, spot_t spot, v3_t slope, float depth, float deepest, float cell);
/* What the shader needs of a seed, to cut the same ones. */
static inline uint32_t gullies_seed(uint32_t seed) {
    return hash_u32(seed + 139) >> 8;
}
