/* Which species takes a berth. */
#pragma once

#include "flora/placement/berth.h"

/* Half-widths of a path's tread within which nothing takes root. */
#define TREAD_EDGE 0.85f

float habitat_suitability(const habitat_t *habitat, const berth_t *berth);
/* An index into the flora's species, or -1 for bare ground. `ticket` is one random number. */
int habitat_choose_species(const flora_t *flora, uint32_t seed, layer_t layer, const berth_t *berth,
                           uint32_t ticket);
