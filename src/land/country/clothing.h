/* What covers the land, by its height, rain, slope and shore. */
#pragma once

#include "land/country/country.h"

/* Fills in the biome, the clearing, the dryness and the snow of a landform that has all else. */
void clothe_land(landform_t *form, uint32_t seed, spot_t spot, uplift_t uplift, float steepness);
