/* The spur behind the falls: a ridge that runs north from the valley's rim, cut by gullies, with a fin of
 * bare rock that juts from its summit towards the sea. */
#pragma once

#include "land/country/country.h"
#include "places/junctions.h"

typedef struct {
    uint32_t seed;
    box_t kept, bounds;
    v3_t summit;
    v3_t spine;  /* level, from the summit along the ridge */
    float lift;  /* of the summit, over the land as it was */
    v3_t brink;  /* where one stands, at the fin's end */
    v3_t facing; /* level, from the summit to there */
} spur_t;

void spur_plan(spur_t *spur, uint32_t seed, const junctions_t *junctions, const terrain_t *terrain,
               v3_t mouth);
ground_t spur_shape(const spur_t *spur, float x, float z, const landform_t *before);
