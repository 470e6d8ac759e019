/* What the sea makes of the land beside it: beaches, bluffs, reefs and fields of dunes. */
#pragma once

#include "land/country/country.h"
#include "land/country/rivers.h"

/* 1 where the coast is a low and sandy plain, with no hills, and 0 elsewhere. */
float coast_plain(uint32_t seed, spot_t spot, uplift_t uplift);

/* The land before the sea has shaped it. */
typedef struct {
    float smooth;    /* its height without gullies */
    float steepness; /* of that, in metres for each metre */
    float plain;     /* as above */
} hinterland_t;

/* Changes the height, and fills in what is known of the shore. `cell` is as for country_at(). */
void coast_shape(landform_t *form, uint32_t seed, spot_t spot, const riverside_t *side, hinterland_t land,
                 float cell);
