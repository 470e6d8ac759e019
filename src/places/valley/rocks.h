/* Boulders along the water and under the cliff, and the stepping stones of the ford. */
#pragma once

#include "land/boulders.h"
#include "places/valley/cliff.h"

void rocks_scatter(rocks_t *rocks, const site_t *site, const cliff_t *cliff);
