/* The shade that a plant casts on itself, at scales that the world's light volume is too coarse for. */
#pragma once

#include "flora/foliage.h"

typedef struct {
    v3_t corner;
    float cell;      /* metres */
    float *density;  /* square metres of leaf in a cubic metre */
    float *openness; /* worked out when first asked for; 0 until then */
} occlusion_t;

occlusion_t occlusion_make(const skeleton_t *skeleton, const foliage_form_t *forms, box_t bounds,
                           arena_t *scratch);
/* The share of the sky, 0 to 1, that the plant leaves open above a point. */
float occlusion_openness(occlusion_t *grid, v3_t point);
