/* Level ground by the river's mouth, across the water from the footpath, which is kept for a town. Only what
 * grows there by nature stands on it. Its state is an area_t, whose axis points to the mouth. */
#pragma once

#include "places/place.h"

extern const place_t TOWNSITE;
