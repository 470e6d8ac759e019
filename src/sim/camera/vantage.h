/* Chooses where to film an animal from, as a wildlife camera would: well back, with a long lens, near the
 * animal's own level, from the side, and through a gap in the leaves. */
#pragma once

#include "sim/animals/animal.h"

typedef struct {
    v3_t forward;
    float distance, fov;
} vantage_t;

/* The animal's kind must have a `shot`. `sun` points towards the sun. */
vantage_t vantage_on(const animal_t *animal, const figure_t *figure, v3_t sun);
