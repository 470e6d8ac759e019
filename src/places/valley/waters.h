/* Everything that belongs to the watercourse, other than the shape of the ground. */
#pragma once

#include "places/valley/currents.h"

typedef struct {
    cliff_t cliff;
    rocks_t rocks;
    currents_t currents;
} waters_t;
