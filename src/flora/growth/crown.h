/* Where a tree's twigs end. They take the room that is free and lit, and the limbs are then grown to them. */
#pragma once

#include "flora/species.h"

enum { LOBE_MAX = 24, TWIG_MAX = 256 };

/* One rounded mass of a crown. */
typedef struct {
    v3_t centre;
    float radius;
} lobe_t;

typedef struct {
    v3_t end;
    int lobe;
} twig_t;

typedef struct {
    lobe_t lobes[LOBE_MAX]; /* from the top down */
    twig_t twigs[TWIG_MAX];
    int lobe_count, twig_count;
    float radius;
} crown_t;

/* For a tree of this height whose trunk heads along `axis`, a unit vector. */
void crown_plan(crown_t *crown, const growth_t *growth, v3_t axis, float height);
