/* The harbour town and its fair, across the river's mouth from the footpath. */
#pragma once

#include "places/place.h"
#include "places/town/people.h"

enum { OAK_MAX = 81, FUNGUS_MAX = 240, GREENERY_MAX = 3400 };

typedef struct {
    town_site_t site;
    street_plan_t layout;
    props_t props;
    masonry_t solids;
    folk_t folk;
    street_net_t net;
    garden_t oaks, fungi, greenery;
    plant_t plants[OAK_MAX + FUNGUS_MAX + GREENERY_MAX];
    int lots_built;
    rng_t furnishing; /* that the stages after the houses share */
    v3_t glade;       /* before the view of the oaks */
} town_t;

extern const place_t TOWN;
