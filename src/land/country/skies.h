/* The weather that belongs to a place: ranges gather cloud and rain, and showers stand here and there. */
#pragma once

#include "core/spot.h"

typedef struct {
    float cloud;  /* from 0 for a clear sky to 1 for a closed one, in fair weather */
    float shower; /* 0 to 1, under the clouds */
} skies_t;

skies_t skies_at(uint32_t seed, spot_t spot);

/* The layer of cumulus, which is the same all over one seed's land. Metres. */
typedef struct {
    float base, depth;
} cloud_layer_t;

cloud_layer_t skies_layer(uint32_t seed);
