/* The harbour town and its fair, across the river's mouth from the footpath. */
#pragma once

#include "places/place.h"
#include "places/town/layout.h"

typedef struct {
    town_site_t site;
    street_plan_t layout;
    props_t props;
    masonry_t solids;
    int lots_built;
} town_t;

extern const place_t TOWN;
