/* The lookout: a crag on the spur behind the falls, and the path that climbs to it from the trail's end. */
#pragma once

#include "places/lookout/route.h"
#include "places/lookout/spur.h"
#include "places/stonework.h"
#include "places/tread.h"

typedef struct {
    spur_t spur;
    v3_t temple;
    route_search_t search;
    tread_t tread;
    stonework_t steps;
} lookout_t;

extern const place_t LOOKOUT;

/* Heaps boulders on the crag, and strews some down the spur. */
void lookout_heap_rocks(const lookout_t *lookout, const terrain_t *terrain, rocks_t *rocks);
/* Keeps plants off the steps, and out of the view. */
plant_rules_t lookout_plant_rules(const lookout_t *lookout);
