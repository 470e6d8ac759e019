/* What the files of this folder share. */
#pragma once

#include "places/relics/slot.h"

enum { SURVEY_SIDE = 32 }; /* cells, which wrap round */

/* What has been found out about one cell. */
typedef struct {
    bool done, found;
    uint32_t seed; /* of the country */
    int column, row;
    relic_t relic;
} survey_t;

struct relics {
    country_t *country;
    survey_t surveys[SURVEY_SIDE][SURVEY_SIDE];
    slot_t slot;
};
