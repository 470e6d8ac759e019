/* The valley: a trail through the forest, past a ruined temple, to a pool under a fall. */
#pragma once

#include "places/place.h"
#include "places/valley/cliff.h"
#include "places/valley/ruins.h"

typedef struct {
    site_t site;
    ruins_t ruins;
    cliff_t cliff;
    v3_t giant;
    int trail_index, fall_index, pool_index, brook_index, stream_index; /* in the scenery's lists */
} valley_t;

extern const place_t VALLEY;

/* Enters the valley in the scenery's lists, once its ruins are built and its cliff is shaped. */
void valley_list(valley_t *valley, scenery_t *scenery);
/* The part of that which tells plants where not to grow. */
void valley_keep_sightlines(valley_t *valley, scenery_t *scenery);
/* Adds the tiles of its water, once it is listed and its boulders are scattered. */
void valley_trace_currents(const valley_t *valley, scenery_t *scenery);
