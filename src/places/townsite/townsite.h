/* Level ground by the river's mouth, across the water from the footpath, on which the town and its wood
 * stand. Its state is an area_t, whose axis points to the mouth. */
#pragma once

#include "places/place.h"

extern const place_t TOWNSITE;
