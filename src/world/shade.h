/* The shade that a plant casts on itself, at scales that the world's light volume is too coarse for. */
#pragma once

#include "flora/foliage.h"

typedef struct {
    v3_t corner;
    float cell;      /* metres */
    float *density;  /* square metres of leaf in a cubic metre */
    float *openness; /* worked out when first asked for; 0 until then */
} shade_t;

shade_t shade_make(const body_t *body, const foliage_form_t *forms, box_t bounds, arena_t *scratch);
/* The share of the sky, 0 to 1, that the plant leaves open above a point. */
float shade_openness(shade_t *shade, v3_t point);
