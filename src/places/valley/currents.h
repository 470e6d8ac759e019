/* The water's surface and how it flows, in square tiles along the watercourse. */
#pragma once

#include "places/valley/rocks.h"

void currents_trace(currents_t *currents, const site_t *site, const cliff_t *cliff, const rocks_t *rocks);
/* Where a spout's water meets the pool, in the world. */
v3_t spout_landing(const spout_t *spout, const site_t *site);
